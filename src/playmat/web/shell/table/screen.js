// A table's page: its lobby, then its game, under one bar and over one connection.

import { loadCovers, prepareGame, titleOf } from "../catalogue.js";
import { keepToken, putAway, tokenFor } from "../device/places.js";
import { closeDialogs, openDialog } from "../ui/dialogs.js";
import { fill, html } from "../ui/dom.js";
import { go, loadingFailed, messageScreen, setTitle, showScreen } from "../screens.js";
import { loadTexts, t } from "../ui/texts.js";
import { button } from "../ui/widgets.js";
import { Bar } from "./bar.js";
import { Lobby } from "./lobby.js";
import { Play } from "./play.js";
import { Session } from "./session.js";
import { Strip } from "./notice-bar.js";

/** @typedef {import("../protocol.js").Snapshot} Snapshot */

/**
 * @param {string} code
 * @returns {Promise<import("../screens.js").Screen>}
 */
export async function tableScreen(code) {
  await Promise.all([loadCovers(), loadTexts("shell/table/texts")]);
  const main = html("main", {}, html("p", { class: "waiting" }, t("table.connecting")));
  const trouble = html("p", { class: "trouble", role: "alert" });
  const frame = html("div", { class: "table" }, main);
  const element = html("div", {}, frame, trouble);

  /** @type {Session} */
  let session;
  /** @type {Bar | undefined} */
  let bar;
  /** @type {Strip | undefined} */
  let strip;
  /** @type {Lobby | undefined} */
  let lobby;
  /** @type {Play | undefined} */
  let play;
  /** @type {import("../screens.js").Screen | undefined} */
  let debrief;
  /** @type {boolean | undefined} */
  let isRevisit;
  let wasCalled = false;
  let isClosed = false;

  function open() {
    setTitle(code);
    session = new Session(code, {
      onSnapshot,
      onPhrase: (seat, phrase) => play?.showPhrase(seat, phrase),
      onTrouble: (text) => {
        if (trouble.textContent !== (text ?? "")) trouble.textContent = text;
      },
      onGone: () => showScreen(() => goneScreen(code)),
    });
  }

  /** @param {Snapshot} snapshot */
  function onSnapshot(snapshot) {
    // A device that has been to the rematch already has come back here on purpose.
    isRevisit ??= snapshot.next !== null && tokenFor(snapshot.next) !== null;
    const rematch = isRevisit ? null : snapshot.next;
    // A player who is looking back may want to finish. A TV has nobody to ask.
    if (debrief && rematch && snapshot.you.seats.length > 0) return callToRematch();
    if (rematch) return followRematch(session, rematch);
    if (debrief) return;
    if (!bar || !strip) {
      bar = new Bar(session, () => play?.setup ?? null);
      strip = new Strip(session, lookBack);
      fill(frame, bar.element, main, strip.element);
      prepareGame(snapshot.game);
    }
    bar.update();
    if (snapshot.status === "lobby") showLobby();
    else showPlay(snapshot, bar, strip);
  }

  function showLobby() {
    if (!lobby) {
      lobby = new Lobby(session);
      fill(main, lobby.element);
    }
    lobby.update();
    strip?.update(null);
    setTitle(code, titleOf(session.snapshot.game));
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Bar} bar
   * @param {Strip} strip
   */
  function showPlay(snapshot, bar, strip) {
    if (play) return play.update(snapshot);
    if (lobby) closeDialogs();
    lobby = undefined;
    play = new Play(session, bar, strip);
    play.open(main).catch((error) => {
      console.error(error);
      if (!isClosed) showScreen(loadingFailed);
    });
  }

  async function lookBack() {
    const [{ debriefScreen }, story] = await Promise.all([
      import("../debrief/screen.js"),
      session.get("debrief"),
    ]);
    const screen = await debriefScreen(story, { leave: leaveDebrief, session });
    if (isClosed) return;
    play?.close();
    play = undefined;
    debrief = screen;
    frame.replaceWith(screen.element);
    screen.open?.();
  }

  function callToRematch() {
    if (wasCalled) return;
    wasCalled = true;
    closeDialogs();
    const dialog = openDialog({
      title: t("rematch.begun"),
      kind: "question",
      actions: [
        button("stay", t("rematch.stay"), () => dialog.close()),
        button("follow", t("rematch.follow"), leaveDebrief, { kind: "primary" }),
      ],
    });
  }

  function leaveDebrief() {
    debrief?.close?.();
    debrief?.element.replaceWith(frame);
    debrief = undefined;
    frame.querySelector("h1")?.focus();
    onSnapshot(session.snapshot);
  }

  function close() {
    isClosed = true;
    session.close();
    play?.close();
    debrief?.close?.();
  }

  return { element, open, close };
}

/**
 * @param {Session} session
 * @param {string} next
 */
function followRematch(session, next) {
  session.close();
  if (session.token && !tokenFor(next)) keepToken(next, session.token);
  // A spectator leaves no trace, so going back would only send it on again.
  go(`t/${next}`, { replace: !session.token });
}

/** @param {string} code */
function goneScreen(code) {
  putAway(code);
  const home = button("home", t("bar.home"), () => go(""), { icon: "home", kind: "primary big" });
  return messageScreen(t("table.gone"), t("table.gone-why"), home);
}
