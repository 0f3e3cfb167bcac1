// One screen at a time, and the addresses that lead to them.

import { transport } from "./api.js";
import { reload, reloadByItself, serverAnswers } from "./reload.js";
import { closeDialogs } from "./ui/dialogs.js";
import { ROOT, fill, html } from "./ui/dom.js";
import { keepFocus } from "./ui/focus.js";
import { render } from "./ui/render.js";
import { t } from "./ui/texts.js";
import { button } from "./ui/widgets.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {() => void} [open] Called once the element is on the page.
 * @property {() => void} [close]
 * @property {() => boolean} [followHistory] Called on Back and Forward. True keeps the screen.
 */

const holder = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @type {Screen | null} */
let current = null;
let requests = 0;
let route = () => {};

/** @param {() => void} showAddress */
export function startRouter(showAddress) {
  route = showAddress;
  addEventListener("popstate", () => current?.followHistory?.() || route());
  route();
}

/**
 * Goes on without loading the page anew, which would lose the permission to play sounds.
 * @param {string} path From the start page, such as "t/CODE".
 * @param {{replace?: boolean, state?: object}} [how] The next screen finds `state` in `history`.
 */
export function go(path, { replace = false, state } = {}) {
  history[replace ? "replaceState" : "pushState"](state ?? null, "", addressOf(path));
  route();
}

export function redraw() {
  route();
}

/**
 * A host of plain files has nothing at "t/CODE", so the app keeps its paths after "#/".
 * @param {string} path From the start page.
 */
export function addressOf(path) {
  return new URL(transport.isLocal && path ? `#/${path}` : path, ROOT);
}

/** The path from the start page, such as "t/CODE". */
export function pathInAddress() {
  return transport.isLocal ? location.hash.slice(2) : location.pathname.slice(ROOT.pathname.length);
}

export function codeInAddress() {
  return /^t\/([^/]+)/.exec(pathInAddress())?.[1].toUpperCase() ?? null;
}

/** @param {() => Promise<Screen> | Screen} build */
export async function showScreen(build) {
  const number = ++requests;
  let screen;
  try {
    screen = await build();
  } catch (error) {
    console.error(error);
    screen = loadingFailed();
  }
  if (number !== requests) return;

  const isFirst = !current;
  current?.close?.();
  closeDialogs();
  current = screen;
  keepFocus(holder, () => fill(holder, screen.element));
  screen.open?.();
  scrollTo(0, 0);
  if (!isFirst && document.activeElement === document.body) holder.querySelector("h1")?.focus();
}

/**
 * A screen that only has something to say.
 * @param {string} title
 * @param {string | Text} text
 * @param {HTMLElement} action
 * @returns {Screen}
 */
function messageScreen(title, text, action) {
  const element = html(
    "main",
    { class: "splash" },
    html("img", { src: new URL("logo.svg", import.meta.url), alt: "" }),
    html("h1", { tabindex: -1 }, title),
    html("p", {}, text),
    action,
  );
  return { element, open: () => setTitle(title) };
}

/** @returns {Screen} */
export function loadingFailed() {
  const again = button("reload", t("common.try-again"), reload, { kind: "primary big" });
  const why = document.createTextNode("");
  const { element, open } = messageScreen(t("screen.failed"), why, again);
  return {
    element,
    async open() {
      open?.();
      reloadByItself(() => element.isConnected);
      // A lost connection and a fault in the page throw the same TypeError, so the server is asked.
      why.data = t((await serverAnswers()) ? "screen.fault" : "error.offline");
    },
  };
}

/** @param {string[]} parts */
export function setTitle(...parts) {
  document.title = [...parts, "Playmat"].join(" · ");
}

/** The line on which the page of a table or a class says that its connection is lost. */
export function troubleLine() {
  const element = html("p", { class: "trouble", role: "alert" });
  const say = (/** @type {string | null} */ text) => render(element, text);
  return { element, say };
}

/**
 * @param {string} title
 * @param {string} why
 */
export function goneScreen(title, why) {
  const home = button("home", t("bar.home"), () => go(""), { icon: "home", kind: "primary big" });
  return messageScreen(title, why, home);
}
