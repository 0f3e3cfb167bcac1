// The wait before a game: the invitation, and the seats as they fill.

import { catalogue, lidPicture, piecePicture } from "../../shell/catalogue.js";
import { hostedTables } from "../../shell/device/owner.js";
import { playSound } from "../../shell/device/sounds.js";
import { recall } from "../../shell/device/storage.js";
import { rememberSteps } from "../../shell/help/memory.js";
import { invitationCard } from "../../shell/invitation.js";
import { confirm, openDialog } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { embed, render } from "../../shell/ui/render.js";
import { t } from "../../shell/ui/texts.js";
import { button, iconButton, levelName, levelsOnOffer, nameTag } from "../../shell/ui/widgets.js";
import { whereabouts } from "../dialogs/players.js";
import { joinForm } from "./join-form.js";
import {
  giveHelp,
  helpStillDue,
  rememberGuestsPack,
  rememberOwnSwitches,
  seatHelp,
  seatPack,
  seatSwitch,
} from "./seat-help.js";

/** @import { Session } from "../../shell/session/session.js" */

/**
 * @typedef {object} LobbyState
 * @property {Session} session
 * @property {HTMLElement} [invitation]
 * @property {boolean} onlyWatches
 * @property {string} name What a guest has typed.
 * @property {string} piece The one that the guest would like.
 * @property {string | null} [pack] The guest's pack, if they have chosen.
 * @property {boolean} [preReader] Whether the guest can't read yet, if they have said.
 * @property {string} [joinedAs] The guest's piece, once the server has agreed.
 * @property {string} [problem] Why joining failed.
 */

/**
 * @param {Session} session
 * @param {HTMLElement} holder
 */
export function openLobby(session, holder) {
  /** @type {LobbyState} */
  const state = {
    session,
    // The owner is offered the host's place again, and would lose that by joining as a guest.
    onlyWatches: hostedTables().includes(session.code),
    name: recall("name", ""),
    piece: recall(`piece.${session.snapshot.game}`, ""),
  };
  let openSeats = 0;

  /** @param {Partial<LobbyState>} [changes] */
  function update(changes) {
    Object.assign(state, changes);
    const { seats, you } = session.snapshot;
    const count = seats.filter((seat) => seat.open).length;
    if (count < openSeats) playSound("gain", you.host);
    openSeats = count;
    for (const { number, step } of helpStillDue(session.snapshot)) giveHelp(session, number, step);
    rememberGuestsPack(session.snapshot);
    rememberOwnSwitches(session.snapshot);
    render(holder, lobby(state, update));
  }

  return { update, showsJoinForm: () => holder.querySelector(".join") !== null };
}

/** @param {LobbyState} state */
function mayJoin({ session, onlyWatches }) {
  return !session.takesPart && !onlyWatches && session.snapshot.seats.some((seat) => seat.open);
}

/**
 * @param {LobbyState} state
 * @param {(changes: Partial<LobbyState>) => void} change
 */
function lobby(state, change) {
  const { session } = state;
  const { game, seats, you } = session.snapshot;
  const open = seats.filter((seat) => seat.open);
  const isFull = open.length === 0;
  const isSeatedGuest = !you.host && you.seats.length > 0;
  return html(
    "div",
    { class: isSeatedGuest ? "lobby seated-guest" : "lobby", "data-full": isFull, tabindex: -1 },
    !isFull &&
      html(
        "div",
        { class: "card way-in" },
        mayJoin(state) ? joinForm(state, change) : invitation(state, change),
      ),
    html(
      "div",
      { class: "gathering" },
      lidPicture(game),
      isSeatedGuest && html("p", { class: "welcome" }, t("lobby.welcome")),
      html(
        "h2",
        { "aria-live": "polite" },
        isFull ? t("lobby.full") : t("lobby.waiting", { count: open.length }),
      ),
      isFull &&
        html("p", { class: "lobby-note" }, t(you.host ? "lobby.check-help" : "lobby.host-starts")),
      html(
        "ol",
        { class: "seats" },
        seats.map((_, number) => seatRow(session, number)),
      ),
      open.some((seat) => seat.help_step !== open[0].help_step) &&
        html("p", { class: "lobby-note" }, t("lobby.in-order")),
      startButton(session),
    ),
  );
}

/** @param {Session} session */
function startButton(session) {
  const { snapshot } = session;
  const { seats, you } = snapshot;
  const count = seats.filter((seat) => !seat.open).length;
  if (!you.manages || count < catalogue.players.min || helpStillDue(snapshot).length > 0)
    return null;

  async function start() {
    const helped = seats.flatMap((seat, number) => (seat.name && seat.help ? [number] : []));
    await session.post("start", { helped });
    if (you.host) rememberSteps(snapshot);
  }

  if (count === seats.length) {
    return button("begin", t("lobby.begin"), start, { icon: "play", kind: "primary big" });
  }
  return button("start-early", t("lobby.start", { count }), start, { icon: "play" });
}

/**
 * @param {LobbyState} state
 * @param {(changes: Partial<LobbyState>) => void} change
 */
function invitation(state, change) {
  const { session } = state;
  state.invitation ??= invitationCard(session.code, t("lobby.invite"));
  const sit = () => change({ onlyWatches: false });
  return [
    embed(state.invitation),
    !session.takesPart && button("sit", t("lobby.sit"), sit, { kind: "quiet" }),
  ];
}

/**
 * @param {Session} session
 * @param {number} number
 */
function seatRow(session, number) {
  const { game, seats } = session.snapshot;
  const seat = seats[number];
  const who = seat.open ? t("lobby.open") : [nameTag(seat.name), whereabouts(session, number)];
  return html(
    "li",
    { class: seat.open ? "open" : "card", "data-item": number },
    piecePicture(game, seat.piece),
    html("span", { class: "who" }, who),
    seatSwitch(session, number),
    seatPack(session, number),
    seatHelp(session, number),
    seat.open ? botButton(session, number) : removeButton(session, number),
  );
}

/**
 * @param {Session} session
 * @param {number} number
 */
function botButton(session, number) {
  const { you, edition } = session.snapshot;
  if (edition.needs_people || !you.manages) return null;

  function chooseLevel() {
    const choices = levelsOnOffer().map((level) =>
      button(`level-${level}`, levelName(level), async () => {
        dialog.close();
        await session.post(`seats/${number}/bot`, { level });
      }),
    );
    const dialog = openDialog({ title: t("lobby.which-bot"), body: choices });
  }

  const name = t("lobby.fill", { number: number + 1 });
  return button(`fill-${number}`, t("setup.bot"), chooseLevel, { icon: "bot", name });
}

/**
 * @param {Session} session
 * @param {number} number
 */
function removeButton(session, number) {
  const { seats, you } = session.snapshot;
  const seat = seats[number];
  const isOwn = you.seats.includes(number);
  if (seat.host || !(isOwn || you.manages)) return null;

  const label = isOwn ? t("lobby.leave") : t("lobby.remove", { name: seat.name ?? "" });
  return iconButton(`remove-${number}`, "close", label, async () => {
    const asks = !isOwn && !seat.bot;
    const question = { title: label, text: t("lobby.remove-why"), yes: t("lobby.remove-yes") };
    if (asks && !(await confirm(question))) return;
    // The guest may have left meanwhile, and another may have sat down.
    if (session.snapshot.seats[number].name === seat.name) await session.delete(`seats/${number}`);
  });
}
