// A question's words in this device's language, for the eye and for the voice.

import { html } from "../../../shell/ui/dom.js";
import { language, translationIn } from "../../../shell/ui/texts.js";

/** @typedef {import("../types.js").Question} Question */

export const LETTERS = "ABCD";

/**
 * A question in this device's language, if its edition has that. A spoken question has no choices
 * for anybody but its judge.
 * @param {Question | import("../types.js").GameEvent} asked An event about a question has all of it.
 * @returns {{text: string, choices: string[], languages: import("../types.js").Languages}}
 */
export function wordingOf(asked) {
  const question = /** @type {Question} */ (asked);
  const translated = translationIn(question.translations);
  const { text, choices = [] } = translated ?? question;
  const languages = translated ? { text: language(), choices: language() } : question.languages;
  return { text, choices, languages: languages ?? {} };
}

/**
 * Words of a question, which the browser must not translate: that could give the answer away.
 * @param {string} words
 * @param {string | undefined} lang
 */
export function verbatim(words, lang) {
  return html("span", { dir: "auto", translate: "no", lang }, words);
}

/**
 * Reads the text and the choices, each in the voice of its own language.
 * @param {import("../types.js").Table} table
 * @param {Question} question
 * @param {{asked?: boolean, byDefault?: boolean, withChoices?: boolean}} how
 */
export function readOut(table, question, { withChoices, ...how }) {
  const { text, choices, languages } = wordingOf(question);
  table.speak(text, { ...how, language: languages.text });
  // The choices of a spoken question are the judge's to give.
  if (table.setup.spoken && !withChoices) return;
  const lettered = choices.map((choice, index) => `${LETTERS[index]}: ${choice}.`).join(" ");
  const next = { ...how, language: languages.choices, queued: true };
  table.speak(lettered, next);
}
