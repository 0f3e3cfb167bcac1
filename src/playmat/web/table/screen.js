// A table's page: its lobby, then its game, under one bar and over one connection.

import { reason } from "../shell/api.js";
import { entryOf, loadCovers, prepareGame, titleOf } from "../shell/catalogue.js";
import { putAway } from "../shell/device/places.js";
import { loadHelp } from "../shell/help/control.js";
import { codeInAddress, go, loadingFailed, setTitle, showScreen } from "../shell/screens.js";
import { closeDialogs, openDialog } from "../shell/ui/dialogs.js";
import { fill, html, loadStyles } from "../shell/ui/dom.js";
import { toast } from "../shell/ui/notes.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { AlbumLink } from "./album-link.js";
import { prepareDialogs } from "./dialogs/load.js";
import { NoticeBar } from "./notices/notice-bar.js";
import { Play } from "./play/play.js";
import { Rematch } from "./play/rematch.js";
import { RequestPrompt } from "./seats/requests.js";
import { Session } from "../shell/session/session.js";
import { TopBar } from "./top-bar.js";
import { goneScreen, troubleLine } from "../shell/trouble.js";

/** @typedef {import("../shell/screens.js").Screen} Screen */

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
      onTrouble: trouble.say,
      onGone: (why) => {
        putAway(code);
        // The class knows where its pupils go next.
        if (view && session.snapshot.class) go(`c/${session.snapshot.class}`, { replace: true });
        else if (why === "no-table")
          showScreen(() => goneScreen(t("table.gone"), t("table.gone-why")));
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

/** Shows whichever is due of the lobby, the game and the look back. */
class TableView {
  /** @type {Play | undefined} */
  play;
  /** @type {ReturnType<typeof import("./lobby/lobby.js").openLobby> | undefined} */
  #lobby;
  /** @type {Screen | undefined} */
  #debrief;
  /** @type {import("../classes/table.js").QuizTable | undefined} */
  #quiz;
  #main = html("main", {}, html("p", { class: "waiting" }, t("table.connecting")));
  #isClosed = false;
  #dialogsTimer = prepareDialogs();
  #session;
  #holder;
  #frame;
  #bar;
  #notices;
  #rematch;
  #requests;
  #album;

  /**
   * @param {Session} session One that has had its first snapshot.
   * @param {HTMLElement} holder
   */
  constructor(session, holder) {
    this.#session = session;
    this.#holder = holder;
    this.#rematch = new Rematch(session);
    this.#requests = new RequestPrompt(session);
    this.#album = new AlbumLink(session, () => this.#isClosed || this.update());
    this.#bar = new TopBar(
      session,
      () => this.play?.setup ?? null,
      () => this.#quiz?.reportButtons() ?? [],
    );
    this.#notices = new NoticeBar(session, {
      lookBack: () => this.#lookBack(),
      playAgain: () => this.#rematch.follow(),
      suggestion: () => this.#album.suggestion,
      playNextLevel: (suggestion) => this.#rematch.followAtNextLevel(suggestion),
      quizButtons: () => this.#quiz?.endButtons() ?? [],
    });
    const parts = [this.#bar.element, this.#main, this.#notices.element];
    this.#frame = html("div", { class: "table" }, parts);
    fill(holder, this.#frame);
    prepareGame(session.snapshot.game);
    this.#loadQuiz().catch((error) => this.#fail(error));
    this.followHistory();
  }

  /**
   * The look back has a step of its own in the browser's history, so that Back leads to the ending.
   * @returns {boolean} Whether the step was to or from the look back.
   */
  followHistory() {
    const { lookingBack, wantsLookBack, ...rest } = history.state ?? {};
    if (wantsLookBack) history.replaceState(rest, "");
    if (Boolean(lookingBack || wantsLookBack) === Boolean(this.#debrief)) return false;
    if (this.#debrief) this.#leaveDebrief();
    else this.#lookBack().catch((error) => toast(reason(error)));
    return true;
  }

  update() {
    // The game goes on without the album, which the start page brings up to date too.
    this.#album.update().catch(() => {});
    if (this.#debrief) {
      this.#rematch.callFromLookBack();
    } else {
      this.#bar.update();
      const showing = this.#isInLobby() ? this.#showLobby() : this.#showPlay();
      showing.catch((error) => this.#fail(error));
    }
    this.#requests.update(this.#notices.element);
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#dialogsTimer);
    this.#rematch.leaveScoring();
    this.play?.close();
    this.#debrief?.close?.();
    this.#quiz?.close();
  }

  /** @param {unknown} error */
  #fail(error) {
    console.error(error);
    if (!this.#isClosed) showScreen(loadingFailed);
  }

  async #loadQuiz() {
    const session = this.#session;
    const { game, edition, class: inClass } = session.snapshot;
    if (!inClass && !(edition.own && entryOf(game).takes_questions)) return;
    const [{ QuizTable }] = await Promise.all([
      import("../classes/table.js"),
      loadTexts("classes/texts"),
    ]);
    if (this.#isClosed) return;
    this.#quiz = new QuizTable(session);
    this.update();
  }

  #isInLobby() {
    return this.#session.snapshot.status === "lobby";
  }

  async #showLobby() {
    if (!this.#lobby) {
      const [{ openLobby }] = await Promise.all([
        import("./lobby/lobby.js"),
        loadStyles("shell/css/seats.css"),
        loadStyles("table/css/lobby.css"),
        loadHelp(),
      ]);
      // The game may have begun, or an earlier snapshot may have opened the lobby.
      if (this.#isClosed || !this.#isInLobby() || this.#lobby) return;
      this.#lobby = openLobby(this.#session, this.#main);
    }
    this.#lobby.update();
    this.#notices.update(null);
    setTitle(this.#session.code, titleOf(this.#session.snapshot.game));
  }

  async #showPlay() {
    if (this.play) return this.play.update(this.#session.snapshot);
    const wasJoining = this.#lobby?.showsJoinForm() ?? false;
    if (this.#lobby) closeDialogs();
    this.#lobby = undefined;
    this.play = new Play(this.#session, this.#bar, (scene) => {
      this.#notices.update(scene);
      if (!scene.result) return;
      this.#rematch.showScoring();
      this.#quiz?.showEnding();
    });
    const [hasSeat] = await Promise.all([this.#session.recoverSeat(), this.play.open(this.#main)]);
    if (wasJoining && !hasSeat && !this.#isClosed) sayTooLate();
  }

  async #lookBack() {
    const session = this.#session;
    const [{ debriefScreen }, debrief] = await Promise.all([
      import("../replay/screen.js"),
      session.get("debrief"),
    ]);
    const screen = await debriefScreen(debrief, { leave: () => history.back(), session });
    if (this.#isClosed || this.#debrief) return;
    if (!history.state?.lookingBack) history.pushState({ ...history.state, lookingBack: true }, "");
    this.play?.close();
    this.play = undefined;
    this.#debrief = screen;
    this.#rematch.leaveScoring();
    fill(this.#holder, screen.element);
    screen.open?.();
  }

  #leaveDebrief() {
    this.#debrief?.close?.();
    this.#debrief = undefined;
    fill(this.#holder, this.#frame);
    this.#frame.querySelector("h1")?.focus();
    this.update();
  }
}

/** Tells a guest who was still at the form why it has gone. */
function sayTooLate() {
  const dialog = openDialog({
    title: t("join.too-late"),
    kind: "question",
    body: html("p", {}, t("join.too-late-why")),
    actions: button("watch", t("join.watch"), () => dialog.close(), { kind: "primary" }),
  });
}
