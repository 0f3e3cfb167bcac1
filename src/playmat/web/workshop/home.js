// The workshop's first page: what the device remembers, and the ways to bring something new.

import { picture } from "../games/topdog/art.js";
import { confirm } from "../shell/ui/dialogs.js";
import { html, ROOT } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { language, t } from "../shell/ui/texts.js";
import { iconButton, nameTag } from "../shell/ui/widgets.js";
import { boardPicture, thumbnail } from "./boards.js";
import { allKept, forget } from "./saved-editions.js";
import { editionPicker, pasteBox, pastedReader, sheetPicker } from "./pickers.js";

/** @typedef {import("./types.js").Workshop} Workshop */

/**
 * @param {Workshop} workshop
 * @returns {import("./types.js").Page}
 */
export function homePage(workshop) {
  const body = [keptList(workshop), questionsCard(workshop), boardCard(workshop)];
  return { title: t("workshop.title"), body };
}

/** @param {Workshop} workshop */
function questionsCard(workshop) {
  const template = `ui/questions/template?language=${language()}`;
  return html(
    "section",
    { class: "ws-card" },
    html("h3", {}, picture("question"), t("workshop.questions.title")),
    html("p", {}, t("workshop.questions.how")),
    exampleSheet(),
    html(
      "div",
      { class: "ws-buttons" },
      sheetPicker(workshop),
      download("sheet-template", template),
    ),
    pasteBox(workshop, t("workshop.paste")),
    pastedReader(workshop),
  );
}

function exampleSheet() {
  const [headings, ...rows] = ["headings", "quiz", "vocabulary"].map((row) =>
    t(`workshop.example.${row}`).split("|"),
  );
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const row = (tag, cells) =>
    html(
      "tr",
      {},
      cells.map((cell) => html(tag, {}, cell)),
    );
  return html(
    "table",
    { class: "ws-example", "aria-label": t("workshop.example") },
    row("th", headings),
    rows.map((cells) => row("td", cells)),
  );
}

/** @param {Workshop} workshop */
function boardCard(workshop) {
  return html(
    "section",
    { class: "ws-card" },
    html("h3", {}, picture("paw"), t("workshop.board.title")),
    html("p", {}, t("workshop.board.how")),
    html(
      "div",
      { class: "ws-buttons" },
      editionPicker(workshop),
      download("edition-template", "ui/edition/template"),
    ),
  );
}

/**
 * @param {string} key
 * @param {string} path
 */
function download(key, path) {
  const link = { href: new URL(path, ROOT), download: t(`workshop.${key}.file`) };
  const attributes = { class: "button", "data-key": key, ...link };
  return html("a", attributes, icon("download"), t(`workshop.${key}`));
}

/** @param {Workshop} workshop */
function keptList(workshop) {
  const items = allKept().map((kept) => keptItem(workshop, kept));
  if (!items.length) return null;
  return html(
    "section",
    { class: "ws-kept" },
    html("h3", {}, t("workshop.kept")),
    html("ul", {}, items),
  );
}

/**
 * @param {Workshop} workshop
 * @param {import("./types.js").Kept} kept
 */
function keptItem(workshop, kept) {
  const [sign, size] =
    kept.kind === "edition"
      ? [boardPicture(kept.setup), t("workshop.spaces", { count: kept.setup.path.length })]
      : [picture("question"), t("workshop.questions", { count: kept.questions.length })];
  const remove = async () => {
    const title = t("workshop.forget.ask", { name: kept.name });
    if (!(await confirm({ title, yes: t("workshop.forget.yes") }))) return;
    forget(kept);
    workshop.goHome();
  };
  const opener = html(
    "button",
    { class: "button", "data-key": "open-kept", onclick: () => workshop.open(kept) },
    thumbnail(sign),
    html("span", {}, nameTag(kept.name), html("small", {}, size)),
  );
  const label = t("workshop.forget", { name: kept.name });
  return html("li", {}, opener, iconButton("forget", "bin", label, remove));
}
