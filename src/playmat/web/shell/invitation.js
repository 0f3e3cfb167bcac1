// How others get to a table: its code, link and QR code, or why phones can't reach it yet.

import { reason, request } from "./api.js";
import { inviteButton, loadSharing } from "./sharing/entry.js";
import { html, loadStyles, svg } from "./ui/dom.js";
import { icon } from "./ui/icons.js";
import { toast } from "./ui/notes.js";
import { render } from "./ui/render.js";
import { keyHeader } from "./device/owner.js";
import { recall, remember } from "./device/storage.js";
import { loadTexts, t } from "./ui/texts.js";
import { button } from "./ui/widgets.js";

/** @import { Invitation } from "./protocol.js" */

const CHOSEN_ADDRESS = "invitation-address";

/**
 * The card fetches its link by itself, and again when a tunnel begins or ends.
 * @param {string} code
 * @param {string} heading
 * @param {"tables" | "classes"} [kind] What the code leads to.
 */
export function invitationCard(code, heading, kind = "tables") {
  const ways = html("div", { class: "ways" });

  async function load() {
    try {
      const query = new URLSearchParams({ address: recall(CHOSEN_ADDRESS, "") });
      const [invitation] = await Promise.all([
        request(`ui/${kind}/${code}/invitation?${query}`, { headers: keyHeader() }),
        loadTexts("shell/sharing/texts"),
        loadStyles("shell/sharing/style.css"),
        loadSharing(),
      ]);
      render(ways, nearWays(invitation, load), kind === "tables" && farWays(invitation));
    } catch (error) {
      const retry = button("retry", t("common.try-again"), load);
      render(ways, html("p", { class: "problem" }, reason(error)), retry);
    }
  }

  load();
  const letters = [...code].map((letter) => html("span", {}, letter));
  return html(
    "div",
    { class: "invitation", tabindex: -1, onoutdated: load },
    html("h2", {}, heading),
    html("p", { class: "code-tiles", role: "img", "aria-label": spelt(code) }, letters),
    ways,
  );
}

/**
 * @param {Invitation} invitation
 * @param {() => Promise<void>} reload
 */
function nearWays({ link, qr, next_address, can_let_in }, reload) {
  async function letIn() {
    await request("ui/lan", { body: {}, headers: keyHeader() });
    await reload();
  }

  // A computer with a VPN or a hotspot has several addresses, and the server can only guess.
  function tryNext() {
    remember(CHOSEN_ADDRESS, next_address);
    return reload();
  }

  if (!link || !qr) {
    return html(
      "div",
      { class: "closed-door" },
      html("span", { class: "piece empty" }, icon("phone")),
      html("strong", {}, t("invite.unreachable")),
      html("p", { class: "hint" }, t(can_let_in ? "invite.let-in-why" : "invite.how")),
      can_let_in && button("let-in", t("invite.let-in"), letIn, { kind: "primary big" }),
    );
  }
  const small = { kind: "other-address" };
  return [
    waysIn(link, qr),
    next_address && button("other-address", t("invite.other-address"), tryNext, small),
    can_let_in && button("let-in", t("invite.let-in"), letIn, small),
  ];
}

/** @param {Invitation} invitation */
function farWays({ link, far_link }) {
  if (!far_link) return inviteButton();
  return far_link !== link && [html("strong", {}, t("sharing.title")), linkRow(far_link)];
}

/** @param {string} code */
function spelt(code) {
  return `${t("bar.code")} ${[...code].join(" ")}`;
}

/**
 * @param {string} link
 * @param {NonNullable<Invitation["qr"]>} qr
 */
function waysIn(link, { size, path }) {
  const picture = svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("invite.qr") },
    svg("path", { d: path }),
  );
  const startPage = link.replace(/^http:\/\//, "").replace(/\/[tc]\/[^/]+$/, "");
  return [
    picture,
    html("p", { class: "how" }, t("invite.scan"), " ", html("strong", {}, startPage)),
    linkRow(link),
  ];
}

/**
 * Shows a link with the buttons that pass it on. It needs the texts and the style of sharing/.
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
