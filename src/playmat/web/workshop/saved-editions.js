// The question sets and editions that this device remembers, newest first.

import { toast } from "../shell/ui/notes.js";
import { recall, remember } from "../shell/device/storage.js";
import { t } from "../shell/ui/texts.js";

/** @typedef {import("./types.js").Kept} Kept */

const KEY = "workshop.kept";
// About half of what a browser stores for a site. The rest is left for the seats at tables.
const MOST_CHARACTERS = 2_500_000;

/** @returns {Kept[]} */
export function allKept() {
  return recall(KEY, []);
}

/**
 * It takes the place of one with the same name, since that is usually its earlier version.
 * @param {Kept} item
 * @param {Kept} [former] What it was before it was renamed.
 */
export function keep(item, former = item) {
  const all = [item, ...allKept().filter((other) => !alike(other, item) && !alike(other, former))];
  const fits = JSON.stringify(all).length <= MOST_CHARACTERS;
  if (!fits || !remember(KEY, all)) toast(t("workshop.not-kept"));
}

/** @param {Kept} item */
export function forget(item) {
  const others = allKept().filter((other) => !alike(other, item));
  remember(KEY, others);
}

/**
 * "My questions", or "My questions 2" if that is taken.
 * @param {string} name
 */
export function unusedName(name) {
  const taken = new Set(allKept().map((kept) => kept.name));
  let unused = name;
  for (let number = 2; taken.has(unused); number++) unused = `${name} ${number}`;
  return unused;
}

/**
 * @param {Kept} one
 * @param {Kept} other
 */
export function alike(one, other) {
  return one.kind === other.kind && one.name === other.name;
}
