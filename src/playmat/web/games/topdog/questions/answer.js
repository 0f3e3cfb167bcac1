// What everybody is shown and told once a question has been answered.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { verbatim, wordingOf } from "./wording.js";

/** @typedef {import("../types.js").GameEvent} GameEvent */
/** @typedef {import("../types.js").Seat} Seat */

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
 * @param {import("../types.js").Table} table
 * @param {GameEvent} event An answer.
 */
export function speakAnswer(table, event) {
  if (event.right) return table.speak(t("topdog.question.right"));
  const { words, language } = rightAnswer(event);
  table.speak(t("topdog.question.answer"));
  table.speak(words, { language });
}

/** The right answer stays above the board for slow readers, until the next dog but one rolls. */
export class LastAnswer {
  element = html("p", { class: "td-last-answer" });
  #rolls = 0;

  /** @param {GameEvent} event */
  notice(event) {
    if (event.type === "question" || (event.type === "die" && ++this.#rolls > 1)) this.clear();
    if (event.type !== "answer") return;
    const { words, language } = rightAnswer(event);
    this.element.replaceChildren(t("topdog.question.answer"), " ", verbatim(words, language));
    this.#rolls = 0;
  }

  clear() {
    this.element.replaceChildren();
  }
}
