// A link, with the buttons that pass it on.

import { html } from "../ui/dom.js";
import { toast } from "../ui/notes.js";
import { t } from "../ui/texts.js";
import { button } from "../ui/widgets.js";

/**
 * It needs the texts and the style of this folder.
 * @param {string} link
 */
export function linkRow(link) {
  // A home network's link is of no use in a message.
  const canSend = link.startsWith("https:") && "share" in navigator;
  return html(
    "p",
    { class: canSend ? "link-row sendable" : "link-row" },
    html("span", { class: "address" }, link),
    button("copy", t("invite.copy"), () => copy(link), { icon: "copy" }),
    canSend && button("send", t("sharing.send"), () => send(link), { kind: "primary" }),
  );
}

/** @param {string} link */
async function send(link) {
  try {
    await navigator.share({ text: t("sharing.message"), url: link });
  } catch (/** @type {any} */ error) {
    if (error.name !== "AbortError") await copy(link);
  }
}

/**
 * Browsers withhold the clipboard on plain HTTP, but still copy a selection.
 * @param {string} link
 */
async function copy(link) {
  // A link in a dialog lies over the page's own, and comes after it.
  const shown = [...document.querySelectorAll(".link-row .address")];
  const address = shown.filter((element) => element.textContent === link).at(-1);
  if (address) getSelection()?.selectAllChildren(address);
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    ));
  toast(t(copied ? "invite.copied" : "invite.copy-by-hand"));
}
