// The way from a finished game to the next. Each device goes when it is ready.

import { keepToken, tokenFor } from "../../shell/device/places.js";
import { rememberStep } from "../../shell/help/memory.js";
import { go } from "../../shell/screens.js";
import { COUNTING } from "../../shell/stage/stage-host.js";
import { closeDialogs, openDialog } from "../../shell/ui/dialogs.js";
import { t } from "../../shell/ui/texts.js";
import { button } from "../../shell/ui/widgets.js";

/** @import { Session } from "../../shell/session/session.js" */

// Nobody taps a TV, so it counts as ready once it has shown the winner for this long.
const TIME_TO_SEE_WINNER = 15_000;

export class Rematch {
  #timer = 0;
  #hasShownWinner = false;
  #counting = new MutationObserver(() => this.#restartTimer());
  /** @type {string | null} */
  #knownCode = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Goes to the rematch. The server opens one if there is none, or if it has been deleted. */
  async follow() {
    const session = this.#session;
    const { next, even_up, you } = session.snapshot;
    if (even_up && you.host && !next) {
      const { offerToEvenUp } = await import("./even-up.js");
      await offerToEvenUp(session, even_up, (help) => this.#open(help));
    } else if (session.takesPart) {
      await this.#open({});
    } else if (next) {
      this.#goTo(next);
    }
  }

  /** @param {import("../../album/next-level.js").Suggestion} suggestion */
  async followAtNextLevel({ from, to, onTaken }) {
    await this.#open({}, { [from]: to });
    onTaken();
  }

  /**
   * @param {Record<number, {help_step: number}>} help By seat, where it is to change.
   * @param {Record<string, string>} [levels] The bots' new levels, by their old ones.
   */
  async #open(help, levels = {}) {
    const { game, seats } = this.#session.snapshot;
    const { code } = await this.#session.post("rematch", { help, levels });
    for (const [seat, { help_step }] of Object.entries(help)) {
      rememberStep(game, seats[Number(seat)].name ?? "", help_step);
    }
    this.#goTo(code);
  }

  /** Call this with every snapshot for as long as the scoring is on the screen. */
  showScoring() {
    const { next, you } = this.#session.snapshot;
    this.#knownCode = next;
    // A device that has been to the rematch already has come back here on purpose.
    if (you.seats.length > 0 || (next && tokenFor(next)) || history.state?.fromAlbum) return;
    if (next && this.#hasShownWinner) return this.#goTo(next);
    if (this.#timer) return;
    this.#counting.observe(document.body, { attributeFilter: [COUNTING] });
    this.#restartTimer();
  }

  leaveScoring() {
    this.#counting.disconnect();
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#hasShownWinner = false;
  }

  /** The replay has no notice bar, so a dialog tells of a rematch, once. */
  callFromReplay() {
    const { next } = this.#session.snapshot;
    if (!next || next === this.#knownCode || history.state?.fromAlbum) return;
    this.#knownCode = next;
    closeDialogs();
    const dialog = openDialog({
      title: t("rematch.begun"),
      actions: [
        button("stay", t("rematch.stay"), () => dialog.close(), { icon: "film" }),
        button("follow", followLabel(this.#session), () => this.follow(), {
          icon: "again",
          kind: "primary",
        }),
      ],
    });
  }

  #restartTimer() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#hasShownWinner = !document.body.hasAttribute(COUNTING);
      this.showScoring();
    }, TIME_TO_SEE_WINNER);
  }

  /** @param {string} code */
  #goTo(code) {
    const { token } = this.#session;
    this.#session.close();
    if (token && !tokenFor(code)) keepToken(code, token);
    // A spectator leaves no trace, so going back would only send it on again.
    go(`t/${code}`, { replace: !token });
  }
}

/** @param {Session} session */
export function followLabel({ snapshot }) {
  return t(snapshot.you.seats.length > 0 ? "rematch.follow" : "rematch.watch");
}
