// The server's reviews in words. A player with help gets one gentle sentence, and no count of what was lost.

import { language, t } from "../shell/ui/texts.js";

/** @import { Moment, ReviewModule, Seat } from "../shell/types.js" */

/**
 * @typedef {object} Fault
 * @property {number} seat
 * @property {string} heading
 * @property {string} text
 * @property {string} more What else went wrong in that turn, or nothing.
 * @property {string} better The better move, or nothing.
 * @property {string[]} controls Those that the better move would use.
 * @property {Moment} moment
 */

// Luck of less than this many turns isn't worth a number.
const FAIR_DICE = 0.5;

export class Faults {
  #reviews;
  #module;
  #seats;
  #setup;
  /** @type {Fault[][]} */
  #bySeat;

  /**
   * @param {import("../shell/protocol.js").Replay} replay
   * @param {ReviewModule} module
   * @param {Seat[]} seats
   */
  constructor({ reviews, setup }, module, seats) {
    this.#reviews = reviews;
    this.#module = module;
    this.#seats = seats;
    this.#setup = setup;
    this.againLabel = module.againLabel();
    this.#bySeat = reviews.map(({ faults }, seat) => faults.map((one) => this.#fault(seat, one)));
  }

  /** @param {number} seat */
  of(seat) {
    return this.#bySeat[seat];
  }

  /** @param {Fault} fault @returns {Fault | undefined} */
  after(fault) {
    const own = this.of(fault.seat);
    return own[own.indexOf(fault) + 1];
  }

  /** Sentences on the player's whole game. @param {number} seat */
  notesOn(seat) {
    const { gentle, faults, habits, luck, lost } = this.#reviews[seat];
    const notes = habits
      .slice(0, 2)
      .map(({ kind, count }) => t("review.habit", { count, remedy: this.#module.remedy(kind) }));
    if (!faults.length) notes.push(t("review.faultless"));
    if (luck === null) return notes;
    const size = Math.abs(luck);
    const dice = size < FAIR_DICE ? "fair" : luck > 0 ? "kind" : "unkind";
    const told = [t(`review.dice.${dice}`, { amount: this.#amount(size) })];
    if (lost > 0 && !gentle) told.push(t("review.choices", { amount: this.#amount(lost) }));
    return [...notes, told.join(" ")];
  }

  /** @param {number} seat @param {Moment} moment @returns {Fault} */
  #fault(seat, moment) {
    const module = this.#module;
    const lines = moment.better.slice(moment.at - moment.index);
    const move = module.move(lines, this.#seats, this.#setup, moment.kind);
    const fault = { seat, more: "", controls: module.controlsOf(lines), moment };
    if (this.#reviews[seat].gentle) {
      const better = t("review.could", { move });
      return {
        ...fault,
        heading: t("review.next-time"),
        text: module.remedy(moment.kind),
        better,
      };
    }
    const facts = [
      t("review.round", { round: moment.round }),
      // Only a game with secrets asks anything of the memory.
      module.asSeen && t(`review.cause.${moment.cause}`),
      t("review.cost", { amount: this.#amount(moment.cost) }),
    ];
    const [text, ...more] = [moment, ...moment.also].map((one) =>
      module.finding(one, this.#seats, this.#setup),
    );
    const better = t("review.better", { move });
    return {
      ...fault,
      heading: facts.filter(Boolean).join(" · "),
      text,
      more: more.join(" "),
      better,
    };
  }

  /** An estimate deserves a decimal only while it is small. @param {number} cost */
  #amount(cost) {
    const count = cost < 3 ? Math.max(0.1, Math.round(cost * 10) / 10) : Math.round(cost);
    return this.#module.amount(count, count.toLocaleString(language()));
  }
}
