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
    loadTexts("shell/practice/texts"),
    loadStyles("shell/practice/style.css"),
  ]);
  return module;
}

/**
 * Rings the controls that a suggested move would use, and no others.
 * @param {Element} stage
 * @param {string[]} keys
 */
export function ringControls(stage, keys) {
  for (const control of stage.querySelectorAll("[data-key]")) {
    control.toggleAttribute(
      "data-suggested",
      keys.includes(control.getAttribute("data-key") ?? ""),
    );
  }
}
