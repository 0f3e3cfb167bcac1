import { keepFocus } from "./focus.js";

/**
 * Snapshots come often, and drawing a button anew under a finger would lose its tap.
 * @param {HTMLElement} root
 * @returns {(state: unknown, draw: () => void) => void} Draws only if `state` has changed.
 */
export function drawWhenChanged(root) {
  let drawn = "";
  return (state, draw) => {
    const wanted = JSON.stringify(state);
    if (wanted === drawn) return;
    drawn = wanted;
    keepFocus(root, draw);
  };
}
