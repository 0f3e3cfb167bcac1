// Saves a set of questions as a CSV file, which a spreadsheet opens and the reader reads again.

import { saveFile } from "../../shell/files.js";
import { language, t } from "../../shell/ui/texts.js";
import { WRONG_PLACES, filledEntries, inOrder, ownWrong } from "./drafts.js";

// A spreadsheet would run these as a formula, or turn them into a number or a date.
const NOT_PLAIN_TEXT = /^\s*[=+\-@]|^[\d\s.,:/%-]+$/;
const WHOLE_NUMBER = /^[1-9]\d{0,8}$/;

/** @param {import("../types.js").Draft} draft */
export function download(draft) {
  const { text, choices } = draft.languages;
  const entries = filledEntries(draft);
  const [question, answer, wrong, easy, also] = t("workshop.file-headings").split("|");
  const hasAlso = entries.some((entry) => entry.also);
  const headings = [
    text ? `${question} [${text}]` : question,
    choices ? `${answer} [${choices}]` : answer,
    ...WRONG_PLACES.map((place) => `${wrong} ${place + 1}`),
    easy,
    ...(hasAlso ? [also] : []),
  ];
  const rows = entries.map((entry) => {
    const [right, ...others] = answerFirst(entry);
    return [
      entry.text,
      right,
      ...WRONG_PLACES.map((place) => others[place] ?? ""),
      entry.easy ? "x" : "",
      ...(hasAlso ? [entry.also ?? ""] : []),
    ];
  });
  // Excel expects semicolons where numbers have a decimal comma, and a mark before UTF-8.
  const separator = (0.5).toLocaleString(language()).includes(",") ? ";" : ",";
  const lines = [headings, ...rows].map((cells) => `${cells.map(cell).join(separator)}\r\n`);
  const name = `${draft.name.trim() || t("workshop.pasted-name")}.csv`;
  return saveFile(new Blob(["\ufeff", ...lines], { type: "text/csv" }), name);
}

/**
 * Gives the answer and then the wrong choices. Where their order matters, letters keep it.
 * @param {import("../types.js").Entry} entry
 */
function answerFirst(entry) {
  if (entry.place === undefined) return [entry.answer, ...ownWrong(entry)];
  const { choices, answer } = inOrder(entry);
  const lettered = choices.map((choice, place) => `${"ABCD"[place]}) ${choice}`);
  return [...lettered.splice(answer, 1), ...lettered];
}

/** @param {string} text */
function cell(text) {
  const needsGuard = NOT_PLAIN_TEXT.test(text) && !WHOLE_NUMBER.test(text);
  return quoted(needsGuard ? `=${quoted(text)}` : text);
}

/** @param {string} text */
function quoted(text) {
  return `"${text.replaceAll('"', '""')}"`;
}
