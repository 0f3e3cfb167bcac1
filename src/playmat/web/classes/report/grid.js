// Pupils by questions. A column has its question's number, and a cell has a mark for each try.

import { inWords } from "../../games/topdog/art/question-pictures.js";
import { html } from "../../shell/ui/dom.js";
import { listed, t } from "../../shell/ui/texts.js";

/** @import { Report, ReportedQuestion, Try } from "../types.js" */

// This many fit across a sheet of paper. Further questions get a further grid.
const MOST_COLUMNS = 20;

/** @param {Report} report */
export function answerGrids(report) {
  const count = report.questions.length;
  const width = Math.ceil(count / Math.ceil(count / MOST_COLUMNS));
  const places = [...report.questions.keys()];
  const grids = places
    .filter((place) => place % width === 0)
    .map((first) => grid(report, places.slice(first, first + width)));
  return [html("p", { class: "hint" }, t("report.grid.how")), ...grids];
}

/**
 * @param {Report} report
 * @param {number[]} columns Places among the report's questions.
 */
function grid({ pupils, questions }, columns) {
  const headings = columns.map((place) =>
    html("th", { scope: "col", title: titleOf(questions[place]) }, place + 1),
  );
  // The first grid has everybody, and a later one only those with a mark in it.
  const shown = pupils.filter(
    ({ answers }) => columns[0] === 0 || answers.some(({ question }) => columns.includes(question)),
  );
  const rows = shown.map(({ name, asked, right, answers }) => {
    const tries = new Map(answers.map((answer) => [answer.question, answer.tries]));
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, html("bdi", { translate: "no" }, name)),
      html("td", {}, asked > 0 ? t("report.of", { part: right, whole: asked }) : "–"),
      columns.map((place) => cell(tries.get(place))),
    );
  });
  const range = t("report.grid.range", {
    first: columns[0] + 1,
    last: columns[0] + columns.length,
  });
  const head = html(
    "tr",
    {},
    html("th", { scope: "col" }, t("report.column.pupil")),
    html("th", { scope: "col" }, t("report.column.right")),
    headings,
  );
  return html(
    "div",
    { class: "report-grid", role: "group", "aria-label": range, tabindex: 0 },
    html("table", {}, html("thead", {}, head), html("tbody", {}, rows)),
  );
}

/** @param {ReportedQuestion} question */
function titleOf({ text, picture }) {
  return picture ? `${text} (${inWords(picture)})` : text;
}

/** @param {Try[] | undefined} tries */
function cell(tries) {
  if (!tries) return html("td");
  const words = listed(tries.map(describe));
  const marks = tries.map(({ right }) => (right ? "✓" : "✗")).join("\u200b");
  return html(
    "td",
    { class: outcome(tries), title: words },
    html("span", { role: "img", "aria-label": words }, marks),
  );
}

/** @param {Try[]} tries */
function outcome(tries) {
  if (tries.every(({ right }) => right)) return "known";
  return tries.at(-1)?.right ? "learned" : "not-yet";
}

/** @param {Try} attempt */
function describe({ given, right }) {
  if (right) return t("report.try.right");
  return t("report.try.wrong", { given: given || t("report.spoken") });
}
