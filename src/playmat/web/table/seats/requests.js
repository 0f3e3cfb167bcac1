// A new device asks for a person's seat, and the host answers. The server calls this a claim.

import { openDialog } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { button } from "../../shell/ui/widgets.js";

/** @typedef {import("../../shell/session/session.js").Session} Session */

/**
 * The question to whoever may hand the seat over, and the two answers.
 * @param {Session} session
 * @param {import("../../shell/protocol.js").Claim} claim
 */
export function requestQuestion(session, { id, seats }) {
  const answer = (/** @type {boolean} */ allow) => session.post(`claims/${id}`, { allow });
  return {
    text: t("claim.asked", { id, name: session.namesOf(seats) }),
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
  /** @type {import("../../shell/ui/dialogs.js").Dialog | undefined} */
  #dialog;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {boolean} hasNoticeBar */
  update(hasNoticeBar) {
    const claim = this.#session.claimToAnswer;
    if (claim?.id === this.#requestId) return;
    this.#requestId = claim?.id;
    this.#dialog?.close();
    const isBarInSight = hasNoticeBar && !document.querySelector("dialog[open]");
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
