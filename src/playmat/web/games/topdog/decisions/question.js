// A question, which everybody sees, and afterwards its right answer.

import { html } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art.js";
import { questionOf, translated } from "../words.js";
import { button, move } from "./controls.js";

/** @typedef {import("./controls.js").Desk} Desk */
/** @typedef {import("./controls.js").Overlay} Overlay */
/** @typedef {import("../types.js").Question} Question */

const LETTERS = "ABCD";
// From this many characters on, a question is set smaller, and its choices one under another.
const LONG = 170;

/**
 * @param {Desk} desk
 * @param {Question} question
 * @returns {Overlay}
 */
export function questionOverlay(desk, question) {
  const { scene, table } = desk;
  const choices = translated(question).choices.map((choice, index) => {
    const content = choiceContent(LETTERS[index], choice);
    return scene.legal.length
      ? move(desk, `answer ${index}`, { kind: "td-answer" }, content)
      : html("div", { class: "td-answer" }, content);
  });
  const reader = speaksQuestions(desk) ? undefined : readerOf(scene);
  const look = { kind: "td-read", label: t("topdog.do.read") };
  const read = button(desk, "read", look, () => readOut(table, question, true), icon("voice"));
  return {
    kind: kindOf(question),
    picture: picture("question"),
    title: t("topdog.question.for", { name: scene.seats[scene.view.active].name }),
    text: reader && t("topdog.question.reader", { reader }),
    body: body(question, choices, scene.legal.length > 0, read),
  };
}

/**
 * @param {import("../types.js").GameEvent} event An answer.
 * @param {import("../types.js").Scene["seats"]} seats
 */
export function verdictOn({ right, seat }, seats) {
  const { name } = seats[seat ?? 0];
  return t(right ? "topdog.question.right" : "topdog.question.wrong", { name });
}

/**
 * @param {import("../types.js").GameEvent} event An answer.
 * @param {import("../types.js").Scene["seats"]} seats
 * @returns {Overlay}
 */
export function answerOverlay(event, seats) {
  const question = questionOf(event);
  const choices = translated(question).choices.map((choice, index) => {
    const verdict = index === event.answer ? "right" : index === event.choice ? "wrong" : "other";
    const marks = { right: icon("check"), wrong: icon("close"), other: LETTERS[index] };
    const content = choiceContent(marks[verdict], choice);
    return html("div", { class: "td-answer", "data-verdict": verdict }, content);
  });
  return {
    kind: kindOf(question),
    picture: picture(event.right ? "rosette" : "question"),
    title: verdictOn(event, seats),
    body: body(question, choices, false, null),
  };
}

/** @param {import("../types.js").GameEvent} event An answer. */
export function rightAnswer(event) {
  const answer = translated(questionOf(event)).choices[event.answer];
  return t("topdog.question.answer", { answer });
}

/**
 * Only the player's own device and a TV do, or every phone in the room would speak at once.
 * @param {Desk} desk
 */
export function speaksQuestions({ table, scene }) {
  return table.readsAloud() && !scene.debrief && (scene.legal.length > 0 || !scene.here.length);
}

/**
 * @param {import("../types.js").Table} table
 * @param {Question} question
 * @param {boolean} asked
 */
export function readOut(table, question, asked) {
  const { text, choices, language } = translated(question);
  const lettered = choices.map((choice, index) => `${LETTERS[index]}: ${choice}.`);
  table.speak([text, ...lettered].join(" "), { asked, language });
}

/**
 * The nearest person on the right of the player. Play passes to the left.
 * @param {import("../types.js").Scene} scene
 */
function readerOf({ seats, view }) {
  if (seats[view.active].bot || seats[view.active].standIn) return undefined;
  const others = [...seats.slice(view.active + 1), ...seats.slice(0, view.active)].reverse();
  return others.find((seat) => !seat.bot && !seat.standIn && !seat.away)?.name;
}

/** @param {Question} question */
function kindOf(question) {
  const { text, choices } = translated(question);
  return [text, ...choices].join("").length > LONG ? "long-question" : "question";
}

/**
 * @param {string | Element} mark
 * @param {string} choice
 */
function choiceContent(mark, choice) {
  return [html("span", { class: "td-letter" }, mark), html("span", { dir: "auto" }, choice)];
}

/**
 * The text takes the focus, so that it is heard first and no answer is suggested.
 * @param {Question} question
 * @param {Element[]} answers
 * @param {boolean} decides
 * @param {Element | null} read
 */
function body(question, answers, decides, read) {
  const { text } = translated(question);
  const focus = { tabindex: -1, "data-key": "question", "data-primary": decides };
  return html(
    "div",
    { class: "td-quiz" },
    html("div", { class: "td-asked" }, html("p", { dir: "auto", ...focus }, text), read),
    html("div", { class: "td-answers", "data-count": answers.length }, answers),
  );
}
