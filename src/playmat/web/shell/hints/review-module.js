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
 * @param {Element} stage
 * @param {string[]} keys
 */
export function ringControls(stage, keys) {
  const ring = () => {
    for (const control of stage.querySelectorAll("[data-key]")) {
      const key = control.getAttribute("data-key") ?? "";
      control.toggleAttribute("data-suggested", keys.includes(key));
    }
  };
  ring();
  watchers.get(stage)?.disconnect();
  if (keys.length === 0) return;
  // A stage builds its controls anew, and some only when a menu opens.
  const watcher = new MutationObserver(ring);
  watcher.observe(stage, { childList: true, subtree: true });
  watchers.set(stage, watcher);
}
