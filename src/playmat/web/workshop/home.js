// The workshop's first page: what the device remembers, and the ways to bring something new.

import { request } from "../shell/api.js";
import { coverOf, titleOf } from "../shell/catalogue.js";
import { saveFile } from "../shell/files.js";
import { confirm } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { language, t } from "../shell/ui/texts.js";
import { button, iconButton, nameTag } from "../shell/ui/widgets.js";
import { exchangeCopies } from "./copies.js";
import { boardPicture, editionPage } from "./edition.js";
import { draftOf, emptyEntry, newDraft } from "./editor/drafts.js";
import { editionPicker, pasteBox, pastedReader, questionsPicker } from "./pickers.js";
import { allDrafts, allKept, dropDraft, forget } from "./saved.js";

/** @import { Draft, Kept, Page, Workshop } from "./types.js" */

/**
 * @param {Workshop} workshop
 * @returns {Page}
 */
export function homePage(workshop) {
  const drafts = allDrafts().map((draft) => draftItem(workshop, draft));
  const kept = allKept().map((item) => keptItem(workshop, item));
  const lists = [list(t("workshop.drafts"), drafts), list(t("workshop.kept"), kept)];
  const body = [...lists, questionsCard(workshop), boardCard(workshop)];
  return { title: t("setup.make-own"), body, isHome: true };
}

/** @param {Workshop} workshop */
function questionsCard(workshop) {
  const template = `ui/questions/template?language=${language()}`;
  const type = () =>
    workshop.edit({ ...newDraft(t("workshop.pasted-name")), entries: [emptyEntry()] });
  return html(
    "section",
    { class: "ws-card" },
    html("h3", {}, workshop.pictures.picture?.("question"), t("workshop.questions.title")),
    html("p", {}, t("workshop.questions.how")),
    exampleTable(),
    html(
      "div",
      { class: "ws-buttons" },
      questionsPicker(workshop),
      download(workshop, "questions-template", template),
      button("type-questions", t("workshop.type"), type, { icon: "pencil" }),
    ),
    pasteBox(workshop, t("workshop.paste")),
    pastedReader(workshop),
  );
}

function exampleTable() {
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
    html(
      "h3",
      {},
      html("span", { "aria-hidden": true }, coverOf(workshop.game).cover()),
      t("workshop.board.title"),
    ),
    html("p", {}, t("workshop.board.how")),
    html(
      "div",
      { class: "ws-buttons" },
      editionPicker(workshop),
      download(workshop, "edition-template", `ui/edition/template?game=${workshop.game}`),
    ),
  );
}

/**
 * @param {Workshop} workshop
 * @param {string} key
 * @param {string} path
 */
function download(workshop, key, path) {
  const name = t(`workshop.${key}.file`, { game: titleOf(workshop.game) });
  const save = async () => saveFile(await request(path, { as: "blob" }), name);
  return button(key, t(`workshop.${key}`), save, { icon: "download" });
}

/**
 * @param {string} title
 * @param {HTMLElement[]} items
 */
function list(title, items) {
  if (!items.length) return null;
  return html("section", { class: "ws-kept" }, html("h3", {}, title), html("ul", {}, items));
}

/**
 * @param {Workshop} workshop
 * @param {Draft} draft
 */
function draftItem(workshop, draft) {
  return listItem(workshop, {
    key: "draft",
    name: draft.name,
    picture: icon("pencil"),
    size: t("setup.question-count", { count: draft.entries.length }),
    open: () => workshop.edit(draft),
    remove: () => dropDraft(draft),
  });
}

/**
 * @param {Workshop} workshop
 * @param {Kept} kept
 */
function keptItem(workshop, kept) {
  const parts =
    kept.kind === "edition"
      ? {
          picture: boardPicture(workshop, kept),
          size: t("workshop.spaces", { count: kept.setup.path.length }),
          open: () => workshop.show(() => editionPage(workshop, kept)),
        }
      : {
          picture: workshop.pictures.picture?.("question"),
          size: t("setup.question-count", { count: kept.questions.length }),
          open: () => workshop.edit(draftOf(kept)),
        };
  const remove = () => forget(kept);
  return listItem(workshop, { key: "kept", name: kept.name, remove, ...parts });
}

/**
 * @param {Workshop} workshop
 * @param {{key: string, name: string, picture?: Element, size: string, open: () => void,
 *   remove: () => void}} item
 */
function listItem(workshop, { key, name, picture, size, open, remove }) {
  const ask = async () => {
    const title = t(`workshop.forget.${key}`, { name });
    if (!(await confirm({ title, yes: t("workshop.forget.yes") }))) return;
    remove();
    exchangeCopies();
    workshop.goHome();
  };
  const opener = html(
    "button",
    { class: "button", "data-key": `open-${key}`, onclick: open },
    html("span", { class: "ws-thumbnail", "aria-hidden": true }, picture),
    html("span", {}, nameTag(name), html("small", {}, size)),
  );
  const label = t("workshop.forget", { name });
  return html("li", {}, opener, iconButton(`forget-${key}`, "bin", label, ask));
}
