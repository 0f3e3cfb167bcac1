// A draft is a set of questions in the editor. The device keeps it from the first change until it
// is used, so that nothing typed is lost.

import { recall, remember } from "../../shell/device/storage.js";

/** @typedef {import("../types.js").Draft} Draft */
/** @typedef {import("../types.js").Entry} Entry */

const KEY = "workshop.drafts";
// The browser's room is shared with the kept sets and the seats at tables.
const MOST_CHARACTERS = 1_500_000;
export const MOST_WRONG = 3;

/** @returns {Draft[]} */
export function allDrafts() {
  return recall(KEY, []);
}

/**
 * @param {Draft} draft
 * @returns {boolean} Whether it will outlast the page.
 */
export function saveDraft(draft) {
  const all = [draft, ...others(draft)];
  return JSON.stringify(all).length <= MOST_CHARACTERS && remember(KEY, all);
}

/** @param {Draft} draft */
export function dropDraft(draft) {
  remember(KEY, others(draft));
}

/**
 * Makes the drafts of a set stand on their own, since another set may get its name.
 * @param {string} name That of a set which is no longer kept.
 */
export function detachDrafts(name) {
  const all = allDrafts();
  for (const draft of all) if (draft.former === name) delete draft.former;
  remember(KEY, all);
}

/** @param {Draft} draft */
function others(draft) {
  return allDrafts().filter(({ id }) => id !== draft.id);
}

/**
 * @param {string} name
 * @returns {Draft}
 */
export function newDraft(name) {
  return { id: `${Date.now()}-${Math.random()}`, name, languages: {}, entries: [] };
}

/**
 * Gives the changes to a kept set that were begun earlier, or else a new draft of it.
 * @param {import("../types.js").QuestionSet} set
 * @returns {Draft}
 */
export function draftOf({ name, board, questions, languages = {} }) {
  const begun = allDrafts().find(({ former }) => former === name);
  const entries = questions.map(entryOf);
  return begun ?? { ...newDraft(name), former: name, board, languages: { ...languages }, entries };
}

/**
 * @param {import("../types.js").Question} question
 * @returns {Entry}
 */
export function entryOf({ text, choices, answer, borrowed = false, easy = false }) {
  const wrong = choices.filter((_, place) => place !== answer);
  return { text, answer: choices[answer], wrong, borrowed, easy };
}

/** @returns {Entry} */
export function emptyEntry() {
  return { text: "", answer: "", wrong: [], borrowed: false, easy: false };
}

/**
 * Gives the entries that are neither removed nor empty.
 * @param {Draft} draft
 */
export function filledEntries({ entries }) {
  return entries.filter(
    ({ removed, text, answer, wrong }) => !removed && [text, answer, ...wrong].join("").trim(),
  );
}

/**
 * Gives the wrong choices that somebody wrote.
 * @param {Entry} entry
 */
export function ownWrong({ wrong, borrowed }) {
  return borrowed ? [] : wrong.filter((choice) => choice.trim());
}

/**
 * Makes a file for the server's reader, which checks the questions, borrows choices and mixes them.
 * @param {Entry[]} entries
 */
export function asFile(entries) {
  const questions = entries.map(({ text, answer, wrong, borrowed, easy }) => {
    // A corrected answer may now be the same as a choice that it had borrowed.
    const others = borrowed ? wrong.filter((choice) => choice !== answer) : wrong;
    return { text, choices: [answer, ...others], answer: 0, easy };
  });
  return new Blob([JSON.stringify({ questions })]);
}
