// The question sets and editions that this device remembers, newest first.

import { recall, remember } from "../shell/device/storage.js";

/** @typedef {import("./types.js").Kept} Kept */

const KEY = "workshop.kept";
// About half of what a browser stores for a site. The rest is left for the seats at tables.
const MOST_CHARACTERS = 2_500_000;

/** @type {Kept[]} */
let withoutRoom = [];

/** @returns {Kept[]} */
export function allKept() {
  return recall(KEY, []);
}

/** A full device can still play what it had no room to keep, for as long as the page lasts. */
export function allPlayable() {
  const others = allKept().filter((kept) => !withoutRoom.some((item) => isSame(item, kept)));
  return [...withoutRoom, ...others];
}

/**
 * @param {Kept} one
 * @param {Kept} other
 */
export function isSame(one, other) {
  return one.kind === other.kind && one.name === other.name;
}

/**
 * @param {Kept} item Its name comes from `unusedName`.
 * @param {string} [former] The name of the one whose place it takes.
 * @returns {boolean} Whether there was room.
 */
export function keep(item, former) {
  const all = [item, ...without(item.kind, former)];
  const isKept = JSON.stringify(all).length <= MOST_CHARACTERS && remember(KEY, all);
  withoutRoom = withoutRoom.filter((other) => !isSame(other, item));
  if (!isKept) withoutRoom.unshift(item);
  return isKept;
}

/** @param {Kept} item */
export function forget(item) {
  withoutRoom = withoutRoom.filter((other) => !isSame(other, item));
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
