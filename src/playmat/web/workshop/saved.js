// The question sets, boards and drafts that this device remembers, newest first.
//
// Each change gives a thing a new id, and replaces only the version that it began from. If another
// tab has replaced that version already, both changes stay, side by side.

import { catalogue } from "../shell/catalogue.js";
import { recall, remember } from "../shell/device/storage.js";

/** @import { Draft, Kept, QuestionSet, TriedEdition } from "./types.js" */

export const KEPT = "workshop.kept";
export const DRAFTS = "workshop.drafts";
// The ids whose copies the server has yet to drop.
export const REMOVED = "workshop.removed";
// In characters. A browser stores about five million for a site, and seats at tables need some too.
const ROOM = { [KEPT]: 2_500_000, [DRAFTS]: 1_500_000 };

/** @type {Kept[]} */
let withoutRoom = [];

/** @returns {Kept[]} */
export function allKept() {
  const kept = recall(KEPT, /** @type {Kept[]} */ ([]));
  if (!kept.every(({ id }) => id)) giveIds(kept);
  return kept;
}

/** @returns {Draft[]} */
export function allDrafts() {
  return recall(DRAFTS, []);
}

/**
 * Earlier releases knew a set only by its name.
 * @param {Kept[]} kept
 */
function giveIds(kept) {
  const drafts = allDrafts();
  for (const [place, item] of kept.entries()) {
    item.id ??= newId(Date.now() - place);
    const draft = drafts.find(({ former }) => item.kind === "questions" && former === item.name);
    if (draft) draft.former = item.id;
  }
  remember(KEPT, kept);
  remember(DRAFTS, drafts);
}

/** Ids sort by age. */
export function newId(time = Date.now()) {
  return `${time}-${Math.random().toString(36).slice(2)}`;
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
 * Gives the changes to a set that were begun, and haven't been used yet.
 * @param {Kept} set
 */
export function unfinishedChanges(set) {
  return allDrafts().find(({ former }) => former === set.id);
}

/**
 * @param {Kept} item Its name comes from `unusedName`.
 * @param {string} [former] The id of the one whose place it takes.
 * @returns {boolean} Whether there was room.
 */
export function keep(item, former) {
  const all = [item, ...without(allKept(), former)];
  const isKept = fits(KEPT, all) && store(KEPT, all, former);
  withoutRoom = withoutRoom.filter((other) => !isSame(other, item));
  if (!isKept) withoutRoom.unshift(item);
  return isKept;
}

/** @param {Kept} item */
export function forget(item) {
  withoutRoom = withoutRoom.filter((other) => !isSame(other, item));
  store(KEPT, without(allKept(), item.id), item.id);
}

/**
 * @param {Draft} draft
 * @returns {boolean} Whether it will outlast the page.
 */
export function saveDraft(draft) {
  const former = draft.id;
  const all = [draft, ...without(allDrafts(), former)];
  if (!fits(DRAFTS, all)) return false;
  draft.id = newId();
  return store(DRAFTS, all, former);
}

/** @param {Draft} draft */
export function dropDraft({ id }) {
  store(DRAFTS, without(allDrafts(), id), id);
}

/**
 * Adds a set or a board from a backup or from the server, unless it is here already.
 * @param {Kept} item
 * @returns {boolean} Whether there was room.
 */
export function addKept({ id = newId(), name, ...content }) {
  const own = allKept();
  if (own.some((kept) => kept.id === id)) return true;
  const isTwin = (/** @type {Kept} */ { id: _, name: ownName, ...ownContent }) =>
    ownName.startsWith(name) && JSON.stringify(ownContent) === JSON.stringify(content);
  if (own.some(isTwin)) return store(KEPT, own, id);
  const all = [...own, { id, name: unusedName(content.kind, name), ...content }];
  return fits(KEPT, all) && store(KEPT, all);
}

/**
 * Adds a draft from a backup or from the server, unless it is here already.
 * @param {Draft} draft
 * @returns {boolean} Whether there was room.
 */
export function addDraft(draft) {
  const own = allDrafts();
  if (own.some(({ id }) => id === draft.id)) return true;
  return fits(DRAFTS, [...own, draft]) && store(DRAFTS, [...own, draft]);
}

/**
 * Gives "Week 3", or "Week 3 (2)" if that is taken, so that nothing is ever replaced by its name.
 * @param {Kept["kind"]} kind
 * @param {string} name
 * @param {string} [former] The id of the one that is about to give its name up.
 */
export function unusedName(kind, name, former) {
  const others = without(allKept(), former).filter((kept) => kept.kind === kind);
  const taken = new Set(others.map((kept) => kept.name));
  let unused = name;
  for (let number = 2; taken.has(unused); number++) unused = `${name} (${number})`;
  return unused;
}

/**
 * @template {{id: string}} Item
 * @param {Item[]} items
 * @param {string} [id]
 */
function without(items, id) {
  return items.filter((item) => item.id !== id);
}

/**
 * @param {keyof typeof ROOM} key
 * @param {object[]} items
 */
function fits(key, items) {
  return JSON.stringify(items).length <= ROOM[key];
}

/**
 * @param {string} key
 * @param {object[]} items
 * @param {string} [removed] The id of one that is no longer among them.
 */
function store(key, items, removed) {
  if (removed && catalogue.server) remember(REMOVED, [...recall(REMOVED, []), removed]);
  return remember(key, items);
}

/** @param {TriedEdition} board */
export function asksQuestions(board) {
  return board.setup.paw.question > 0;
}

/**
 * Gives a set's questions as an edition holds them.
 * @param {QuestionSet} set
 */
export function editionQuestions({ questions, languages }) {
  return questions.map(({ text, choices, answer, easy }) => ({
    text,
    choices,
    answer,
    ...(easy && { easy }),
    ...((languages?.text || languages?.choices) && { languages }),
  }));
}
