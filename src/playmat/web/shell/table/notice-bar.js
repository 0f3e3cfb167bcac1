// The strip beside the stage. It appears when the table needs something other than a move.

import { piecePicture } from "../catalogue.js";
import { fill, html } from "../ui/dom.js";
import { announce } from "../ui/notes.js";
import { hostedTables } from "../device/owner.js";
import { go } from "../screens.js";
import { t } from "../ui/texts.js";
import { button } from "../ui/widgets.js";
import { drawWhenChanged } from "./drawing.js";
import { openPlayers, seatButtons } from "./players.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {{text?: string, seat?: number, buttons: HTMLElement[]}} Notice */

export class Strip {
  element = html("section", { class: "strip", hidden: true, "aria-label": t("strip.title") });
  #draw = drawWhenChanged(this.element);
  #session;
  #lookBack;
  #awayOnArrival;

  /**
   * @param {Session} session
   * @param {() => Promise<void>} lookBack
   */
  constructor(session, lookBack) {
    this.#session = session;
    this.#lookBack = lookBack;
    // In a lobby, seats may yet change their numbers.
    const seats = session.snapshot.status === "lobby" ? [] : session.snapshot.seats;
    this.#awayOnArrival = seats.flatMap(({ away }, seat) => (away ? [seat] : []));
  }

  /** @param {import("../types.js").Scene | null} shown The ending waits until the stage is there. */
  update(shown) {
    const session = this.#session;
    const notice =
      claimNotice(session) ??
      (shown?.result ? endNotice(session, this.#lookBack) : null) ??
      ownerNotice(session) ??
      standInNotice(session) ??
      returnNotice(session, this.#awayOnArrival) ??
      awayNotice(session) ??
      skipNotice(session);

    const keys = notice?.buttons.map(({ dataset }) => dataset.key);
    this.#draw([notice?.text, keys], () => {
      this.element.hidden = !notice;
      fill(this.element, notice && this.#parts(notice));
      if (notice?.text) announce(notice.text);
    });
  }

  /** @param {Notice} notice */
  #parts({ text, seat, buttons }) {
    const { game, seats } = this.#session.snapshot;
    const picture = seat !== undefined && piecePicture(game, seats[seat].piece);
    return [
      text && html("p", {}, picture, html("span", {}, text)),
      buttons.length > 0 && html("div", { class: "buttons" }, buttons),
    ];
  }
}

/**
 * @param {Session} session
 * @returns {Notice | null}
 */
function claimNotice(session) {
  const { you, seats } = session.snapshot;
  const claim = you.claim ?? you.claims[0];
  if (!claim) return null;
  const { id, seat } = claim;
  const values = { id, name: seats[seat].name ?? "" };
  if (you.claim) return { text: t("claim.waiting", values), seat, buttons: [] };

  const answer = (/** @type {boolean} */ allow) => session.post(`claims/${id}`, { allow });
  const buttons = [
    button("claim-no", t("claim.no"), () => answer(false)),
    button("claim-yes", t("claim.yes"), () => answer(true), { kind: "primary" }),
  ];
  return { text: t("claim.asked", values), seat, buttons };
}

/**
 * @param {Session} session
 * @param {() => Promise<void>} lookBack
 * @returns {Notice}
 */
function endNotice(session, lookBack) {
  const buttons = [button("debrief", t("end.look-back"), lookBack, { icon: "film" })];
  if (session.takesPart) {
    const rematch = () => {
      const { next } = session.snapshot;
      return next ? go(`t/${next}`) : session.post("rematch");
    };
    buttons.push(button("rematch", t("end.rematch"), rematch, { icon: "again", kind: "primary" }));
  }
  return { buttons };
}

/**
 * It takes a tap, or two windows on two ports would take the table from each other for ever.
 * @param {Session} session
 * @returns {Notice | null}
 */
function ownerNotice(session) {
  const isOver = session.snapshot.status === "over";
  if (session.takesPart || isOver || !hostedTables().includes(session.code)) return null;
  const carryOn = () => session.becomeHost();
  const buttons = [button("carry-on", t("strip.carry-on"), carryOn, { kind: "primary" })];
  return { text: t("strip.hosted-here"), buttons };
}

/**
 * @param {Session} session
 * @returns {Notice | null}
 */
function standInNotice(session) {
  const { you, seats, status } = session.snapshot;
  const seat = you.seats.find((number) => seats[number].stand_in);
  if (seat === undefined || status !== "playing") return null;
  const key = seats[seat].returning ? "strip.returning" : "strip.stand-in";
  return {
    text: t(key, { name: seats[seat].name ?? "" }),
    seat,
    buttons: [...seatButtons(session, seat), ...(skipNotice(session)?.buttons ?? [])],
  };
}

/**
 * Whoever comes without a seat while a player is missing may be that player, on a new device.
 * @param {Session} session
 * @param {number[]} awayOnArrival
 * @returns {Notice | null}
 */
function returnNotice(session, awayOnArrival) {
  const { seats, status } = session.snapshot;
  const missing = awayOnArrival.filter((seat) => seats[seat].away);
  if (session.takesPart || status !== "playing" || missing.length === 0) return null;
  if (missing.length > 1) {
    const choose = button("find-seat", t("strip.find-seat"), () => openPlayers(session));
    return { text: t("strip.were-you-playing"), buttons: [choose] };
  }
  const [seat] = missing;
  const text = t("strip.away", { name: seats[seat].name ?? "" });
  return { text, seat, buttons: seatButtons(session, seat) };
}

/**
 * Everybody else who is away is marked on the stage, and listed under Players.
 * @param {Session} session
 * @returns {Notice | null}
 */
function awayNotice(session) {
  const { turn, seats, you } = session.snapshot;
  if (turn === null || !seats[turn].away || seats[turn].stand_in) return null;
  const buttons = seatButtons(session, turn);
  const waitsForHost = seats[turn].host && you.seats.length > 0 && !you.manages;
  const text = t(waitsForHost ? "strip.host-away" : "strip.away", { name: seats[turn].name ?? "" });
  return { text, seat: turn, buttons };
}

/**
 * @param {Session} session
 * @returns {Notice | null}
 */
function skipNotice(session) {
  const { only_bots, skipping, status } = session.snapshot;
  if (status !== "playing" || !only_bots || !session.takesPart) return null;
  if (skipping) return { text: t("strip.skipping"), buttons: [] };
  const skip = () => session.post("skip");
  const buttons = [button("skip", t("strip.skip"), skip, { icon: "skip", kind: "primary" })];
  return { text: t("strip.only-bots"), buttons };
}
