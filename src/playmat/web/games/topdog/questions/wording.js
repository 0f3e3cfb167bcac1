// A question's words in this device's language, for the eye and for the voice.

import { html } from "../../../shell/ui/dom.js";
import { language, translationIn } from "../../../shell/ui/texts.js";

/** @import { GameEvent, Languages, Question } from "../types.js" */

/**
 * A question in this device's language, if its edition has that. A spoken question has no choices
 * for anybody but its judge.
 * @param {Question | GameEvent} asked An event about a question has all of it.
 * @returns {{text: string, choices: string[], languages: Languages}}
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
 * The text and the choices for the voice, each in its own language. Each lights up as it is said.
 * @param {Question} question
 * @param {boolean} withChoices
 * @returns {import("../../../shell/types.js").SpeechPart[]}
 */
export function spokenQuestion(question, withChoices) {
  const { text, choices, languages } = wordingOf(question);
  const spokenChoices = choices.map((choice, index) => ({
    text: choice,
    language: languages.choices,
    lights: `answer ${index}`,
  }));
  const asked = { text, language: languages.text, lights: "question" };
  return withChoices ? [asked, ...spokenChoices] : [asked];
}
