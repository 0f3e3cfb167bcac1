// A game's words for reviews and hints, which most games are played without.

import { loadStyles } from "../ui/dom.js";
import { loadTexts } from "../ui/texts.js";

/**
 * @param {string} game
 * @returns {Promise<import("../types.js").ReviewModule>}
 */
export async function loadReview(game) {
  const [module] = await Promise.all([
    import(`../../games/${game}/review.js`),
    loadTexts(`games/${game}/texts/review`),
    loadTexts("shell/hints/texts"),
    loadStyles("shell/hints/style.css"),
  ]);
  return module;
}

/** @type {WeakMap<Element, MutationObserver>} */
const watchers = new WeakMap();

/**
 * Rings the controls that a suggested move would use, and no others, until it is called again.
 * A control that names the line it would play, in `data-line`, goes by that and not by its key.
 * @param {Element} stage
 * @param {() => string[]} names It is asked again whenever the stage changes, until it gives none.
 */
export function ringControls(stage, names) {
  /** @type {Element[]} */
  let controls = [];
  const ring = () => {
    const wanted = names();
    // A control that has left the stage may come back in a later turn.
    for (const control of controls) control.removeAttribute("data-suggested");
    controls = [...stage.querySelectorAll("[data-key]")];
    for (const control of controls) {
      const name = control.getAttribute("data-line") ?? control.getAttribute("data-key") ?? "";
      control.toggleAttribute("data-suggested", wanted.includes(name));
    }
    // These changes must not call for another round.
    watcher.takeRecords();
    if (wanted.length === 0) watcher.disconnect();
  };
  // A redraw takes the rings off, and some controls appear only when a menu opens.
  const watcher = new MutationObserver(ring);
  const attributeFilter = ["data-version", "data-line", "data-suggested"];
  watchers.get(stage)?.disconnect();
  watchers.set(stage, watcher);
  watcher.observe(stage, { childList: true, subtree: true, attributeFilter });
  ring();
}
