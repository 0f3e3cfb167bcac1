// Learning by playing: which of the tutorial's sentences matters now.

import { t } from "../../../shell/ui/texts.js";
import { helpSentence, pointValues } from "../words.js";
import { isLooking, nameOnTurn } from "./steps.js";

/** @import { Scene, Table } from "../types.js" */

/** One more of these is due in each round, and stays due until it has been read. */
const BASICS = ["goal", "points", "places", "capture"];
const ROUND_FOR_RETIRING = 12;

/**
 * The topics that matter now, the most urgent first. None depends on a face, since everybody sees
 * and hears the tutorial.
 * @param {Scene} scene @param {boolean} isMoving @param {boolean} hasNotes
 */
function topics({ view, legal, here, advice }, isMoving, hasNotes) {
  if (!legal.length) {
    if (here.every((seat) => view.players[seat].out)) return ["out"];
    const isWatching = isLooking(view) && !here.includes(view.turn ?? 0);
    // Whoever isn't first learns the goal while waiting, before any tip on the others' moves.
    return ["goal", view.marks.moved.length > 0 && "moved", isWatching && "watch"];
  }
  // A tip would take the room of the open cards, or distract from the last chance to capture.
  if (Object.keys(view.faces).length || advice.last_turn) return [];
  if (isLooking(view)) return [here.length > 1 && "secret"];
  if (view.phase !== "start") return ["points", isMoving ? "move" : "take"];
  return [
    "goal",
    "help",
    hasNotes && here.length > 1 && view.round > 1 && "notes",
    ...BASICS.slice(1, view.round),
    view.players[view.turn ?? 0].capture_cards === 1 && "last-capture",
    view.round >= ROUND_FOR_RETIRING && "retire",
  ];
}

/** Offers the first tip that this device hasn't had yet.
 * @param {Table} table @param {Scene} scene @param {boolean} isMoving */
export function offerTip(table, scene, isMoving) {
  const { points, capture_cards, moves_per_capture, help } = table.setup;
  const values = { ...pointValues(points), count: capture_cards, moves: moves_per_capture };
  const ownHelp = help[scene.turn ?? 0];
  for (const topic of topics(scene, isMoving, Boolean(ownHelp?.notes))) {
    if (!topic) continue;
    const text =
      topic === "help"
        ? helpSentence(nameOnTurn(scene), ownHelp)
        : t(`spion.coach.${topic}`, values);
    if (text && table.coach(topic, text)) return;
  }
}
