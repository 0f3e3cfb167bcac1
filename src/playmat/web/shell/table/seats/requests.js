// A new device asks for a person's seat, and the host answers. The server calls this a claim.

import { openDialog } from "../../ui/dialogs.js";
import { html } from "../../ui/dom.js";
import { t } from "../../ui/texts.js";
import { button } from "../../ui/widgets.js";

/** @typedef {import("../session/session.js").Session} Session */

/**
 * The question to whoever may hand the seat over, and the two answers.
 * @param {Session} session
 * @param {import("../../protocol.js").Claim} claim
 */
export function requestQuestion(session, { id, seat }) {
  const answer = (/** @type {boolean} */ allow) => session.post(`claims/${id}`, { allow });
  return {
    text: t("claim.asked", { id, name: session.snapshot.seats[seat].name ?? "" }),
    buttons: [
      button("claim-no", t("claim.no"), () => answer(false)),
      button("claim-yes", t("claim.yes"), () => answer(true), { kind: "primary" }),
    ],
  };
}

/** Puts a new request in front of whatever hides the notice bar, such as the rules. */
export class RequestPrompt {
  /** @type {number | undefined} */
  #requestId;
  /** @type {import("../../ui/dialogs.js").Dialog | undefined} */
  #dialog;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {HTMLElement} noticeBar */
  update(noticeBar) {
    const claim = this.#session.snapshot.you.claims.at(0);
    if (claim?.id === this.#requestId) return;
    this.#requestId = claim?.id;
    this.#dialog?.close();
    const isBarInSight = noticeBar.isConnected && !document.querySelector("dialog[open]");
    if (!claim || isBarInSight) return;

    const { text, buttons } = requestQuestion(this.#session, claim);
    this.#dialog = openDialog({
      title: t("claim.title"),
      kind: "question",
      body: html("p", {}, text),
      actions: buttons,
    });
  }
}
