// Says why the page doesn't start. This is a classic script in ES5, so that any browser runs it.

(function () {
  /** @param {string} id A message beside the logo. All are gone once a screen shows. */
  function show(id) {
    var message = document.getElementById(id);
    if (message) message.hidden = false;
  }

  // These are the newest things that the page can't do without.
  var isRecent =
    "AbortSignal" in window &&
    "timeout" in AbortSignal &&
    CSS.supports("container-type", "size") &&
    CSS.supports("height", "100dvh");

  if (isRecent) {
    // The second listener also hears of a module that doesn't load.
    addEventListener("unhandledrejection", show.bind(null, "start-failed"));
    addEventListener("error", show.bind(null, "start-failed"), true);
  } else {
    document.documentElement.setAttribute("data-too-old", "");
    show("too-old");
  }
})();
