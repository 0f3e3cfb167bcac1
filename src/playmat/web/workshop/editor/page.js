// The editor for a set of questions: its name and languages, and a card for each question.

import { confirm } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { findByKey } from "../../shell/ui/focus.js";
import { toast } from "../../shell/ui/notes.js";
import { language, t } from "../../shell/ui/texts.js";
import { button, nameField, select, valueOf } from "../../shell/ui/widgets.js";
import { read } from "../reading.js";
import { allDrafts, dropDraft, newId, unusedName } from "../saved.js";
import { questionCard } from "./card.js";
import { download } from "./download.js";
import { asFile, emptyEntry, entryOf, filledEntries, ownWrong } from "./drafts.js";

/** @import { Draft, Editor, Entry, Page, Workshop } from "../types.js" */

// With a number after it, it still fits the room that the server leaves for a name.
const LONGEST_NAME = 54;
// A browser is slow with thousands of fields, so the cards come a few dozen at a time.
const SHOWN_AT_ONCE = 40;
// prettier-ignore
const LANGUAGES = [
  "ar", "cs", "da", "de", "el", "en", "es", "fa", "fi", "fr", "he", "hi", "hr", "hu", "it", "ja",
  "ko", "la", "nl", "no", "pl", "pt", "ro", "ru", "sv", "tr", "uk", "vi", "zh",
];

/**
 * @param {Workshop} workshop
 * @param {Draft} draft
 * @param {Pick<Editor, "notes" | "onUsed">} [ofFile]
 */
export function newEditor(workshop, draft, ofFile) {
  const editor = { workshop, draft, shown: firstOf(draft), problems: new Map(), ...ofFile };
  return () => editorPage(editor);
}

/** @param {Draft} draft */
function firstOf({ entries }) {
  return new Set(entries.slice(0, SHOWN_AT_ONCE));
}

/**
 * @param {Editor} editor
 * @returns {Page}
 */
function editorPage(editor) {
  const { draft } = editor;
  const tools = html(
    "div",
    { class: "ws-buttons" },
    button("turn-round", t("workshop.turn-round"), () => turnRound(editor), {
      icon: "again",
    }),
    button("save-file", t("workshop.save-file"), () => download(draft), { icon: "download" }),
  );
  return {
    title: t("workshop.editor"),
    body: [
      html("div", { class: "ws-notes" }, editor.notes?.()),
      settings(editor),
      tools,
      questions(editor),
    ],
    actions: button("use", t("workshop.use-questions"), () => use(editor), {
      icon: "check",
      kind: "primary",
    }),
    insteadOfClosing: () => close(editor),
  };
}

/** @param {Editor} editor */
function settings(editor) {
  const { workshop, draft } = editor;
  const name = nameField({
    value: shortened(draft.name),
    "data-key": "set-name",
    oninput(/** @type {Event} */ event) {
      draft.name = valueOf(event);
      workshop.save(draft);
    },
  });
  return html(
    "div",
    { class: "ws-settings" },
    html("label", { class: "ws-label" }, t("workshop.name"), name),
    languageChoice(editor, "text"),
    languageChoice(editor, "choices"),
  );
}

/**
 * @param {Editor} editor
 * @param {"text" | "choices"} side
 */
function languageChoice({ workshop, draft }, side) {
  const chosen = draft.languages[side] ?? "";
  const names = new Intl.DisplayNames([language()], { type: "language" });
  const options = [...new Set([...LANGUAGES, chosen || "en"])]
    .map((code) => ({ value: code, label: names.of(code) ?? code }))
    .sort((one, other) => one.label.localeCompare(other.label, language()));
  options.unshift({ value: "", label: t("workshop.language.none") });
  const choice = select(`language-${side}`, options, chosen, (code) => {
    draft.languages[side] = code || undefined;
    workshop.save(draft);
  });
  return html("label", { class: "ws-label" }, t(`workshop.language.${side}`), choice);
}

/** @param {Editor} editor */
function questions(editor) {
  const { entries } = editor.draft;
  const cards = entries.map(
    (entry, at) => editor.shown.has(entry) && questionCard({ editor, entry, number: at + 1 }),
  );
  const hidden = entries.filter((entry) => !editor.shown.has(entry));
  const more = t("workshop.show-more", { count: hidden.length });
  const add = () => {
    entries.push(emptyEntry());
    goTo(editor, entries.slice(-1));
  };
  return html(
    "section",
    { class: "ws-questions" },
    html("p", { class: "problem", role: "alert" }, editor.complaint),
    entries.some(({ borrowed }) => borrowed) &&
      html("p", { class: "hint" }, t("workshop.borrowed.why")),
    // What is typed while the server checks would be missing from its answer.
    html("ol", { inert: editor.isChecking }, cards),
    html(
      "div",
      { class: "ws-buttons" },
      hidden.length > 0 && button("show-more", more, () => goTo(editor, hidden)),
      button("add-question", t("workshop.add"), add, { icon: "plus" }),
    ),
  );
}

/**
 * Shows the cards of the first few of these entries, and puts the focus on the first.
 * @param {Editor} editor
 * @param {Entry[]} entries
 */
function goTo({ workshop, draft, shown }, entries) {
  for (const entry of entries.slice(0, SHOWN_AT_ONCE)) shown.add(entry);
  workshop.draw();
  findByKey(workshop.dialog.body, `text-${draft.entries.indexOf(entries[0]) + 1}`)?.focus();
}

/**
 * Lets the server check these entries, and shows their problems on the cards.
 * @param {Editor} editor
 * @param {Entry[]} entries As they are sent, one for each of the draft's filled ones.
 */
async function check(editor, entries) {
  const { workshop, draft } = editor;
  const filled = filledEntries(draft);
  const setChecking = (/** @type {boolean} */ isChecking) => {
    editor.isChecking = isChecking;
    workshop.draw();
  };
  setChecking(true);
  const options = { encoding: "utf-8", voices: draft.languages };
  const reading = await read(asFile(entries), options).finally(() => setChecking(false));

  const general = [];
  editor.problems.clear();
  for (const { key, row, values } of reading.problems) {
    const text = t(key === "workshop.problem.too-long" ? "workshop.too-long" : key, values);
    const entry = row ? filled[row - 1] : undefined;
    if (entry) editor.problems.set(entry, [...(editor.problems.get(entry) ?? []), text]);
    else general.push(text);
  }
  editor.complaint = general.join(" ");
  if (!reading.problems.length) return reading.questions;
  goTo(editor, [...editor.problems.keys()]);
  workshop.dialog.body.querySelector("[role=alert]:not(:empty)")?.scrollIntoView();
  return null;
}

/** @param {Editor} editor */
async function turnRound(editor) {
  const { workshop, draft } = editor;
  const filled = filledEntries(draft);
  if (filled.some((entry) => ownWrong(entry).length > 0)) {
    const question = { title: t("workshop.turn-round.ask"), yes: t("workshop.turn-round.yes") };
    if (!(await confirm(question))) return;
  }
  const turned = filled.map(({ text, answer, easy }) => ({
    ...emptyEntry(),
    text: answer,
    answer: text,
    easy,
  }));
  const checked = await check(editor, turned);
  if (!checked) return;
  draft.languages = { text: draft.languages.choices, choices: draft.languages.text };
  draft.entries = checked.map(entryOf);
  draft.edited = true;
  editor.shown = firstOf(draft);
  workshop.save(draft);
  workshop.draw();
  toast(t("workshop.turned"));
}

/** @param {Editor} editor */
async function use(editor) {
  const { workshop, draft } = editor;
  const checked = await check(editor, filledEntries(draft));
  if (!checked) return;
  const questions = checked.map(({ text, choices, answer, borrowed, ordered, also, easy }) => ({
    text,
    choices,
    answer,
    borrowed,
    ...(ordered && { ordered }),
    ...(also && { also }),
    ...(easy && { easy }),
  }));
  const { former, board, languages } = draft;
  const name = unusedName("questions", shortened(draft.name) || t("workshop.pasted-name"), former);
  const set = { name, questions, languages, board };
  if (!workshop.finish({ id: newId(), kind: "questions", ...set }, former)) return;
  dropDraft(draft);
  editor.onUsed?.();
}

/**
 * The next game would have other questions than those in the editor, so the teacher is asked.
 * @param {Editor} editor
 */
async function close(editor) {
  const { workshop, draft } = editor;
  const isUnchanged =
    draft.former && !draft.edited && !allDrafts().some(({ id }) => id === draft.id);
  if (isUnchanged || filledEntries(draft).length === 0) return workshop.dialog.close();
  workshop.save(draft);
  const question = {
    title: t("workshop.close.ask"),
    text: t("workshop.close.why"),
    yes: t("workshop.use-questions"),
    no: t("workshop.close.later"),
  };
  if (await confirm(question)) await use(editor);
  else workshop.dialog.close();
}

/** @param {string} name */
function shortened(name) {
  return [...name.trim()].slice(0, LONGEST_NAME).join("");
}
