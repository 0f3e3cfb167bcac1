// A draft is a set of questions in the editor. The device keeps it from the first change until it
// is used, so that nothing typed is lost.

import { newId, unfinishedChanges } from "../saved.js";

/** @import { Draft, Entry, Question, QuestionSet } from "../types.js" */

// A question has up to three wrong choices.
export const WRONG_PLACES = [0, 1, 2];

/**
 * @param {string} name
 * @returns {Draft}
 */
export function newDraft(name) {
  return { id: newId(), name, languages: {}, entries: [] };
}

/**
 * Gives the changes to a kept set that were begun earlier, or else a new draft of it.
 * @param {QuestionSet} set
 * @returns {Draft}
 */
export function draftOf(set) {
  const { id, name, board, questions, languages } = set;
  const parts = { former: id, board, languages: { ...languages }, entries: questions.map(entryOf) };
  return unfinishedChanges(set) ?? { ...newDraft(name), ...parts };
}

/**
 * @param {Question} question
 * @returns {Entry}
 */
export function entryOf({ text, choices, answer, ordered, also, borrowed = false, easy = false }) {
  const wrong = choices.filter((_, place) => place !== answer);
  const place = ordered ? answer : undefined;
  return { text, answer: choices[answer], wrong, place, also, borrowed, easy };
}

/** @returns {Entry} */
export function emptyEntry() {
  return { text: "", answer: "", wrong: [], borrowed: false, easy: false };
}

/**
 * Carries a corrected answer over to the questions that borrowed it. This only keeps the cards in
 * step: the choices that are played are borrowed anew when the set is used.
 * @param {Draft} draft
 * @param {string | undefined} former
 * @param {string} answer
 */
export function carryOver({ entries }, former, answer) {
  if (!former || entries.some((entry) => entry.answer === former)) return;
  for (const { wrong } of entries.filter(({ borrowed }) => borrowed)) {
    const place = wrong.indexOf(former);
    if (place >= 0) wrong[place] = wrong.includes(answer) ? "" : answer;
  }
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
 * Gives an entry's own choices in their order, and the answer's place among them.
 * @param {Entry} entry
 */
export function inOrder(entry) {
  const choices = ownWrong(entry);
  const answer = Math.min(entry.place ?? 0, choices.length);
  choices.splice(answer, 0, entry.answer);
  return { choices, answer };
}

/**
 * Makes a file for the server's reader, which checks the questions, borrows choices and mixes them.
 * @param {Entry[]} entries
 */
export function asFile(entries) {
  const questions = entries.map((entry) => {
    const { text, also, easy } = entry;
    return { text, ...inOrder(entry), also, easy };
  });
  return new Blob([JSON.stringify({ questions })]);
}
