// Playing an event: the picture takes the one step that the event tells of, and moves there.

import { pause } from "../../shell/ui/motion.js";
import { t } from "../../shell/ui/texts.js";
import { arrive, deal, flyHome, inspect, stampBoard } from "./effects.js";

/** @import { GameEvent, View } from "./types.js" */

/**
 * The view between two snapshots, after one more event.
 * @param {View} before @param {GameEvent} event
 */
export function viewAfter(before, { type, seat, space, from }) {
  const view = structuredClone(before);
  if (seat === null) return view;
  const player = view.players[seat];
  if (view.phase === "start") view.marks = { seat, looked: [], taken: [], moved: [] };
  view.turn = seat;

  switch (type) {
    case "look":
      view.marks.looked.push(space);
      view.phase = view.marks.looked.length === 1 ? "second-look" : "looking";
      break;
    case "capture":
      player.capture_cards -= 1;
      view.phase = "taking";
      break;
    case "take":
      view.cards = view.cards.filter((other) => other !== space);
      view.marks.taken.push(space);
      player.pile_size += 1;
      break;
    case "lift":
      view.cards = view.cards.filter((other) => other !== space);
      view.lifted = space;
      view.phase = "lifted";
      break;
    case "drop":
      view.cards.push(space);
      view.marks.moved.push([from, space]);
      if (from in view.faces) view.faces[space] = view.faces[from];
      view.lifted = null;
      view.phase = "moving";
      break;
    case "retire":
      player.retired = true;
      break;
    case "done":
      view.phase = "start";
      break;
  }
  return view;
}

/**
 * @param {GameEvent} event Already drawn.
 * @param {import("./stage.js").SpionStage} stage
 */
export async function playEvent({ type, seat, space, from }, stage) {
  const { board, table } = stage;
  if (seat === null) {
    if (type === "setup") await deal(board);
    return;
  }
  switch (type) {
    case "look":
      table.sound("flip");
      return inspect(board, space);
    case "capture": {
      const spent = [...board.square.querySelectorAll(`[data-seat="${seat}"]`)].at(-1);
      await arrive(spent, stage.home(seat, "hand"), 450);
      table.sound("stamp");
      return stampBoard(board, t("spion.stamp.capture"));
    }
    case "take":
      table.sound("slide");
      return flyHome(board, space, stage.home(seat, "pile"));
    case "lift":
      table.sound("tap");
      return pause(300);
    case "drop":
      table.sound("slide");
      return arrive(board.card(space), board.space(from), 700);
    case "retire":
      table.sound("stamp");
      return stampBoard(board, t("spion.stamp.retired"));
  }
}
