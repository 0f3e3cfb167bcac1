// A table's page: its lobby, then its game, under one bar and over one connection.

import { reason } from "../shell/api.js";
import { catalogue, entryOf, loadCovers, prepareGame, titleOf } from "../shell/catalogue.js";
import { putAway } from "../shell/device/places.js";
import { loadHelp } from "../shell/help/control.js";
import { isPreReader } from "../shell/help/memory.js";
import { preload } from "../shell/preload.js";
import {
  codeInAddress,
  go,
  goneScreen,
  loadingFailed,
  setTitle,
  showScreen,
  troubleLine,
} from "../shell/screens.js";
import { loadSharing } from "../shell/sharing/entry.js";
import { closeDialogs, openDialog } from "../shell/ui/dialogs.js";
import { html, loadStyles } from "../shell/ui/dom.js";
import { toast } from "../shell/ui/notes.js";
import { embed, render } from "../shell/ui/render.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { prepareDialogs } from "./dialogs/load.js";
import { noticeBar, tableNotices } from "./notices.js";
import { Ending } from "./play/ending.js";
import { Play } from "./play/play.js";
import { Rematch } from "./play/rematch.js";
import { couldSpeakForRoom, speakingTv } from "./play/tv.js";
import { RequestPrompt } from "./seats.js";
import { Session } from "../shell/session/session.js";
import { topBar } from "./top-bar.js";

/** @import { Screen } from "../shell/screens.js" */

/**
 * @param {string} code
 * @returns {Promise<Screen>}
 */
export async function tableScreen(code) {
  await Promise.all([loadCovers(), loadTexts("table/texts"), loadStyles("shell/css/frame.css")]);
  const holder = html("div", {}, html("main", { class: "splash" }, t("table.connecting")));
  const trouble = troubleLine();
  /** @type {Session} */
  let session;
  /** @type {TableView | undefined} */
  let view;

  function open() {
    setTitle(code);
    session = new Session(code, {
      onSnapshot: () => (view ??= new TableView(session, holder)).update(),
      onPhrase: (seat, phrase) => view?.play?.showPhrase(seat, phrase),
      // A tunnel that has ended doesn't come back under the same address.
      onTrouble: (text) =>
        trouble.say(text && catalogue.far_away ? `${text} ${t("table.ask-for-link")}` : text),
      onGone: (why) => {
        putAway(code);
        // The class knows where its pupils go next.
        if (view && session.snapshot.class) go(`c/${session.snapshot.class}`, { replace: true });
        else if (why === "no-table")
          showScreen(() =>
            goneScreen(t("table.gone"), t(catalogue.server ? "table.gone-why" : "table.elsewhere")),
          );
        else showScreen(() => goneScreen(t("table.of-class"), t("table.of-class-why")));
      },
    });
  }

  function close() {
    session.close();
    view?.close();
  }

  const followHistory = () => codeInAddress() === code && Boolean(view?.followHistory());
  return { element: html("div", {}, holder, trouble.element), open, close, followHistory };
}

/** The state of a table's page. It shows whichever is due of the lobby, the game and the replay. */
export class TableView {
  /** @type {Play | undefined} */
  play;
  /** @type {import("../classes/table.js").QuizTable | undefined} */
  quiz;
  /** @type {(string | undefined)[]} The texts of the notices that have been closed. */
  closedNotices = [];
  ending = new Ending(this);
  /** @type {string | undefined} */
  #spokenNotice;
  #listeners = new AbortController();
  /** @type {ReturnType<typeof import("./lobby/lobby.js").openLobby> | undefined} */
  #lobby;
  /** @type {Screen | undefined} */
  #replay;
  #main = html("main", {}, html("p", { class: "waiting" }, t("table.connecting")));
  #isClosed = false;
  #dialogsTimer = prepareDialogs();
  #holder;
  #requests;

  /**
   * @param {Session} session One that has had its first snapshot.
   * @param {HTMLElement} holder
   */
  constructor(session, holder) {
    this.session = session;
    this.rematch = new Rematch(session);
    this.#requests = new RequestPrompt(session);
    this.#holder = holder;
    prepareGame(session.snapshot.game);
    loadSharing()?.then(() => this.draw());
    this.#loadQuiz().catch((error) => this.#fail(error));
    if (session.snapshot.class) this.#namePreReaders();
    this.followHistory();
    // Any tap may be the one that lets a TV speak, or that mutes it.
    const onUse = () => couldSpeakForRoom(session.snapshot) && this.#followStage();
    for (const type of ["click", "change", "keyup"]) {
      document.addEventListener(type, onUse, { signal: this.#listeners.signal });
    }
  }

  draw() {
    if (this.#isClosed) return;
    if (this.#replay) return render(this.#holder, embed(this.#replay.element));
    const hadFocus = document.activeElement?.closest(".notice-bar");
    const parts = [topBar(this), embed(this.#main), noticeBar(this)];
    render(this.#holder, html("div", { class: "table" }, parts));
    // When a notice goes, the keyboard must not start from the top again.
    const successor = this.#main.querySelector(".stage, .lobby");
    if (hadFocus && document.activeElement === document.body && successor instanceof HTMLElement) {
      successor.focus({ preventScroll: true });
    }
  }

  /** Follows a new snapshot. */
  update() {
    // The game goes on without the album, which the start page brings up to date too.
    this.ending.fileInAlbum().catch(() => {});
    // A notice that was closed comes back when its cause does.
    const texts = tableNotices(this.session).map(({ text }) => text);
    this.closedNotices = this.closedNotices.filter((text) => texts.includes(text));
    if (this.#replay) {
      this.rematch.callFromReplay();
    } else {
      const showing = this.#isInLobby() ? this.#showLobby() : this.#showPlay();
      showing.catch((error) => this.#fail(error));
      this.#followStage();
    }
    this.#requests.update(!this.#replay);
  }

  /**
   * The replay has a step of its own in the browser's history, so that Back leads to the ending.
   * @returns {boolean} Whether the step was to or from the replay.
   */
  followHistory() {
    const { inReplay, wantsReplay, ...rest } = history.state ?? {};
    if (wantsReplay) history.replaceState(rest, "");
    if (Boolean(inReplay || wantsReplay) === Boolean(this.#replay)) return false;
    if (this.#replay) this.#switchTo(undefined);
    else this.openReplay().catch((error) => toast(reason(error)));
    return true;
  }

  async openReplay() {
    const { session } = this;
    const [{ replayScreen }, replay] = await Promise.all([
      import("../replay/screen.js"),
      session.get("replay"),
    ]);
    const screen = await replayScreen(replay, { leave: () => history.back(), session });
    if (this.#isClosed || this.#replay) return;
    if (!history.state?.inReplay) history.pushState({ ...history.state, inReplay: true }, "");
    this.#switchTo(screen);
  }

  close() {
    this.#isClosed = true;
    this.#listeners.abort();
    clearTimeout(this.#dialogsTimer);
    this.#closeMainPart();
    this.quiz?.close();
  }

  /** @param {Screen | undefined} replay With none, the game's ending comes back. */
  #switchTo(replay) {
    this.#closeMainPart();
    closeDialogs();
    this.#replay = replay;
    this.draw();
    if (replay) return replay.open?.();
    this.#holder.querySelector("h1")?.focus();
    this.update();
  }

  #closeMainPart() {
    this.rematch.leaveScoring();
    this.#replay?.close?.();
    this.play?.close();
    this.play = undefined;
  }

  #followStage() {
    this.session.setSpeaks(speakingTv(this.session.snapshot) === "here");
    this.draw();
    if (!this.play?.scene?.result) return this.#speakNotice();
    this.rematch.showScoring();
    this.quiz?.showEnding();
    this.ending.begin();
  }

  /** Only a notice about a seat, or with something to tap, concerns a child. */
  #speakNotice() {
    const narrator = this.play?.narrator;
    const [notice] = tableNotices(this.session);
    if (!narrator || notice?.text === this.#spokenNotice) return;
    this.#spokenNotice = notice?.text;
    if (!notice?.text || (notice.seat === undefined && notice.buttons.length === 0)) return;
    const offers = notice.buttons.map(({ textContent, dataset }) => ({
      text: textContent ?? "",
      lights: dataset.key,
    }));
    narrator.tell([notice.text, ...offers]);
  }

  /** @param {unknown} error */
  #fail(error) {
    console.error(error);
    if (!this.#isClosed) showScreen(loadingFailed);
  }

  async #loadQuiz() {
    const { session } = this;
    const { game, edition, class: inClass } = session.snapshot;
    if (!inClass && !(edition.own && entryOf(game).takes_questions)) return;
    const [{ QuizTable }] = await Promise.all([
      import("../classes/table.js"),
      loadTexts("classes/texts"),
    ]);
    if (this.#isClosed) return;
    this.quiz = new QuizTable(session);
    this.update();
  }

  /** A class seats its pupils anew for each game, so their device says who can't read yet. */
  #namePreReaders() {
    const { seats, you } = this.session.snapshot;
    for (const seat of you.seats) {
      if (seats[seat].pre_reader || !isPreReader(seats[seat].name ?? "")) continue;
      this.session.post(`seats/${seat}/pre-reader`, { on: true }).catch(console.warn);
    }
  }

  #isInLobby() {
    return this.session.snapshot.status === "lobby";
  }

  async #showLobby() {
    if (!this.#lobby) {
      preload("table/lobby/lobby.js");
      const [{ openLobby }] = await Promise.all([
        import("./lobby/lobby.js"),
        loadStyles("shell/css/seats.css"),
        loadStyles("table/css/lobby.css"),
        loadHelp(),
      ]);
      // The game may have begun, or an earlier snapshot may have opened the lobby.
      if (this.#isClosed || !this.#isInLobby() || this.#lobby) return;
      this.#lobby = openLobby(this.session, this.#main);
    }
    this.#lobby.update();
    setTitle(this.session.code, titleOf(this.session.snapshot.game));
  }

  async #showPlay() {
    if (this.play) return this.play.update(this.session.snapshot);
    const wasJoining = this.#lobby?.showsJoinForm() ?? false;
    if (this.#lobby) closeDialogs();
    this.#lobby = undefined;
    this.play = new Play(this.session, () => this.#followStage());
    const [hasSeat] = await Promise.all([this.session.recoverSeat(), this.play.open(this.#main)]);
    if (wasJoining && !hasSeat && !this.#isClosed) sayTooLate();
  }
}

/** Tells a guest who was still at the form why it has gone. */
function sayTooLate() {
  const dialog = openDialog({
    title: t("join.too-late"),
    body: html("p", {}, t("join.too-late-why")),
    actions: button("watch", t("join.watch"), () => dialog.close(), { kind: "primary" }),
  });
}
