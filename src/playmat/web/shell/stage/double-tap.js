// Small children and shaky hands tap twice, and slowly. The second tap must not hit what the first
// has put under the finger, such as a dialog's Yes.

import { controlOf, keyOf } from "../ui/focus.js";

/** For this many milliseconds, a tap on the same place may be the second half of a double tap. */
const SECOND_TAP_TIME = 900;
/** Nobody aims at something that has been there for fewer milliseconds than this. */
export const REACTION_TIME = 350;
/** How many pixels apart two taps on the same place may land. */
const REACH = { finger: 30, mouse: 8 };

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} time
 * @property {string | undefined} key
 * @property {DOMRect | undefined} box Where its control was.
 * @property {boolean} mayRepeat Whether tapping the same control again at once can be meant.
 */

/** The last tap that counted. @type {Tap | null} */
let first = null;
let answeredAt = -Infinity;

/** The time on the clock that taps go by. */
export const now = () => new Event("now").timeStamp;

/**
 * Whether a finger or a mouse made this click, and not a key or a script.
 * @param {MouseEvent} click
 */
export function isTap(click) {
  return click.isTrusted && click.detail > 0;
}

/** @param {Event} event */
export function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The last tap has sent a move, so the same control now means another one. */
export function forbidRepeat() {
  if (first) first.mayRepeat = false;
}

/** The outcome of a move has just been drawn, which on a slow network is long after its tap. */
export function noteAnswer() {
  answeredAt = now();
}

/** @param {Tap} tap @param {MouseEvent} click @param {boolean} isFinger */
function isSamePlace({ x, y, box }, { clientX, clientY }, isFinger) {
  const distance = Math.hypot(clientX - x, clientY - y);
  if (!isFinger) return distance < REACH.mouse;
  const isInBox =
    box && box.left < clientX && clientX < box.right && box.top < clientY && clientY < box.bottom;
  return distance < REACH.finger || Boolean(isInBox);
}

/** @param {Tap} tap @param {MouseEvent} click */
function isUnmeant(tap, click) {
  const isSoon = click.timeStamp - tap.time < SECOND_TAP_TIME;
  const isReplaced = keyOf(document.elementFromPoint(tap.x, tap.y)) !== tap.key;
  if (isReplaced) return isSoon || click.timeStamp - answeredAt < REACTION_TIME;
  return isSoon && !tap.mayRepeat && keyOf(click.target) === tap.key;
}

/** Controls within an element that has `data-single-taps` also ignore a second tap on themselves. */
export function guardAgainstDoubleTaps() {
  // The click can't be asked: since iOS 18.2 a finger's claims to be a mouse's first.
  let isFinger = true;
  addEventListener("pointerdown", ({ pointerType }) => (isFinger = pointerType !== "mouse"), true);

  /** @param {MouseEvent} click */
  function onClick(click) {
    if (!isTap(click)) return;
    if (first && isSamePlace(first, click, isFinger) && isUnmeant(first, click)) {
      return swallow(click);
    }
    const control = controlOf(click.target);
    first = {
      x: click.clientX,
      y: click.clientY,
      time: click.timeStamp,
      key: keyOf(control),
      box: control?.getBoundingClientRect(),
      mayRepeat: !control?.closest("[data-single-taps]"),
    };
  }
  addEventListener("click", onClick, true);
}
