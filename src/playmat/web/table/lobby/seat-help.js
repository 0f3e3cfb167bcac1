// Help in the lobby. The host gives it, and everybody sees it.

import { reason } from "../../shell/api.js";
import { helpBadge, helpButton } from "../../shell/help/control.js";
import { rememberStep, usualStep } from "../../shell/help/memory.js";
import { toast } from "../../shell/ui/notes.js";
import { t } from "../../shell/ui/texts.js";

export class SeatHelp {
  #session;
  #names;

  /** @param {import("../../shell/session/session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#names = session.snapshot.seats.map((seat) => seat.name);
  }

  /** @param {number} number */
  draw(number) {
    const { game, seats, you, help_steps: steps } = this.#session.snapshot;
    const { name, bot, help_step } = seats[number];
    // Help that a program chose freely is none of the steps.
    const step = help_step ?? 1;
    if (bot || !you.host) return step > 0 && helpBadge(step);
    return helpButton({
      key: `help-${number + 1}`,
      name: name ?? t("help.seat", { number: number + 1 }),
      step,
      steps,
      onChoose: (chosen) => {
        if (name) rememberStep(game, name, chosen);
        this.#give(number, chosen);
      },
    });
  }

  /**
   * Gives each new guest the step that their name had last time. If that step was waiting on another
   * free seat, the guests have come in another order than planned, and the two seats swap.
   */
  welcomeGuests() {
    const { game, seats, you, help_steps: steps } = this.#session.snapshot;
    const before = this.#names;
    this.#names = seats.map((seat) => seat.name);
    if (!you.host) return;
    seats.forEach(({ name, bot, help_step }, number) => {
      if (!name || bot || name === before[number] || help_step === null) return;
      const usual = Math.min(usualStep(game, name) ?? help_step, steps.length - 1);
      if (usual === help_step) return;
      this.#give(number, usual);
      const meant = seats.findIndex((seat) => seat.open && seat.help_step === usual);
      if (meant >= 0) this.#give(meant, help_step);
    });
  }

  /**
   * @param {number} number
   * @param {number} step
   */
  #give(number, step) {
    const body = { help_step: step };
    this.#session.post(`seats/${number}/help`, body).catch((error) => toast(reason(error)));
  }
}
