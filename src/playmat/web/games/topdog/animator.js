// Acts each event out. It changes its own copy of the last scene as it goes, so that homes fill up
// token by token. The next scene from the server then replaces all of that.

import { pause } from "../../shell/ui/motion.js";
import { t } from "../../shell/ui/texts.js";
import { picture } from "./art.js";
import { answerOverlay, rightAnswer } from "./decisions/question.js";
import { card } from "./things.js";
import { TOKENS } from "./words.js";

/** @typedef {import("./types.js").GameEvent} GameEvent */
/** @typedef {import("./types.js").Token} Token */
/** @typedef {import("./types.js").Tokens} Tokens */

/**
 * @typedef {object} Parts
 * @property {import("./types.js").Table} table
 * @property {import("./board/board.js").Board} board
 * @property {import("./homes.js").Homes} homes
 * @property {import("./warden.js").Warden} warden
 * @property {import("./effects.js").Effects} effects
 * @property {import("./decisions/overlay.js").OverlayHost} overlay
 */

const HOP = 210;
const TO_READ = 750;
// Only so many tokens of one kind fly in a trade, however many change paws.
const LONGEST_FLOCK = 4;

export class Animator {
  #parts;
  #scene;
  #steps = 0;
  #openingRolls = 0;

  /**
   * @param {Parts} parts
   * @param {import("./types.js").Scene} scene
   */
  constructor(parts, scene) {
    this.#parts = parts;
    this.#scene = scene;
  }

  /** @param {import("./types.js").Scene} scene */
  reset(scene) {
    this.#scene = { ...scene, view: structuredClone(scene.view) };
    this.#parts.effects.clear();
  }

  /** @param {GameEvent} event */
  async animate(event) {
    const { table, board, homes, warden, effects, overlay } = this.#parts;
    const seat = event.seat ?? 0;
    const dog = this.#scene.view.dogs[seat];
    const breed = this.#scene.seats[seat].piece;
    overlay.show(null);
    switch (event.type) {
      case "setup":
        board.pieces.mark(null);
        return pause(1100);
      case "opening-die":
        this.#spotlight(seat);
        table.sound("die");
        // A long wait for a 4 goes faster and faster.
        return effects.roll(event.pips, breed, Math.max(420 * 0.88 ** this.#openingRolls++, 90));
      case "die":
        this.#steps = 0;
        this.#spotlight(seat);
        table.sound("die");
        return effects.roll(event.pips, breed, 380);
      case "walk":
        for (let space = event.from + 1; space <= event.to; space++) {
          await this.#step(seat, () => board.move(seat, { space }, HOP));
        }
        return;
      case "loop":
        return this.#step(seat, () => board.runLoop(seat));
      case "send":
        table.sound(event.building === "doghouse" ? "lose" : "slide");
        if (event.building === "park") dog.cards.park -= 1;
        this.#redraw();
        return board.move(seat, { place: event.building }, 750);
      case "exit":
        this.#spotlight(seat);
        table.sound("hop");
        await board.move(seat, { place: "path", space: event.to }, 500);
        return pause(event.building === "park" ? 0 : 450);
      case "gain":
        return this.#pass(event.token, null, seat);
      case "steal":
        await Promise.all([
          this.#pass("bone", event.victim, seat),
          board.pieces.wiggle(event.victim, "no"),
        ]);
        return;
      case "swap":
        return this.#flock({ [event.paid]: 2 }, seat, null);
      case "buy":
        return this.#pass(event.paid, seat, null);
      case "accept":
        await this.#flock(event.give, event.from, seat);
        return this.#flock(event.ask, seat, event.from);
      case "paw":
        await this.#drawCard("paw", card(event.card), event.card);
        if (event.card !== "park") return;
        await effects.fly(card("park"), effects.spotlight, homes.hand(seat));
        dog.cards.park += 1;
        return this.#redraw();
      case "door":
        return this.#drawCard("door", card("door", event.token), "door");
      case "keep": {
        const kept = card(event.card, this.#scene.view.door_card ?? undefined);
        table.sound("slide");
        return effects.fly(kept, effects.spotlight, homes.hand(seat));
      }
      case "answer":
        table.sound(event.right ? "right" : "wrong");
        overlay.show(answerOverlay(event, this.#scene.seats));
        table.speak(event.right ? t("topdog.question.right") : rightAnswer(event));
        return pause(event.right ? 2000 : 3000);
      case "run-out":
        table.sound("lose");
        await effects.shake(warden.pile(event.token ?? "bone"));
        return pause(TO_READ);
      case "stuck":
      case "decline":
      case "no-card":
        table.sound("lose");
        await Promise.all([board.pieces.wiggle(seat, "no"), pause(TO_READ)]);
        return;
      case "wait":
        await Promise.all([board.move(seat, { place: "waiting" }, 300), pause(TO_READ)]);
        return;
      case "begin":
      case "arrive":
      case "stay":
      case "skip":
      case "onward":
      case "propose":
        table.sound("bark");
        await Promise.all([board.pieces.wiggle(seat, "joy"), pause(550)]);
        return;
      case "end":
        table.sound("win");
        await board.crown(event.winners);
        await Promise.all(
          event.winners.map((/** @type {number} */ won) => board.pieces.wiggle(won, "joy")),
        );
        return pause(500);
    }
  }

  /** @param {number} seat */
  #spotlight(seat) {
    this.#scene.view.active = seat;
    this.#parts.board.pieces.mark(seat);
    this.#parts.board.follow(seat);
    this.#redraw();
  }

  #redraw() {
    this.#parts.homes.show(this.#scene);
    this.#parts.warden.show(this.#scene.view);
  }

  /**
   * @param {number} seat
   * @param {() => Promise<void>} hop
   */
  async #step(seat, hop) {
    const { board, table } = this.#parts;
    table.sound("hop");
    board.pieces.count(seat, ++this.#steps);
    await hop();
    board.pieces.count(seat, null);
  }

  /**
   * @param {"paw" | "door"} deck
   * @param {Element} face
   * @param {string} kind
   */
  async #drawCard(deck, face, kind) {
    const { table, warden, effects } = this.#parts;
    table.sound("flip");
    await effects.draw(deck, warden.pile(deck), face, t(`topdog.card.${kind}`));
    await pause(600);
    effects.clear();
  }

  /**
   * One token changes paws. Null stands for the Warden.
   * @param {Token} token
   * @param {number | null} giver
   * @param {number | null} taker
   * @param {number} [count] How many the one that flies stands for.
   */
  async #pass(token, giver, taker, count = 1) {
    const { table, homes, warden, effects } = this.#parts;
    const { view } = this.#scene;
    /** @param {number | null} seat */
    const tokensOf = (seat) => (seat === null ? view.warden : view.dogs[seat].tokens);
    /** @param {number | null} seat */
    const nextSlot = (seat) =>
      seat === null ? warden.pile(token) : homes.slot(seat, token, tokensOf(seat)[token]);
    tokensOf(giver)[token] -= count;
    this.#redraw();
    await effects.fly(picture(token), nextSlot(giver), nextSlot(taker));
    tokensOf(taker)[token] += count;
    this.#redraw();
    table.sound(taker === null ? "slide" : "gain");
  }

  /**
   * @param {Partial<Tokens>} tokens
   * @param {number | null} giver
   * @param {number | null} taker
   */
  async #flock(tokens, giver, taker) {
    const flights = [];
    for (const token of TOKENS) {
      const count = tokens[token] ?? 0;
      const flying = Math.min(count, LONGEST_FLOCK);
      for (let index = 0; index < flying; index++) {
        flights.push(this.#pass(token, giver, taker, index ? 1 : count - flying + 1));
        await pause(110);
      }
    }
    await Promise.all(flights);
  }
}
