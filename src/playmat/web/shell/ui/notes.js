// Words that come and go: for screen readers, in a toast, or in a bubble over the stage.

import { html } from "./dom.js";

/** @import { Child } from "./dom.js" */

const TOAST_TIME = 5000;
// Long enough to be read out, and too short for anybody to go back to it.
const ANNOUNCEMENT_TIME = 4000;

/** A dialog makes all that is behind it inert, so words must go into the topmost one. */
function front() {
  return [...document.querySelectorAll("dialog.dialog[open]")].at(-1) ?? document.body;
}

/** @param {string} text */
export function announce(text) {
  const line = html("p", {}, text);
  front().querySelector(":scope > .announcer")?.append(line);
  setTimeout(() => line.remove(), ANNOUNCEMENT_TIME);
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const element = html("p", { class: "toast", "aria-hidden": true }, text);
  front().append(element);
  announce(text);
  setTimeout(() => element.remove(), TOAST_TIME);
}

/**
 * How long a slow reader needs, in milliseconds.
 * @param {string} text
 */
export function readingTime(text) {
  return 3500 + 70 * text.length;
}

/**
 * @param {string} kind
 * @param {Element | undefined} picture
 * @param {Child} words
 * @param {Child} [buttons]
 */
export function bubble(kind, picture, words, buttons) {
  return html(
    "div",
    { class: `bubble ${kind}` },
    picture && html("span", { class: "bubble-picture", "aria-hidden": true }, picture),
    html("p", {}, words),
    buttons,
  );
}
