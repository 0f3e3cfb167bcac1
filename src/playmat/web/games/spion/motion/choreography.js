// The way from the view that is shown to the one that the server has sent. Events only give the
// order of the movements: every count comes from the new view, and no face from either.

import { icon } from "../../../shell/ui/icons.js";
import { pause } from "../../../shell/ui/motion.js";
import { t } from "../../../shell/ui/texts.js";
import { captureCard, portrait } from "../art/pictures.js";
import { door } from "../art/signs.js";
import { capturePoster } from "../turn/exhibits.js";
import { watchStep } from "../turn/steps.js";
import { arrive, deal, flyHome, holdUp, inspect, stampBoard } from "./effects.js";

/** @import { Spot } from "../board/spots.js" */
/** @import { GameEvent, Scene } from "../types.js" */

/** What the panel says that a player is doing. @type {Record<string, "look" | "take" | "move">} */
const DOING = { look: "look", capture: "take", take: "take", lift: "move", drop: "move" };

/** Plays the events between two calls of the stage's `show`. */
export class Choreography {
  /** The arrows of the turn being played, or null between turns. @type {string[][] | null} */
  #moved;
  #stage;
  #shown;
  #picked;

  /**
   * @param {import("../stage.js").SpionStage} stage
   * @param {Scene} shown With this device's draft, if it has one.
   * @param {string[]} picked The draft's cards that still lie on the board.
   */
  constructor(stage, shown, picked) {
    this.#stage = stage;
    this.#shown = shown;
    this.#picked = picked;
    this.#moved = shown.view.phase === "start" ? null : shown.view.marks.moved;
  }

  /** @param {GameEvent} event @param {Scene} next */
  async play(event, next) {
    const { board, table } = this.#stage;
    const { type, seat } = event;
    if (type === "setup") return deal(board);
    if (type === "last-round") return this.#stamp("last-round", icon("clock"));
    if (seat === null) return;

    const { view, legal, here, replay } = this.#shown;
    const isOwn = legal.length > 0 && seat === view.turn && this.#moved !== null;
    const isComposed = JSON.stringify(view.marks) === JSON.stringify(next.view.marks);
    if (isOwn && isComposed && view.marks.looked.length === 0)
      return this.#finishDraft(event, next);

    // The buttons of this device's own look stay, so that a quick tap on them isn't lost.
    const isOwnLook =
      type === "look" && legal.length > 0 && next.legal.length > 0 && seat === view.turn;
    if (!replay && !isOwnLook) this.#watch(event, next);
    if (!this.#moved) board.clearMarks(next, seat);
    this.#moved = type === "done" || type === "retire" ? null : (this.#moved ?? []);

    if (type === "look") {
      this.#pose(event.space, { holds: "card", mark: "looked" });
      // Somebody who plays alone here needn't be shown which card they have just tapped.
      if (isOwnLook && here.length === 1) return;
      table.sound("flip");
      return inspect(board, event.space);
    }
    return this.#act(event, seat, next);
  }

  /** @param {GameEvent} event @param {number} seat @param {Scene} next */
  async #act({ type, space, from }, seat, next) {
    const { board, homes, table } = this.#stage;
    switch (type) {
      case "capture": {
        board.drawSquare(next.view);
        const spent = [...board.square.querySelectorAll(`[data-seat="${seat}"]`)].at(-1);
        if (board.plan.square) await arrive(spent, this.#stage.home(seat, "hand"), 450);
        const { marks, players } = next.view;
        if (!table.isTv() || marks.seat !== seat || marks.taken.length === 0) {
          return this.#stamp("capture", captureCard(players[seat].colour));
        }
        table.sound("stamp");
        return holdUp(board, capturePoster(next.view, table.setup));
      }
      case "take":
        board.drawSpot(space, { holds: "empty", mark: "taken" });
        table.sound("slide");
        await flyHome(board, space, this.#stage.home(seat, "pile"));
        return homes.draw(next, seat);
      case "lift":
        this.#pose(space, { holds: "lifted", mark: undefined });
        table.sound("tap");
        return pause(300);
      case "drop":
        board.drawSpot(space, { ...board.spots.get(from), holds: "card", mark: "moved" });
        board.drawSpot(from, { holds: "empty" });
        this.#moved = [...(this.#moved ?? []), [from, space]];
        board.drawArrows(this.#moved);
        table.sound("slide");
        return arrive(board.card(space), board.space(from), 700);
      case "retire":
        return this.#stamp("retired", door());
    }
  }

  /** This device has seen its own capture being composed, so only the catch is left to show.
   * @param {GameEvent} event @param {Scene} next */
  async #finishDraft({ type, seat }, next) {
    if (type !== "done" || seat === null) return;
    this.#moved = null;
    this.#watch({ type: "take", seat }, next);
    this.#stage.homes.draw(next, seat);
    if (next.view.marks.taken.length === 0) return;
    for (const space of this.#picked)
      this.#stage.board.drawSpot(space, { holds: "empty", mark: "taken" });
    const captor = portrait(next.view.players[seat].colour, "glad");
    await Promise.all([this.#stamp("caught", captor), this.#stage.collect(this.#picked, seat)]);
  }

  /** Nothing is asked of this device now, and nothing lies open on it.
   * @param {GameEvent} event @param {Scene} next */
  #watch({ type, seat }, next) {
    const { board, panel, table } = this.#stage;
    const isShared = this.#shown.here.length > 1;
    for (const [space, spot] of board.spots) {
      board.drawSpot(space, { ...spot, face: undefined, note: isShared ? undefined : spot.note });
      board.space(space).setAttribute("aria-disabled", "true");
    }
    const doing = DOING[type] ?? (this.#shown.legal.length > 0 ? "start" : null);
    if (!doing) return;
    const view = { ...next.view, turn: seat, faces: {} };
    panel.draw(watchStep({ ...next, view }, table.setup, doing), view, false);
  }

  /** @param {string} space @param {Spot} change */
  #pose(space, change) {
    const { board } = this.#stage;
    board.drawSpot(space, { ...board.spots.get(space), ...change });
  }

  /** @param {string} word @param {Element} picture */
  #stamp(word, picture) {
    this.#stage.table.sound("stamp");
    return stampBoard(this.#stage.board, t(`spion.stamp.${word}`), picture);
  }
}
