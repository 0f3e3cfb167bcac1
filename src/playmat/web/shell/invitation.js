// How others get to a table: its code, link and QR code, or why phones can't reach it yet.

import { reason, request } from "./api.js";
import { inviteButton, loadSharing } from "./sharing/entry.js";
import { linkRow } from "./sharing/link-row.js";
import { html, loadStyles, svg } from "./ui/dom.js";
import { icon } from "./ui/icons.js";
import { render } from "./ui/render.js";
import { keyHeader } from "./device/owner.js";
import { recall, remember } from "./device/storage.js";
import { loadTexts, t } from "./ui/texts.js";
import { button } from "./ui/widgets.js";

/** @typedef {import("./protocol.js").Invitation} Invitation */

const CHOSEN_ADDRESS = "invitation-address";

export class InvitationCard {
  #ways = html("div", { class: "ways" });
  #path;
  #isOfTable;

  /**
   * @param {string} code
   * @param {string} heading
   * @param {string} [path] Where the private calls lie, if the code isn't a table's.
   */
  constructor(code, heading, path) {
    this.#path = path ?? `ui/tables/${code}`;
    this.#isOfTable = !path;
    const letters = [...code].map((letter) => html("span", {}, letter));
    this.element = html(
      "div",
      // A tunnel that begins or ends sends this event.
      { class: "invitation", tabindex: -1, onoutdated: () => this.#load() },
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
      const [invitation] = await Promise.all([
        request(`${this.#path}/invitation?${query}`, { headers: keyHeader() }),
        loadTexts("shell/sharing/texts"),
        loadStyles("shell/sharing/style.css"),
        loadSharing(),
      ]);
      ways = [...this.#nearWays(invitation), ...this.#farWays(invitation)];
    } catch (error) {
      ways = [
        html("p", { class: "problem" }, reason(error)),
        button("retry", t("common.try-again"), () => this.#load()),
      ];
    }
    render(this.#ways, ways);
  }

  /** @param {Invitation} invitation */
  #nearWays({ link, qr, next_address, can_let_in }) {
    if (!link || !qr) return [this.#closedDoor(can_let_in)];
    return [
      ...waysIn(link, qr),
      next_address && this.#otherAddressButton(next_address),
      can_let_in && this.#letInButton("other-address"),
    ];
  }

  /** @param {Invitation} invitation */
  #farWays({ link, far_link }) {
    if (!far_link) return [this.#isOfTable && inviteButton()];
    return far_link === link ? [] : [html("strong", {}, t("sharing.title")), linkRow(far_link)];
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

  /** @param {string} kind */
  #letInButton(kind) {
    const letIn = async () => {
      await request("ui/lan", { body: {}, headers: keyHeader() });
      await this.#load();
    };
    return button("let-in", t("invite.let-in"), letIn, { kind });
  }

  /** @param {boolean} canLetIn */
  #closedDoor(canLetIn) {
    return html(
      "div",
      { class: "closed-door" },
      html("span", { class: "piece empty" }, icon("phone")),
      html("strong", {}, t("invite.unreachable")),
      html("p", { class: "hint" }, t(canLetIn ? "invite.let-in-why" : "invite.how")),
      canLetIn && this.#letInButton("primary big"),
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
    linkRow(link),
  ];
}
