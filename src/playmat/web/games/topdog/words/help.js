// What makes the game easier for one dog, in a sentence that its player likes to hear.

import { t } from "../../../shell/ui/texts.js";
import { tokenObjects, total } from "./tokens.js";

/**
 * @param {import("../types.js").Setup} setup
 * @param {import("../types.js").Seat[]} seats
 * @param {number} seat
 * @returns {string | null} Null for a dog with no help.
 */
export function helpSentence(setup, seats, seat) {
  const { easy: wantsEasy, pack, head_start: headStart = {} } = setup.help[seat] ?? {};
  const easy = wantsEasy && !pack;
  const hasHeadStart = total(headStart) > 0;
  if (!easy && !hasHeadStart) return null;
  const kind = !hasHeadStart ? "easy" : easy ? "both" : "head-start";
  return t(`topdog.help.${kind}`, { name: seats[seat].name, tokens: tokenObjects(headStart) });
}

/**
 * @param {import("../types.js").Setup} setup
 * @param {import("../types.js").Seat[]} seats
 */
export function helpSentences(setup, seats) {
  return seats.flatMap((_, seat) => helpSentence(setup, seats, seat) ?? []);
}
