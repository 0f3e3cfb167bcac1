// The question sets and editions that this device remembers, newest first.

import { recall, remember } from "../shell/device/storage.js";

/** @typedef {import("./types.js").Kept} Kept */

const KEY = "workshop.kept";
// About half of what a browser stores for a site. The rest is left for the seats at tables.
const MOST_CHARACTERS = 2_500_000;

/** @returns {Kept[]} */
export function allKept() {
  return recall(KEY, []);
}

/**
 * @param {Kept} item Its name comes from `unusedName`.
 * @param {string} [former] The name of the one whose place it takes.
 * @returns {boolean} Whether there was room.
 */
export function keep(item, former) {
  const all = [item, ...without(item.kind, former)];
  return JSON.stringify(all).length <= MOST_CHARACTERS && remember(KEY, all);
}

/** @param {Kept} item */
export function forget(item) {
  remember(KEY, without(item.kind, item.name));
}

/**
 * Gives "Week 3", or "Week 3 (2)" if that is taken, so that nothing is ever replaced by its name.
 * @param {Kept["kind"]} kind
 * @param {string} name
 * @param {string} [former] The name that is about to be given up.
 */
export function unusedName(kind, name, former) {
  const others = without(kind, former).filter((kept) => kept.kind === kind);
  const taken = new Set(others.map((kept) => kept.name));
  let unused = name;
  for (let number = 2; taken.has(unused); number++) unused = `${name} (${number})`;
  return unused;
}

/**
 * @param {Kept["kind"]} kind
 * @param {string} [name]
 */
function without(kind, name) {
  return allKept().filter((kept) => kept.kind !== kind || kept.name !== name);
}

/** @param {import("./types.js").TriedEdition} board */
export function asksQuestions(board) {
  return board.setup.paw.question > 0;
}

/**
 * Gives a set's questions as an edition holds them.
 * @param {import("./types.js").QuestionSet} set
 */
export function editionQuestions({ questions, languages = {} }) {
  return questions.map(({ text, choices, answer, easy }) => ({
    text,
    choices,
    answer,
    ...(easy && { easy }),
    ...(Object.keys(languages).length > 0 && { languages }),
  }));
}
