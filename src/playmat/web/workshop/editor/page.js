// The editor for a set of questions: its name and languages, and a card for each question.

import { confirm } from "../../shell/ui/dialogs.js";
import { fill, html } from "../../shell/ui/dom.js";
import { findByKey } from "../../shell/ui/focus.js";
import { toast } from "../../shell/ui/notes.js";
import { language, t } from "../../shell/ui/texts.js";
import { button, nameField, select } from "../../shell/ui/widgets.js";
import { backButton } from "../controls.js";
import { read } from "../reading.js";
import { unusedName } from "../saved.js";
import { questionCard, rewrite } from "./card.js";
import { download } from "./download.js";
import { asFile, dropDraft, emptyEntry, entryOf, filledEntries, ownWrong } from "./drafts.js";

/** @typedef {import("../types.js").Entry} Entry */

// With a number after it, it still fits the room that the server leaves for a name.
const LONGEST_NAME = 54;
const SHOWN_AT_ONCE = 40;
// prettier-ignore
const LANGUAGES = [
  "ar", "cs", "da", "de", "el", "en", "es", "fa", "fi", "fr", "he", "hi", "hr", "hu", "it", "ja",
  "ko", "la", "nl", "no", "pl", "pt", "ro", "ru", "sv", "tr", "uk", "vi", "zh",
];

export class Editor {
  #workshop;
  #draft;
  #list = html("ol", {});
  #below = html("div", { class: "ws-buttons" });
  #settings = html("div", { class: "ws-settings" });
  #complaint = html("p", { class: "problem", role: "alert" });
  #hint = html("p", { class: "hint" }, t("workshop.borrowed.why"));
  /** @type {Set<Entry>} */
  #shown = new Set();
  /** @type {Map<Entry, string[]>} */
  #problems = new Map();

  /**
   * @param {import("../types.js").Workshop} workshop
   * @param {import("../types.js").Draft} draft
   */
  constructor(workshop, draft) {
    this.#workshop = workshop;
    this.#draft = draft;
    this.#drawSettings();
    this.#showMore();
  }

  /**
   * @param {import("../types.js").Child} [notes] On how its file was read.
   * @returns {import("../types.js").Page}
   */
  page(notes) {
    const tools = html(
      "div",
      { class: "ws-buttons" },
      button("turn-round", t("workshop.turn-round"), () => this.#turnRound(), { icon: "again" }),
      button("save-file", t("workshop.save-file"), () => download(this.#draft), {
        icon: "download",
      }),
    );
    const questions = [this.#complaint, this.#hint, this.#list, this.#below];
    const use = () => this.#use();
    return {
      title: t("workshop.editor"),
      body: [
        html("div", { class: "ws-notes" }, notes),
        this.#settings,
        tools,
        html("section", { class: "ws-questions" }, questions),
      ],
      actions: [
        backButton(this.#workshop),
        button("use", t("workshop.use-questions"), use, { icon: "check", kind: "primary" }),
      ],
    };
  }

  changed() {
    this.#draft.edited = true;
    this.#workshop.save(this.#draft);
  }

  /**
   * Carries a corrected answer over to the questions that borrowed it.
   * @param {string} former
   * @param {string} answer
   */
  corrected(former, answer) {
    const { entries } = this.#draft;
    if (!former || entries.some((entry) => entry.answer === former)) return;
    entries.forEach(({ wrong, borrowed }, at) => {
      const place = borrowed ? wrong.indexOf(former) : -1;
      if (place < 0) return;
      wrong[place] = wrong.includes(answer) ? "" : answer;
      rewrite(findByKey(this.#list, `wrong-${at + 1}-${place + 1}`), wrong[place]);
    });
    this.changed();
  }

  #drawSettings() {
    const draft = this.#draft;
    const name = nameField({
      value: shortened(draft.name),
      "data-key": "set-name",
      oninput: () => {
        draft.name = name.value;
        this.#workshop.save(draft);
      },
    });
    fill(
      this.#settings,
      html("label", { class: "ws-label" }, t("workshop.name"), name),
      this.#languageChoice("text"),
      this.#languageChoice("choices"),
    );
  }

  /** @param {"text" | "choices"} side */
  #languageChoice(side) {
    const { languages } = this.#draft;
    const chosen = languages[side] ?? "";
    const names = new Intl.DisplayNames([language()], { type: "language" });
    const options = [...new Set([...LANGUAGES, chosen || "en"])]
      .map((code) => ({ value: code, label: names.of(code) ?? code }))
      .sort((one, other) => one.label.localeCompare(other.label, language()));
    options.unshift({ value: "", label: t("workshop.language.none") });
    const choice = select(`language-${side}`, options, chosen, (code) => {
      if (code) languages[side] = code;
      else delete languages[side];
      this.#workshop.save(this.#draft);
    });
    return html("label", { class: "ws-label" }, t(`workshop.language.${side}`), choice);
  }

  /** A browser is slow with thousands of fields, so the cards come a few dozen at a time. */
  #showMore() {
    const next = this.#draft.entries.filter((entry) => !this.#shown.has(entry));
    for (const entry of next.slice(0, SHOWN_AT_ONCE)) this.#shown.add(entry);
    this.#drawList(next[0]);
  }

  #add() {
    const entry = emptyEntry();
    this.#draft.entries.push(entry);
    this.#shown.add(entry);
    this.#drawList(entry);
  }

  /** @param {Entry} [focused] */
  #drawList(focused) {
    const { entries } = this.#draft;
    const cards = entries.map(
      (entry, at) =>
        this.#shown.has(entry) &&
        questionCard(entry, at + 1, this.#problems.get(entry) ?? [], this),
    );
    const count = entries.length - this.#shown.size;
    fill(this.#list, cards);
    fill(
      this.#below,
      count > 0 && button("show-more", t("workshop.show-more", { count }), () => this.#showMore()),
      button("add-question", t("workshop.add"), () => this.#add(), { icon: "plus" }),
    );
    this.#hint.hidden = !entries.some(({ borrowed }) => borrowed);
    if (focused) findByKey(this.#list, `text-${entries.indexOf(focused) + 1}`)?.focus();
  }

  /**
   * Lets the server check these entries, and shows their problems on the cards.
   * @param {Entry[]} entries As they are sent, one for each of the draft's filled ones.
   */
  async #check(entries) {
    const filled = filledEntries(this.#draft);
    const options = { encoding: "utf-8", voices: this.#draft.languages };
    // What is typed while the server checks would be missing from its answer.
    this.#list.inert = true;
    const reading = await read(asFile(entries), options).finally(() => (this.#list.inert = false));
    const general = [];
    this.#problems.clear();
    for (const { code, row, values } of reading.problems) {
      const text = t(
        code === "too-long" ? "workshop.too-long" : `workshop.problem.${code}`,
        values,
      );
      const entry = row ? filled[row - 1] : undefined;
      if (entry) this.#problems.set(entry, [...(this.#problems.get(entry) ?? []), text]);
      else general.push(text);
    }
    const faulty = [...this.#problems.keys()];
    for (const entry of faulty.slice(0, SHOWN_AT_ONCE)) this.#shown.add(entry);
    this.#complaint.textContent = general.join(" ");
    if (!reading.problems.length) return reading.questions;
    this.#drawList(faulty[0]);
    if (general.length) this.#complaint.scrollIntoView({ block: "nearest" });
    return null;
  }

  async #turnRound() {
    const draft = this.#draft;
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
    const questions = await this.#check(turned);
    if (!questions) return;
    const { text, choices } = draft.languages;
    draft.languages = { ...(choices && { text: choices }), ...(text && { choices: text }) };
    draft.entries = questions.map(entryOf);
    this.#shown = new Set(draft.entries.slice(0, SHOWN_AT_ONCE));
    this.changed();
    this.#drawSettings();
    this.#drawList();
    toast(t("workshop.turned"));
  }

  async #use() {
    const { former, board, languages } = this.#draft;
    const filled = filledEntries(this.#draft);
    const checked = await this.#check(filled);
    if (!checked) return;
    const questions = checked.map(({ text, choices, answer, borrowed, easy }, at) => ({
      text,
      choices,
      answer,
      borrowed: borrowed || filled[at].borrowed,
      ...(easy && { easy }),
    }));
    const wanted = shortened(this.#draft.name) || t("workshop.pasted-name");
    const name = unusedName("questions", wanted, former);
    const set = { name, questions, languages, board };
    if (this.#workshop.finish({ kind: "questions", ...set }, former)) dropDraft(this.#draft);
  }
}

/** @param {string} name */
function shortened(name) {
  return [...name.trim()].slice(0, LONGEST_NAME).join("");
}
