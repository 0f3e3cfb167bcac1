// Saves a set of questions as a CSV file, which a spreadsheet opens and the reader reads again.

import { html } from "../../shell/ui/dom.js";
import { language, t } from "../../shell/ui/texts.js";
import { filledEntries, MOST_WRONG, ownWrong } from "./drafts.js";

// A spreadsheet would run these as a formula, or turn them into a number or a date.
const NOT_PLAIN_TEXT = /^\s*[=+\-@]|^[\d\s.,:/%-]+$/;
const WHOLE_NUMBER = /^[1-9]\d{0,8}$/;
// The browser needs the file's address for a moment after the tap.
const KEPT_FOR = 60_000;

/** @param {import("../types.js").Draft} draft */
export function download(draft) {
  const { text, choices } = draft.languages;
  const places = [...Array(MOST_WRONG).keys()];
  const [question, answer, wrong, easy] = t("workshop.file-headings").split("|");
  const headings = [
    text ? `${question} [${text}]` : question,
    choices ? `${answer} [${choices}]` : answer,
    ...places.map((place) => `${wrong} ${place + 1}`),
    easy,
  ];
  const rows = filledEntries(draft).map((entry) => [
    entry.text,
    entry.answer,
    ...places.map((place) => ownWrong(entry)[place] ?? ""),
    entry.easy ? "x" : "",
  ]);
  // Excel expects semicolons where numbers have a decimal comma, and a mark before UTF-8.
  const separator = (0.5).toLocaleString(language()).includes(",") ? ";" : ",";
  const lines = [headings, ...rows].map((cells) => `${cells.map(cell).join(separator)}\r\n`);
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  html("a", { href, download: `${draft.name.trim() || t("workshop.pasted-name")}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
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
