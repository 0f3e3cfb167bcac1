// How a question and its choices are set, before and after the answer.

import { html } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { picture } from "../art/pictures.js";
import { drawing, inWords, labelledDrawing } from "../art/question-pictures.js";
import { verdictOn } from "./answer.js";
import { verbatim, wordingOf } from "./wording.js";

/** @import { GameEvent, Question, Seat } from "../types.js" */

/** @typedef {Question | GameEvent} Asked */

// From this many characters on, a question is set smaller, and its choices one under another.
const LONG = 170;
// Choices such as 12 or 3:30 are set as large as pictures.
const FIGURES = /^[\d:]{1,5}$/;

/** @param {Asked} question */
export function kindOf(question) {
  const { text, choices } = wordingOf(question);
  if (question.picture || question.pictures || areFigures(choices)) return "picture-question";
  return [text, ...choices].join("").length > LONG ? "long-question" : "question";
}

/** @param {string[]} choices */
function areFigures(choices) {
  return choices.length > 0 && choices.every((choice) => FIGURES.test(choice));
}

/**
 * The text takes the focus, so that it is heard first and no answer is suggested.
 * @param {Asked} question
 * @param {Element[]} answers
 * @param {boolean} decides
 * @param {Element} [button] It stands beside the text.
 */
export function quiz(question, answers, decides, button) {
  const { text, choices, languages } = wordingOf(question);
  const shown = question.pictures ? "pictures" : areFigures(choices) && "figures";
  const focus = { tabindex: -1, "data-key": "question", "data-primary": decides };
  const words = html("p", focus, verbatim(text, languages.text));
  return html(
    "div",
    { class: "td-quiz", "data-choices": shown },
    html("div", { class: "td-asked" }, words, button),
    question.picture && html("div", { class: "td-shown" }, labelledDrawing(question.picture)),
    html("div", { class: "td-answers", "data-count": answers.length }, answers),
  );
}

/**
 * A choice whose words only say what its picture shows leaves them to screen readers.
 * @param {Asked} question
 * @param {number} index
 */
export function choiceContent(question, index) {
  const { choices, languages } = wordingOf(question);
  const words = verbatim(choices[index], languages.choices);
  const notation = question.pictures?.[index];
  if (!notation) return [words];
  if (choices[index] !== inWords(notation)) return [labelledDrawing(notation), words];
  return [drawing(notation), html("span", { class: "visually-hidden" }, words)];
}

/**
 * The choices with the right one ticked.
 * @param {Asked} question One that has its answer.
 * @param {number | null} picked A wrong one is crossed.
 */
export function markedChoices(question, picked) {
  return wordingOf(question).choices.map((_, index) => {
    const verdict = index === question.answer ? "right" : index === picked ? "wrong" : "other";
    const mark = icon(verdict === "right" ? "check" : "close");
    return html(
      "div",
      {
        class: "td-answer",
        "data-item": `answer ${index}`,
        "data-verdict": verdict,
        "aria-current": verdict === "right",
      },
      verdict !== "other" && html("span", { class: "td-mark" }, mark),
      choiceContent(question, index),
    );
  });
}

/**
 * @param {GameEvent} event An answer.
 * @param {Seat[]} seats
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
