// What the reader decided about a file, and the controls to decide otherwise.

import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";

/** @typedef {import("./types.js").Workshop} Workshop */
/** @typedef {import("./types.js").Source} Source */
/** @typedef {import("./types.js").Reading} Reading */

/**
 * @param {Workshop} workshop
 * @param {Source} source
 * @param {Reading} reading
 */
export function readingNotes(workshop, source, reading) {
  const told = reading.notes
    .filter(({ code }) => code !== "other-sheets" && code !== "first-row")
    .map(({ code, row, values }) => t(`workshop.note.${code}`, { ...values, row: row ?? "" }));
  return html(
    "div",
    { class: "ws-notes" },
    reading.sheets.length > 1 && sheetChoice(workshop, source, reading),
    headingsChoice(workshop, source, reading),
    told.length > 0 && html("p", { class: "hint" }, told.join(" ")),
  );
}

/**
 * @param {Workshop} workshop
 * @param {Source} source
 * @param {Reading} reading
 */
function sheetChoice(workshop, source, reading) {
  const options = reading.sheets.map((name) =>
    html("option", { value: name, selected: name === reading.sheet }, name),
  );
  const onchange = () =>
    workshop.readQuestions({ ...source, sheet: select.value, skipFirstRow: false });
  const select = html("select", { class: "field", "data-key": "reading-sheet", onchange }, options);
  return html("label", { class: "ws-label" }, t("workshop.sheet"), select);
}

/**
 * @param {Workshop} workshop
 * @param {Source} source
 * @param {Reading} reading
 */
function headingsChoice(workshop, source, reading) {
  const { skipFirstRow = false } = source;
  if (!skipFirstRow && !reading.notes.some(({ code }) => code === "first-row")) return null;
  const box = html("input", {
    type: "checkbox",
    checked: skipFirstRow,
    "data-key": "reading-headings",
    onchange: () => workshop.readQuestions({ ...source, skipFirstRow: !skipFirstRow }),
  });
  return html("label", { class: "ws-check" }, box, t("workshop.skip-first-row"));
}
