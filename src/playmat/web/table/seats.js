// What can be done about a person's seat: a bot stands in, or a new device asks for it and the host
// answers. The server calls that request a claim.

import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { t, withColon } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";

/** @import { Session } from "../shell/session/session.js" */

const ICONS = /** @type {const} */ ({ claim: "person", back: "play", "stand-in": "bot" });

/**
 * The question to whoever may hand the seat over, and the two answers.
 * @param {Session} session
 * @param {import("../shell/protocol.js").Claim} claim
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
  /** @type {import("../shell/ui/dialogs.js").Dialog | undefined} */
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
      body: html("p", {}, text),
      actions: buttons,
    });
  }
}

/**
 * What this device can do about a person's seat.
 * @param {Session} session
 * @param {number} number
 * @returns {HTMLElement[]}
 */
export function seatButtons(session, number) {
  const { seats, you, status } = session.snapshot;
  const seat = seats[number];
  if (seat.bot || status === "lobby") return [];
  const isOwn = you.seats.includes(number);

  /**
   * @param {keyof typeof ICONS} key
   * @param {() => unknown} work
   * @param {string} [kind]
   */
  const offer = (key, work, kind) => {
    const label = t(`players.${key}`);
    const look = { kind, icon: ICONS[key], name: `${withColon(label)} ${seat.name}` };
    return [button(`${key}-${number}`, label, work, look)];
  };

  // A seat is worth asking for after the game too, since it leads into the rematch.
  if (!session.takesPart) return you.claim ? [] : offer("claim", () => askForSeat(session, number));
  if (status === "over") return [];
  if (isOwn && seat.stand_in) {
    return seat.returning
      ? []
      : offer("back", () => session.post(`seats/${number}/back`), "primary");
  }
  if (!seat.stand_in && you.may_replace.includes(number)) {
    return offer("stand-in", () => session.post(`seats/${number}/bot`), isOwn ? "" : "primary");
  }
  return [];
}

/**
 * A device that had several players may be replaced, or only one of them may be leaving it.
 * @param {Session} session
 * @param {number} number
 */
export async function askForSeat(session, number) {
  const { name, device_seats: all } = session.snapshot.seats[number];
  if (all.length === 1) return session.claim(all);
  const claim = (/** @type {number[]} */ seats) => {
    dialog.close();
    return session.claim(seats);
  };
  const dialog = openDialog({
    title: t("claim.who"),
    actions: [
      button("claim-one", t("claim.only", { name: name ?? "" }), () => claim([number])),
      button("claim-all", session.namesOf(all), () => claim(all), { kind: "primary" }),
    ],
  });
}
