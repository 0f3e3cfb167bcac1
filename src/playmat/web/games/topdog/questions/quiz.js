// How a question and its choices are set, before and after the answer.

import { html } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { picture } from "../art/pictures.js";
import { verdictOn } from "./answer.js";
import { LETTERS, verbatim, wordingOf } from "./wording.js";

/** @typedef {import("../types.js").Question | import("../types.js").GameEvent} Asked */

// From this many characters on, a question is set smaller, and its choices one under another.
const LONG = 170;

/** @param {Asked} question */
export function kindOf(question) {
  const { text, choices } = wordingOf(question);
  return [text, ...choices].join("").length > LONG ? "long-question" : "question";
}

/**
 * The text takes the focus, so that it is heard first and no answer is suggested.
 * @param {Asked} question
 * @param {Element[]} answers
 * @param {boolean} decides
 * @param {(Element | false)[]} [buttons] They stand beside the text.
 */
export function quiz(question, answers, decides, buttons) {
  const { text, languages } = wordingOf(question);
  const focus = { tabindex: -1, "data-key": "question", "data-primary": decides };
  const words = html("p", focus, verbatim(text, languages.text));
  return html(
    "div",
    { class: "td-quiz" },
    html("div", { class: "td-asked" }, words, buttons),
    html("div", { class: "td-answers", "data-count": answers.length }, answers),
  );
}

/**
 * @param {string | Element} mark
 * @param {string} choice
 * @param {string | undefined} language
 */
export function choiceContent(mark, choice, language) {
  const letter = html("span", { class: "td-letter", translate: "no" }, mark);
  return [letter, verbatim(choice, language)];
}

/**
 * The choices with the right one ticked.
 * @param {Asked} question One that has its answer.
 * @param {number | null} picked A wrong one is crossed.
 */
export function markedChoices(question, picked) {
  const { choices, languages } = wordingOf(question);
  return choices.map((choice, index) => {
    const verdict = index === question.answer ? "right" : index === picked ? "wrong" : "other";
    const marks = { right: icon("check"), wrong: icon("close"), other: LETTERS[index] };
    return html(
      "div",
      { class: "td-answer", "data-verdict": verdict, "aria-current": verdict === "right" },
      choiceContent(marks[verdict], choice, languages.choices),
    );
  });
}

/**
 * @param {import("../types.js").GameEvent} event An answer.
 * @param {import("../types.js").Seat[]} seats
 * @returns {import("../decisions/controls.js").Overlay}
 */
export function answerOverlay(event, seats) {
  return {
    kind: kindOf(event),
    picture: picture(event.right ? "rosette" : "question"),
    title: verdictOn(event, seats),
    body: quiz(event, markedChoices(event, event.choice), false),
  };
}
