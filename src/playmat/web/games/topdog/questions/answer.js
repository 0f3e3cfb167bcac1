// What everybody is shown and told once a question has been answered.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { isBot } from "../decisions/controls.js";
import { verbatim, wordingOf } from "./wording.js";

/** @import { GameEvent, Seat } from "../types.js" */

/**
 * @param {GameEvent} event An answer.
 * @param {Seat[]} seats
 */
export function verdictOn({ right, seat }, seats) {
  const { name } = seats[seat ?? 0];
  return t(right ? "topdog.question.right" : "topdog.question.wrong", { name });
}

/** @param {GameEvent} event An answer. */
export function rightAnswer(event) {
  const { choices, languages } = wordingOf(event);
  return { words: choices[event.answer], language: languages.choices };
}

/**
 * Nobody has heard a bot's question, so nothing is said of its answer.
 * @param {GameEvent} event An answer.
 * @param {Seat[]} seats
 */
export function spokenVerdict(event, seats) {
  if (isBot(seats[event.seat ?? 0])) return [];
  if (event.right) return [verdictOn(event, seats)];
  const { words, language } = rightAnswer(event);
  const answer = { text: words, language, lights: `answer ${event.answer}` };
  return [verdictOn(event, seats), t("topdog.question.answer"), answer];
}

/**
 * A question that a person missed stays above the board with its right answer, for slow readers,
 * until the next dog but one rolls. One with a picture would take too much of the board's room.
 */
export class LastAnswer {
  element = html("p", { class: "td-last-answer" });
  #rolls = 0;

  /**
   * @param {GameEvent} event
   * @param {Seat[]} seats
   */
  notice(event, seats) {
    if (event.type === "question" || (event.type === "die" && ++this.#rolls > 1)) this.clear();
    if (event.type !== "answer" || event.right || isBot(seats[event.seat ?? 0])) return;
    if (event.picture || event.pictures) return;
    const { text, languages } = wordingOf(event);
    const { words, language } = rightAnswer(event);
    const answer = html("b", {}, t("topdog.question.answer"), " ", verbatim(words, language));
    this.element.replaceChildren(verbatim(text, languages.text), " ", answer);
    this.#rolls = 0;
  }

  clear() {
    this.element.replaceChildren();
  }
}
