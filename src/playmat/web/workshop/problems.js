// The pages between handing over a file and playing it: waiting, and what must be mended.

import { reason, Refusal } from "../shell/api.js";
import { html } from "../shell/ui/dom.js";
import { t, withColon } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { editionPicker, pasteBox, pastedReader, questionsPicker } from "./pickers.js";
import { problemOf, readingControls, rolesOf } from "./reading.js";

/** @import { Message, Page, Reading, Source, Workshop } from "./types.js" */

const QUOTED_LENGTH = 60;

/**
 * @param {Workshop} workshop
 * @param {string} title
 * @returns {Page}
 */
export function waitingPage(workshop, title) {
  const body = html("div", { class: "ws-waiting" }, workshop.pictures.picture?.("question"));
  return { title, body };
}

/**
 * @param {Workshop} workshop
 * @param {Source} source
 * @param {Reading} reading
 * @returns {Page}
 */
export function problemsPage(workshop, source, reading) {
  if (reading.problems[0].key.includes(".unclear-")) return askingPage(workshop, source, reading);
  const isPasted = source.pasted !== undefined;
  // The box for pasting shows no line numbers. A quoted cell may span lines, and so shift them.
  const lines = source.pasted?.includes('"') ? [] : (source.pasted?.split("\n") ?? []);
  const items = reading.problems.map(({ key, row, values }) =>
    html(
      "li",
      {},
      row && html("span", { class: "ws-row" }, t("workshop.row", { row })),
      html(
        "span",
        {},
        t(key, values),
        row && lines[row - 1] && [" ", html("q", {}, lines[row - 1].slice(0, QUOTED_LENGTH))],
      ),
    ),
  );
  const body = [
    html("div", { class: "ws-notes" }, readingControls(workshop, source, reading)),
    html("ul", { class: "ws-problems" }, items),
    isPasted
      ? pasteBox(workshop, t("workshop.mend-pasted"))
      : html("p", {}, t("workshop.mend-file")),
  ];
  const again = isPasted
    ? pastedReader(workshop, "primary")
    : questionsPicker(workshop, t("workshop.choose-again"));
  const title = t("workshop.problems", { count: items.length });
  return { title, body, actions: again };
}

/**
 * Nothing is wrong with the file, but it can be read in more than one way.
 * @param {Workshop} workshop
 * @param {Source} source
 * @param {Reading} reading
 * @returns {Page}
 */
function askingPage(workshop, source, reading) {
  const [{ key, values }] = reading.problems;
  const columns =
    reading.grid && problemOf(reading, "unclear-columns") ? rolesOf(reading.grid) : {};
  const roles = Object.values(columns);
  const isWhole = ["question", "answer"].every(
    (side) => roles.filter((role) => role === side).length === 1,
  );
  const agree = () =>
    workshop.readQuestions({ ...source, options: { ...source.options, columns } });
  return {
    title: t("workshop.asking"),
    body: [
      html("p", {}, t(key, values)),
      html("div", { class: "ws-notes" }, readingControls(workshop, source, reading)),
    ],
    actions:
      isWhole && button("agree", t("workshop.agree"), agree, { icon: "check", kind: "primary" }),
  };
}

/**
 * @param {Workshop} workshop
 * @param {unknown} error
 * @returns {Page}
 */
export function refusalPage(workshop, error) {
  const items = error instanceof Refusal ? mistakesIn(error.body) : undefined;
  if (!items) {
    const body = html("p", { class: "problem" }, reason(error));
    return { title: t("workshop.refused"), body };
  }
  return {
    title: t("workshop.problems", { count: items.length }),
    body: [html("ul", { class: "ws-problems" }, items), html("p", {}, t("workshop.mend-file"))],
    actions: editionPicker(workshop, t("workshop.choose-again")),
  };
}

/**
 * @param {object} refusal
 * @param {string} refusal.error
 * @param {Message[]} [refusal.mistakes]
 * @param {string[]} [refusal.problems] In English, for a file that is neither TOML nor JSON.
 */
function mistakesIn({ mistakes, problems }) {
  if (!mistakes) {
    return problems?.map((problem) =>
      html("li", {}, t("workshop.unreadable"), " ", html("span", { lang: "en" }, problem)),
    );
  }
  return mistakes.map(({ place, key, values }) =>
    html("li", {}, place && `${withColon(place)} `, t(key, values)),
  );
}
