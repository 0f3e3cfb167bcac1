// What a table gains from belonging to a class, or from having the host's own questions.

import { keepToken, putAway } from "../shell/device/places.js";
import { go } from "../shell/screens.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { openMissed } from "./pupil/missed.js";
import { ClassSession } from "./session.js";

/** @import { Session } from "../shell/session/session.js" */

const INTERVAL = 3000;
const TIME_TO_SEE_WINNER = 8000;

/** @type {string | null} The class's table at which the pupils have yet to read their questions. */
let unreadAt = null;

export class QuizTable {
  /** @type {ClassSession | undefined} */
  #classSession;
  #timer = 0;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const code = session.snapshot.class;
    if (!code) return;
    this.#classSession = new ClassSession(code, INTERVAL, {
      onView: (view) => this.#follow(view),
      // The table goes with its class, and says so itself.
      onGone() {},
    });
    // The teacher may begin the next game before the pupils have seen what they missed.
    if (unreadAt && unreadAt !== session.code) openMissed(session, { ifAny: true }).catch(() => {});
    unreadAt = session.code;
  }

  close() {
    this.#classSession?.close();
    clearTimeout(this.#timer);
  }

  /** For the notice bar, once the game is over. */
  endButtons() {
    const kind = this.#session.snapshot.class ? "primary" : "";
    return [...this.#reportButtons(), ...this.#missedButtons(kind)];
  }

  /** For the menu. A class's pupils have questions from earlier games too. */
  menuButtons() {
    return this.#session.snapshot.class ? this.#missedButtons("") : this.#reportButtons();
  }

  #reportButtons() {
    const { you, status, class: inClass } = this.#session.snapshot;
    if (!you.host || inClass || status === "lobby") return [];
    return [button("report", t("report.title"), () => this.#openReport(), { icon: "log" })];
  }

  /** @param {string} kind */
  #missedButtons(kind) {
    const { you } = this.#session.snapshot;
    if (you.seats.length === 0) return [];
    const label = t("missed.open", { count: you.seats.length });
    return [button("missed", label, () => this.#openMissed(), { icon: "bulb", kind })];
  }

  /** Call this when the winner is on the screen. A class's pupils then get their questions unasked. */
  showEnding() {
    const { you, class: inClass } = this.#session.snapshot;
    if (!inClass || you.seats.length === 0) return;
    this.#timer ||= setTimeout(() => {
      // If this fails, the button is still there.
      if (!document.querySelector("dialog[open]")) this.#openMissed().catch(() => {});
    }, TIME_TO_SEE_WINNER);
  }

  async #openMissed() {
    clearTimeout(this.#timer);
    const dialog = await openMissed(this.#session);
    dialog?.closed.then(() => {
      const wasClosedByHand = !this.#classSession?.closed.aborted;
      if (wasClosedByHand && this.#session.snapshot.status === "over") unreadAt = null;
    });
  }

  async #openReport() {
    const session = this.#session;
    const { openReport } = await import("./report/dialog.js");
    const isOver = session.snapshot.status === "over";
    await openReport({
      path: `ui/tables/${session.code}`,
      token: session.token,
      playHardest: isOver ? () => this.#playHardest() : null,
    });
  }

  async #playHardest() {
    const session = this.#session;
    const { code } = await session.post("hardest");
    session.close();
    if (session.token) keepToken(code, session.token);
    go(`t/${code}`);
  }

  /**
   * Leaves this table as soon as the class has another place for this device, or must ask who is
   * holding it.
   * @param {import("./types.js").View} view
   */
  #follow(view) {
    if (!this.#classSession) return;
    const table = view.role === "pupil" && !this.#classSession.isUnattended ? view.table : null;
    if (table === this.#session.code) return;
    putAway(this.#session.code);
    this.#session.close();
    if (view.role === "pupil" && table) return this.#classSession.sitDown(view);
    this.#classSession.close();
    go(`c/${view.code}`, { replace: true });
  }
}
