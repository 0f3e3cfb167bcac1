// Sends a file to the server's reader, shows how it was read, and lets the teacher decide otherwise.

import { Refusal, request } from "../shell/api.js";
import { html } from "../shell/ui/dom.js";
import { language, t, withColon } from "../shell/ui/texts.js";
import { button, select } from "../shell/ui/widgets.js";

/** @import { Column, Grid, Message, Options, Reading, Source, Workshop } from "./types.js" */

/** @typedef {(changes: Options) => void} Reread */

const MB = 2 ** 20;
const LARGEST_FILE = 20;
const ROLES = ["question", "answer", "wrong", "choice", "also", "easy", "media", "unused"];
const KEYS = ["text", "letter", "position", "index", "separate"];
// prettier-ignore
const ENCODINGS = [
  "utf-8", "cp1252", "mac-roman", "cp1250", "cp1257", "cp1251", "cp1253", "cp1254", "cp1255",
  "cp1256", "cp932", "cp949", "gb18030", "cp950",
];
// The grid and the controls around it show these notes.
const SHOWN_BY_CONTROLS = /other-sheets|first-row|code-page/;
// With one of these notes the grid is open, since the teacher may have meant something else.
const WORTH_A_LOOK = /first-row|heading-row|other-column|taken-as|row-for-each/;

/**
 * A server that refuses a large file in mid-upload looks like a lost connection, so ask here first.
 * @param {string} path
 * @param {Blob} file
 * @param {number} limit In MB.
 */
export async function upload(path, file, limit) {
  if (file.size > limit * MB) {
    const message = t("workshop.problem.too-large", { limit });
    throw new Refusal({ error: "file-too-large", message });
  }
  return request(path, { body: file });
}

/**
 * @param {Blob} file
 * @param {Options} options
 * @returns {Promise<Reading>}
 */
export function read(file, options) {
  const written = JSON.stringify({ ...options, language: language() });
  return upload(`ui/questions?${new URLSearchParams({ options: written })}`, file, LARGEST_FILE);
}

/**
 * @param {Workshop} workshop
 * @param {Source} source
 * @param {Reading} reading
 */
export function readingControls(workshop, source, reading) {
  /** @type {Reread} */
  const reread = (changes) =>
    workshop.readQuestions({ ...source, options: { ...source.options, ...changes } });
  const told = reading.notes.filter(({ key }) => !SHOWN_BY_CONTROLS.test(key)).map(withRow);
  const isOpen =
    reading.problems.length > 0 ||
    reading.notes.some(({ key }) => WORTH_A_LOOK.test(key)) ||
    ["columns", "heading", "key"].some((option) => option in source.options);
  const { grid } = reading;
  const mayBeText = problemOf(reading, "unknown-kind") || source.options.encoding;
  return [
    reading.left_out.length > 0 && leftOut(reading.left_out),
    reading.sheets.length > 1 && sheetChoice(reading, reread),
    source.pasted === undefined &&
      (reading.code_page || mayBeText) &&
      encodingChoice(reading.code_page ?? source.options.encoding, reread),
    separatorChoice(reading, reread),
    grid &&
      html(
        "details",
        { open: isOpen },
        html("summary", { "data-key": "reading-grid" }, t("workshop.grid")),
        html("div", { class: "ws-grid" }, gridTable(grid, reread)),
        grid.heading !== null && headingChoice(grid.heading, reread),
        (reading.key || problemOf(reading, "unclear-key")) && keyChoice(reading.key, reread),
      ),
    told.length > 0 && html("p", { class: "hint ws-told", tabindex: 0 }, told.join(" ")),
  ];
}

/**
 * @param {Reading} reading
 * @param {string} code
 */
export function problemOf({ problems }, code) {
  return problems.find(({ key }) => key === `workshop.problem.${code}`);
}

/** @param {Message} message */
function withRow({ key, values, row }) {
  return row ? `${withColon(t("workshop.row", { row }))} ${t(key, values)}` : t(key, values);
}

/**
 * Names the questions that won't be asked, apart from the notes, which cost none.
 * @param {Message[]} messages
 */
function leftOut(messages) {
  const items = messages.map((message) => html("li", {}, withRow(message)));
  return html(
    "section",
    { class: "ws-left-out" },
    html("h3", {}, t("workshop.left-out", { count: messages.length })),
    html("ul", { tabindex: 0 }, items),
  );
}

/**
 * Gives each column's role, as the reader takes it.
 * @param {Grid} grid
 */
export function rolesOf({ columns }) {
  return Object.fromEntries(columns.map(({ letter, role }) => [`$${letter}`, role]));
}

/**
 * @param {Grid} grid
 * @param {Reread} reread
 */
function gridTable(grid, reread) {
  const heads = grid.columns.map((column) =>
    html("th", { scope: "col" }, roleChoice(grid, column, reread)),
  );
  const rows = grid.rows.map((number, at) =>
    html(
      "tr",
      { class: grid.heading && at === 0 ? "ws-headings" : null },
      html("th", { scope: "row" }, number),
      grid.columns.map(({ role, cells }) =>
        html("td", { class: `ws-role-${role}`, dir: "auto", translate: "no" }, cells[at]),
      ),
    ),
  );
  return html("table", {}, html("tr", {}, html("td", {}), heads), rows);
}

/**
 * @param {Grid} grid
 * @param {Column} column
 * @param {Reread} reread
 */
function roleChoice(grid, { letter, role }, reread) {
  const options = ROLES.map((value) => ({ value, label: t(`workshop.role.${value}`) }));
  const shown = ROLES.includes(role) ? role : "unused";
  const choice = select(`reading-column-${letter}`, options, shown, (wanted) => {
    const columns = rolesOf(grid);
    // Only one column is asked and one answers, so the one that did gives way.
    const sides = ["question", "answer"];
    const former = Object.keys(columns).find((name) => columns[name] === wanted);
    if (former && sides.includes(wanted)) columns[former] = sides.includes(role) ? role : "unused";
    reread({ columns: { ...columns, [`$${letter}`]: wanted }, key: undefined });
  });
  return html("label", {}, t("workshop.column", { letter }), choice);
}

/**
 * @param {boolean} heading
 * @param {Reread} reread
 */
function headingChoice(heading, reread) {
  const box = html("input", {
    type: "checkbox",
    checked: heading,
    "data-key": "reading-headings",
    onchange: () => reread({ heading: !heading }),
  });
  return html("label", { class: "ws-check" }, box, t("workshop.first-row-is-heading"));
}

/**
 * @param {string | null} chosen
 * @param {Reread} reread
 */
function keyChoice(chosen, reread) {
  const options = KEYS.map((value) => ({ value, label: t(`workshop.key.${value}`) }));
  if (!chosen) options.unshift({ value: "", label: "?" });
  const choice = select("reading-key", options, chosen ?? "", (key) => reread({ key }));
  return html("label", { class: "ws-label" }, t("workshop.key"), choice);
}

/**
 * @param {Reading} reading
 * @param {Reread} reread
 */
function sheetChoice({ sheets, sheet }, reread) {
  const options = sheets.map((name) => ({ value: name, label: name }));
  const choice = select("reading-sheet", options, sheet, (name) =>
    reread({ sheet: name, columns: undefined, heading: undefined, key: undefined }),
  );
  return html("label", { class: "ws-label" }, t("workshop.sheet"), choice);
}

/**
 * @param {string | undefined} chosen
 * @param {Reread} reread
 */
function encodingChoice(chosen, reread) {
  const options = ENCODINGS.map((value) => ({ value, label: t(`workshop.encoding.${value}`) }));
  // What was detected may be none of these.
  const shown = ENCODINGS.find((encoding) => encoding === chosen) ?? "";
  if (!shown) options.unshift({ value: "", label: chosen ?? "?" });
  const choice = select("reading-encoding", options, shown, (encoding) => reread({ encoding }));
  return html("label", { class: "ws-label" }, t("workshop.encoding"), choice);
}

/**
 * @param {Reading} reading
 * @param {Reread} reread
 */
function separatorChoice(reading, reread) {
  const unclear = problemOf(reading, "unclear-separator");
  if (!unclear) return null;
  const buttons = Object.entries(unclear.values).map(([key, sign]) =>
    button(`separator-${key}`, t("workshop.separator", { sign }), () =>
      reread({ separator: String(sign) }),
    ),
  );
  return html("div", { class: "ws-buttons" }, buttons);
}
