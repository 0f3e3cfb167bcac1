// What the report says, from what a teacher acts on first to the details.

import { drawing, labelledDrawing } from "../../games/topdog/art/question-pictures.js";
import { html } from "../../shell/ui/dom.js";
import { language, t, withColon } from "../../shell/ui/texts.js";
import { answerGrids } from "./grid.js";

/** @import { Child } from "../../shell/ui/dom.js" */
/** @import { Report, ReportedQuestion } from "../types.js" */

/** @typedef {ReportedQuestion} Question */

// One slip says nothing about a pupil.
const FEWEST_MISSES = 2;

/**
 * @param {Report} report
 * @param {HTMLElement} [cover] Stands in place of all that names a pupil.
 */
export function reportSheet(report, cover) {
  const { questions, finished, lost_tables } = report;
  const when = new Intl.DateTimeFormat(language(), { dateStyle: "long", timeStyle: "short" });
  const state = t(finished ? "report.finished" : "report.running", { when: when.format() });
  const lost =
    lost_tables > 0 && html("p", { class: "problem" }, t("report.lost", { count: lost_tables }));
  const parts =
    questions.length === 0
      ? html("p", {}, t("report.empty"))
      : [
          totals(report),
          cover ?? section(t("report.help"), pupilsToHelp(report)),
          section(t("report.questions"), questionTable(questions)),
          !cover && section(t("report.grid"), answerGrids(report)),
        ];
  return html("div", { class: "report" }, html("p", { class: "hint" }, state), lost, parts);
}

/**
 * @param {string} title
 * @param {Child} content
 */
function section(title, content) {
  return html("section", {}, html("h3", {}, title), content);
}

/** @param {Report} report */
function totals({ pupils, questions }) {
  /** @type {(key: "asked" | "missed" | "retried" | "learned") => number} */
  const sum = (key) => questions.reduce((total, question) => total + question[key], 0);
  const percent = new Intl.NumberFormat(language(), { style: "percent" });
  const relearned = t("report.of", { part: sum("learned"), whole: sum("retried") });
  const figures = [
    [pupils.length, t("report.total.pupils", { count: pupils.length })],
    [sum("asked"), t("report.total.answers", { count: sum("asked") })],
    [percent.format(1 - sum("missed") / sum("asked")), t("report.total.right")],
    ...(sum("retried") > 0 ? [[relearned, t("report.total.learned")]] : []),
  ];
  const items = figures.map(([figure, words]) =>
    html("li", {}, html("strong", {}, figure), " ", words),
  );
  return html("ul", { class: "report-totals" }, items);
}

/** @param {Report} report */
function pupilsToHelp({ pupils, questions }) {
  const struggling = pupils
    .filter(({ asked, right }) => asked - right >= FEWEST_MISSES && right < asked / 2)
    .sort((one, other) => one.right / one.asked - other.right / other.asked);
  if (struggling.length === 0) return html("p", {}, t("report.help.nobody"));
  const items = struggling.map(({ name, asked, right, answers }) => {
    const open = answers.filter(({ tries }) => !tries.at(-1)?.right);
    const topics = open.map(({ question }) => html("li", {}, asAsked(questions[question])));
    return html(
      "li",
      {},
      html("p", {}, html("strong", {}, asWritten(name)), " ", t("report.right", { right, asked })),
      html("ul", {}, topics),
    );
  });
  return [
    html("p", { class: "hint" }, t("report.help.why")),
    html("ul", { class: "report-pupils" }, items),
  ];
}

/** @param {Question[]} questions */
function questionTable(questions) {
  const headings = ["number", "question", "missed", "wrong", "next-time"].map((column) =>
    html("th", { scope: "col" }, t(`report.column.${column}`)),
  );
  return html(
    "table",
    { class: "report-questions" },
    html("thead", {}, html("tr", {}, headings)),
    html("tbody", {}, questions.map(questionRow)),
  );
}

/**
 * @param {Question} question
 * @param {number} place
 */
function questionRow(question, place) {
  const { answer, answer_picture, asked, missed, wrong, retried, learned } = question;
  const bar = html("span", { class: "share", style: { "--share": `${(100 * missed) / asked}%` } });
  const given = wrong.map(({ given, count, picture }) =>
    html("li", {}, asChoice(given || t("report.spoken"), picture), count > 1 && ` (${count}×)`),
  );
  // A phone has no room for columns, so each cell there says what it is.
  /** @type {(column: string, content: Child) => HTMLElement} */
  const cell = (column, content) =>
    html("td", { "data-label": withColon(t(`report.column.${column}`)) }, content);
  return html(
    "tr",
    {},
    html("td", {}, place + 1),
    html(
      "th",
      { scope: "row" },
      asAsked(question),
      html("small", {}, asChoice(answer, answer_picture)),
    ),
    cell("missed", [t("report.of", { part: missed, whole: asked }), bar]),
    cell("wrong", given.length > 0 && html("ul", {}, given)),
    cell("next-time", retried > 0 && t("report.of", { part: learned, whole: retried })),
  );
}

/** @param {Question} question */
function asAsked({ text, picture }) {
  return [asWritten(text), picture && html("span", { class: "shown" }, labelledDrawing(picture))];
}

/**
 * @param {string} words
 * @param {string | null} picture
 */
function asChoice(words, picture) {
  return html("span", { class: "choice" }, picture && drawing(picture), asWritten(words));
}

/** @param {string} text */
function asWritten(text) {
  return html("bdi", { translate: "no" }, text);
}
