// Small children and shaky hands tap twice.

import { keyOf } from "../ui/focus.js";

const TIME = 400;
const REACH = 30;

/**
 * Whether a finger or a mouse made this click, and not a key or a script.
 * @param {MouseEvent} click
 */
export function isTap(click) {
  return click.isTrusted && click.detail > 0;
}

/**
 * @param {MouseEvent | null} first
 * @param {MouseEvent} second
 * @param {{time: number, reach: number}} [within] In milliseconds and pixels.
 */
export function isDoubleTap(first, second, { time, reach } = { time: TIME, reach: REACH }) {
  if (!first || !isTap(second) || second.timeStamp - first.timeStamp > time) return false;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  // Not every browser counts a finger's taps as it does a mouse's clicks.
  const { pointerType } = /** @type {PointerEvent} */ (second);
  return distance < reach && (second.detail > 1 || pointerType !== "mouse");
}

/** @param {Event} event */
export function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The second tap must not hit what the first has put under the finger, such as a dialog's Yes. */
export function guardAgainstDoubleTaps() {
  /** @type {MouseEvent | null} */
  let first = null;
  /** @type {string | undefined} */
  let firstKey;

  /** @param {MouseEvent} click */
  function onClick(click) {
    if (!isTap(click)) return;
    if (first && firstKey && isDoubleTap(first, click)) {
      const there = document.elementFromPoint(first.clientX, first.clientY);
      if (keyOf(there) !== firstKey) return swallow(click);
    }
    first = click;
    firstKey = keyOf(click.target);
  }
  addEventListener("click", onClick, { capture: true });
}
