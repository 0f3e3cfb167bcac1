// The shell guards against a double tap on a move that is sent. A capture's taps send nothing, and
// the second would put back the card that the first has picked.

import { isDoubleTap, isTap } from "../../shell/stage/double-tap.js";

// Tighter than usual, since a quick tap on the neighbouring card is meant.
const WITHIN = { time: 350, reach: 20 };

/** @param {HTMLElement} element @param {AbortSignal} signal */
export function ignoreDoubleTaps(element, signal) {
  /** @type {MouseEvent | null} */
  let first = null;

  /** @param {MouseEvent} tap */
  function onClick(tap) {
    if (!isTap(tap) || !tap.composedPath().includes(element)) return;
    if (isDoubleTap(first, tap, WITHIN)) tap.stopPropagation();
    else first = tap;
  }

  // On the window, since the stage would hold the second tap back and pass it on later.
  addEventListener("click", onClick, { capture: true, signal });
}
