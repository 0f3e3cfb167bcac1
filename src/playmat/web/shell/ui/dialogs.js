// Modal dialogs. The browser keeps focus inside one, and gives it back afterwards.

import { html } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./texts.js";

/** @import { Child } from "./dom.js" */

let opened = 0;

/**
 * @typedef {object} Dialog
 * @property {HTMLDialogElement} element
 * @property {HTMLElement} body Scrolls if it must.
 * @property {HTMLElement} actions The row of buttons, which stays in sight.
 * @property {() => void} close
 * @property {Promise<void>} closed Resolves however it was closed.
 */

/**
 * @param {object} parts
 * @param {string} parts.title
 * @param {Child} [parts.body]
 * @param {Child} [parts.actions]
 * @param {Element} [parts.picture] Stands before the title.
 * @param {string} [parts.kind] Classes for the dialog, such as "wide".
 * @returns {Dialog}
 */
export function openDialog({ title, body, actions, picture, kind = "" }) {
  const id = `dialog-title-${++opened}`;
  const close = () => element.close();
  const heading = html("h2", { id, tabindex: -1 }, title);
  const closer = html(
    "button",
    { class: "icon-button", "aria-label": t("common.close"), "data-key": "close", onclick: close },
    icon("close"),
  );
  // The tab stop lets a keyboard scroll a long text.
  const content = html("div", { class: "dialog-body", tabindex: 0 }, body);
  const buttons = html("div", { class: "dialog-actions" }, actions);
  const isBoxed = picture?.matches(".lid");
  const element = html(
    "dialog",
    { class: `dialog ${kind}`, "aria-labelledby": id },
    html("div", { class: isBoxed ? "dialog-head boxed" : "dialog-head" }, picture, heading, closer),
    content,
    buttons,
    // The page's own live region is inert while a dialog is open.
    html("div", { class: "announcer visually-hidden", "aria-live": "polite" }),
  );

  // Only a press that began on the backdrop counts: a text selection may end there too.
  let pressedOutside = false;
  element.addEventListener("pointerdown", (event) => (pressedOutside = event.target === element));
  element.addEventListener("click", (event) => {
    if (pressedOutside && event.target === element) close();
  });

  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    element.addEventListener("close", () => {
      element.remove();
      resolve();
    });
  });
  document.body.append(element);
  element.showModal();
  if (!element.querySelector("[autofocus]")) heading.focus();
  return { element, body: content, actions: buttons, close, closed };
}

/**
 * Asks before something that can't be undone. Whoever can't read taps the yellow button, so that
 * one is the way back. The other has no tick, which everywhere else is safe to tap.
 * @param {import("../types.js").Question} question
 * @returns {Promise<boolean>}
 */
export async function confirm({ title, text, picture, sign, yes, no = t("common.cancel") }) {
  let agreed = false;
  const refuse = () => dialog.close();
  const agree = () => {
    agreed = true;
    dialog.close();
  };
  const dialog = openDialog({
    title,
    body: [
      picture && html("div", { class: "question-picture", "aria-hidden": true }, picture),
      text && html("p", {}, text),
    ],
    actions: [
      html(
        "button",
        { class: "button primary", "data-key": "no", onclick: refuse },
        icon("undo"),
        no,
      ),
      html("button", { class: "button", "data-key": "yes", onclick: agree }, sign, yes),
    ],
  });
  await dialog.closed;
  return agreed;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
