// The bar beside the stage, which appears when the table needs something other than a move. Each
// kind of notice has a function, which gives null if it doesn't apply now.

import { piecePicture } from "../shell/catalogue.js";
import { hostedTables } from "../shell/device/owner.js";
import { loudness, setLoudness } from "../shell/device/sounds.js";
import { recall } from "../shell/device/storage.js";
import { inviteButton } from "../shell/sharing/entry.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { button, iconButton } from "../shell/ui/widgets.js";
import { couldSpeakForRoom, speakingTv } from "./play/tv.js";
import { askForSeat, requestQuestion, seatButtons } from "./seats.js";

/** @import { Session } from "../shell/session/session.js" */
/** @import { TableView } from "./screen.js" */

/**
 * @typedef {object} Notice
 * @property {string} [text]
 * @property {number} [seat] The seat whose piece stands before the text.
 * @property {import("../shell/ui/dom.js").Child} [pictures]
 * @property {HTMLElement[]} buttons
 * @property {boolean} [closable] Only for a notice whose buttons are somewhere else too.
 */

/** @param {TableView} table */
export function noticeBar(table) {
  const notices = dueNotices(table);
  const attributes = {
    class: table.play?.scene?.legal.length ? "notice-bar while-deciding" : "notice-bar",
    hidden: notices.length === 0,
    "aria-label": t("notice.title"),
  };
  const rows = notices.map((notice) => noticeRow(table, notice));
  const spoken = notices.map(({ text }) => text).join(" ");
  return [
    html("section", attributes, rows),
    // A screen reader misses a live region that appears together with its text.
    html("p", { class: "visually-hidden", "aria-live": "polite" }, spoken),
  ];
}

/**
 * There is room for one notice, and for the ending's buttons, which nothing may hide.
 * @param {TableView} table
 */
function dueNotices(table) {
  const { session, play, ending, closedNotices } = table;
  // The bar goes by what the stage shows, so it waits for a stage that is still loading.
  if (play && !play.scene) return [];
  const request = requestNotice(session);
  if (play?.scene?.result) return request ? [request, ending.notice()] : [ending.notice()];
  if (request) return [request];
  return tableNotices(session)
    .filter(({ text }) => !closedNotices.includes(text))
    .slice(0, 1);
}

/**
 * @param {TableView} table
 * @param {Notice} notice
 */
function noticeRow(table, { text, seat, pictures, buttons, closable }) {
  const { game, seats } = table.session.snapshot;
  const picture = seat !== undefined && piecePicture(game, seats[seat].piece);
  const close = () => {
    table.closedNotices.push(text);
    table.draw();
  };
  return html(
    "div",
    { class: closable ? "notice closable" : "notice", "data-item": seat },
    pictures,
    text && html("p", {}, picture, html("span", {}, text)),
    buttons.length > 0 && html("div", { class: "buttons" }, buttons),
    closable && iconButton("close-notice", "close", t("common.close"), close),
  );
}

/**
 * The notices that apply before the scoring, the most urgent first.
 * @param {Session} session
 * @returns {Notice[]}
 */
export function tableNotices(session) {
  const kinds = [
    ownerNotice,
    standInNotice,
    returnNotice,
    holdUpNotice,
    lobbyNotice,
    skipNotice,
    storageNotice,
    soundNotice,
  ];
  return kinds.flatMap((kind) => kind(session) ?? []);
}

/**
 * This device's own request for a seat, or the first one that it may answer.
 * @param {Session} session
 * @returns {Notice | null}
 */
function requestNotice(session) {
  const { you } = session.snapshot;
  if (you.claim) {
    const { id, seats, answerable } = you.claim;
    const values = { id, name: session.namesOf(seats) };
    const text = t(answerable ? "claim.waiting" : "claim.nobody", values);
    const buttons = [button("claim-withdraw", t("claim.withdraw"), () => session.withdraw(id))];
    return { text, seat: seats[0], buttons };
  }
  const claim = session.claimToAnswer;
  return claim ? { ...requestQuestion(session, claim), seat: claim.seats[0] } : null;
}

/**
 * Taking over needs a tap, or two windows on two ports would take the table from each other for ever.
 * @param {Session} session
 * @returns {Notice | null}
 */
function ownerNotice(session) {
  const { status, unattended, seats } = session.snapshot;
  if (status === "over" || !unattended) return null;
  if (session.takesPart || !hostedTables().includes(session.code)) return null;
  const carryOn = () => session.becomeHost();
  const buttons = [button("carry-on", t("notice.carry-on"), carryOn, { kind: "primary" })];
  const name = session.namesOf(seats.find((seat) => seat.host)?.device_seats ?? []);
  return { text: name ? t("notice.hosted-for", { name }) : t("notice.hosted-here"), buttons };
}

/**
 * @param {Session} session
 * @returns {Notice | null}
 */
function standInNotice(session) {
  const { you, seats, status } = session.snapshot;
  const seat = you.seats.find((number) => seats[number].stand_in);
  if (seat === undefined || status !== "playing") return null;
  const key = seats[seat].returning ? "notice.returning" : "notice.stand-in";
  return {
    text: t(key, { name: seats[seat].name ?? "" }),
    seat,
    buttons: [...seatButtons(session, seat), ...(skipNotice(session)?.buttons ?? [])],
    // The others on a shared device play on, and may want the room.
    closable: you.seats.length > 1,
  };
}

/**
 * Whoever watches while a player is missing may be that player, on a new device.
 * @param {Session} session
 * @returns {Notice | null}
 */
function returnNotice(session) {
  const { seats, status } = session.snapshot;
  const missing = seats.flatMap(({ away }, seat) => (away ? [seat] : []));
  if (session.takesPart || status !== "playing" || missing.length === 0) return null;
  if (missing.length > 1) {
    const buttons = missing.map((seat) => {
      const label = t("notice.i-am", { name: seats[seat].name ?? "" });
      return button(`claim-${seat}`, label, () => askForSeat(session, seat));
    });
    return { text: t("notice.were-you-playing"), buttons, closable: true };
  }
  const [seat] = missing;
  const text = t("notice.away", { name: seats[seat].name ?? "" });
  return { text, seat, buttons: seatButtons(session, seat), closable: true };
}

/**
 * The person to move is away, or hasn't moved for minutes. Anybody else who is away holds nobody
 * up, and is only marked on the stage.
 * @param {Session} session
 * @returns {Notice | null}
 */
function holdUpNotice(session) {
  const { turn, seats, stalled, you } = session.snapshot;
  if (turn === null || seats[turn].stand_in || !session.takesPart) return null;
  const { away, name } = seats[turn];
  // A device with one seat belongs to the very person who is thinking.
  const isThinker = you.seats.length === 1 && you.seats[0] === turn;
  if (!away && (!stalled || isThinker)) return null;

  const cause = t(away ? "notice.away" : "notice.stalled", { name: name ?? "" });
  const buttons = seatButtons(session, turn);
  const remedy = t(isAboutToManage(session) ? "notice.bot-soon" : "notice.ask-host");
  // A class's teacher sees the hold-up without being asked.
  const text = buttons.length > 0 || session.snapshot.class ? cause : `${cause} ${remedy}`;
  // Whoever played from far away last time needs a new link.
  const invite = away && !session.snapshot.class && recall("has-shared", false) && inviteButton();
  return { text, seat: turn, buttons: invite ? [...buttons, invite] : buttons, closable: true };
}

/**
 * @param {Session} session
 * @returns {Notice | null}
 */
function lobbyNotice(session) {
  if (session.snapshot.status !== "lobby" || !isAboutToManage(session)) return null;
  return { text: t("notice.start-soon"), buttons: [] };
}

/**
 * Whether the host is away, so that this guest will get the host's buttons within a minute.
 * @param {Session} session
 */
function isAboutToManage({ snapshot }) {
  return snapshot.you.manages_in !== null;
}

/**
 * @param {Session} session
 * @returns {Notice | null}
 */
function skipNotice(session) {
  const { only_bots, skipping, status } = session.snapshot;
  if (status !== "playing" || !only_bots || !session.takesPart) return null;
  if (session.snapshot.class) return null;
  if (skipping) return { text: t("notice.skipping"), buttons: [] };
  const skip = () => session.post("skip");
  const buttons = [button("skip", t("notice.skip"), skip, { icon: "skip", kind: "primary" })];
  return { text: t("notice.only-bots"), buttons };
}

/**
 * @param {Session} session
 * @returns {Notice | null}
 */
function storageNotice(session) {
  if (!session.takesPart || session.survivesReload) return null;
  return { text: t("notice.no-storage"), buttons: [], closable: true };
}

/**
 * Asks a TV for the one tap without which a browser makes no sound.
 * @param {Session} session
 * @returns {Notice | null}
 */
function soundNotice({ snapshot }) {
  const { status, you } = snapshot;
  const isWanted = status === "playing" && loudness(you.host) !== "off";
  if (!isWanted || !couldSpeakForRoom(snapshot) || speakingTv(snapshot)) return null;
  const switchOn = () => setLoudness("all", you.host);
  const look = /** @type {const} */ ({ icon: "sound", kind: "primary" });
  const buttons = [button("sound-on", t("notice.sound-on"), switchOn, look)];
  return { text: t("notice.silent"), buttons, closable: true };
}
