// How others get to a table: its code, link and QR code, or why phones can't reach it yet.

import { reason, request } from "./api.js";
import { html, svg } from "./ui/dom.js";
import { icon } from "./ui/icons.js";
import { toast } from "./ui/notes.js";
import { render } from "./ui/render.js";
import { keyHeader } from "./device/owner.js";
import { recall, remember } from "./device/storage.js";
import { t } from "./ui/texts.js";
import { button } from "./ui/widgets.js";

/** @typedef {import("./protocol.js").Invitation} Invitation */

const CHOSEN_ADDRESS = "invitation-address";

export class InvitationCard {
  #ways = html("div", { class: "ways" });
  #path;

  /**
   * @param {string} code
   * @param {string} heading
   * @param {string} [path] Where the private calls lie, if the code isn't a table's.
   */
  constructor(code, heading, path = `ui/tables/${code}`) {
    this.#path = path;
    const letters = [...code].map((letter) => html("span", {}, letter));
    this.element = html(
      "div",
      { class: "invitation", tabindex: -1 },
      html("h2", {}, heading),
      html("p", { class: "code-tiles", role: "img", "aria-label": spelt(code) }, letters),
      this.#ways,
    );
    this.#load();
  }

  async #load() {
    let ways;
    try {
      const query = new URLSearchParams({ address: recall(CHOSEN_ADDRESS, "") });
      /** @type {Invitation} */
      const invitation = await request(`${this.#path}/invitation?${query}`, {
        headers: keyHeader(),
      });
      const { link, qr, next_address } = invitation;
      ways =
        link && qr
          ? [...waysIn(link, qr), next_address && this.#otherAddressButton(next_address)]
          : this.#closedDoor(invitation);
    } catch (error) {
      ways = [
        html("p", { class: "problem" }, reason(error)),
        button("retry", t("common.try-again"), () => this.#load()),
      ];
    }
    render(this.#ways, ways);
  }

  /**
   * A computer with a VPN or a hotspot has several addresses, and the server can only guess.
   * @param {string} address
   */
  #otherAddressButton(address) {
    const choose = () => {
      remember(CHOSEN_ADDRESS, address);
      return this.#load();
    };
    return button("other-address", t("invite.other-address"), choose, { kind: "other-address" });
  }

  /** @param {Invitation} invitation */
  #closedDoor({ can_let_in }) {
    const letIn = async () => {
      await request("ui/lan", { body: {}, headers: keyHeader() });
      await this.#load();
    };
    return html(
      "div",
      { class: "closed-door" },
      html("span", { class: "piece empty" }, icon("phone")),
      html("strong", {}, t("invite.unreachable")),
      html("p", { class: "hint" }, t(can_let_in ? "invite.let-in-why" : "invite.how")),
      can_let_in && button("let-in", t("invite.let-in"), letIn, { kind: "primary big" }),
    );
  }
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
    html(
      "p",
      { class: "link-row" },
      html("span", { class: "address" }, link),
      button("copy", t("invite.copy"), () => copy(link), { icon: "copy" }),
    ),
  ];
}

/**
 * Browsers withhold the clipboard on plain HTTP, but still copy a selection.
 * @param {string} link
 */
async function copy(link) {
  // An invitation in a dialog lies over the page's own, and comes after it.
  const address = [...document.querySelectorAll(".invitation .address")].at(-1);
  if (address) getSelection()?.selectAllChildren(address);
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    ));
  toast(t(copied ? "invite.copied" : "invite.copy-by-hand"));
}
