// Acts each event out. It works nothing out itself: when a token or a card lands, the home takes
// that count over from the server's next view.

import { isStill, pause, timeToRead } from "../../../shell/ui/motion.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { card } from "../art/things.js";
import { isBot } from "../decisions/controls.js";
import { loadOverlays } from "../decisions/overlay-host.js";
import { rightAnswer, verdictOn } from "../questions/answer.js";
import { TOKENS } from "../words/tokens.js";

/** @import { GameEvent, Scene, Table, Token, Tokens, View } from "../types.js" */

/**
 * @typedef {object} Parts
 * @property {Table} table
 * @property {import("../board/board.js").Board} board
 * @property {import("../homes/homes.js").Homes} homes
 * @property {import("../warden.js").Warden} warden
 * @property {import("./effects.js").Effects} effects
 * @property {import("../decisions/overlay-host.js").OverlayHost} overlay
 */

const HOP = 140;
// Nobody counts a bot's steps, so it runs them in one go, at this many milliseconds each.
const STRIDE = 70;
// Only so many tokens of one kind fly in a trade, however many change paws.
const MOST_IN_FLIGHT = 4;

export class Animator {
  #parts;
  /** The scene last shown, with those parts of the next view that have been acted out. */
  #scene;
  #next;
  #steps = 0;
  #openingRolls = 0;

  /**
   * @param {Parts} parts
   * @param {Scene} scene
   */
  constructor(parts, scene) {
    this.#parts = parts;
    this.#scene = scene;
    this.#next = scene.view;
  }

  /** @param {Scene} scene */
  reset(scene) {
    this.#scene = { ...scene, view: structuredClone(scene.view) };
    this.#next = scene.view;
    this.#parts.effects.clear();
  }

  /**
   * @param {GameEvent} event
   * @param {View} next
   */
  async animate(event, next) {
    this.#next = next;
    const { table, board, homes, warden, effects, overlay } = this.#parts;
    const seat = event.seat ?? 0;
    const breed = this.#scene.seats[seat].piece;
    const isBrisk = isBot(this.#scene.seats[seat]) && !isStill();
    // The call comes in the middle of a decision, which stays open.
    if (event.type === "last-round") return table.sound("turn");
    overlay.show(null);
    switch (event.type) {
      case "setup":
        return board.pieces.mark(null);
      case "opening-die": {
        this.#turnTo(seat);
        table.sound("die");
        // A long wait for a 4 goes faster and faster.
        const duration = Math.max(420 * 0.88 ** this.#openingRolls++, 90);
        return effects.roll(event.pips, breed, duration, duration * 0.8);
      }
      case "die":
        this.#steps = 0;
        this.#turnTo(seat);
        table.sound("die");
        return effects.roll(event.pips, breed, 300, 100);
      case "walk":
        if (isBrisk) {
          table.sound("hop");
          return board.run(seat, event.to, HOP + STRIDE * (event.to - event.from - 1));
        }
        for (let space = event.from + 1; space <= event.to; space++) {
          await this.#step(seat, () => board.move(seat, { space }, HOP));
        }
        return;
      case "loop":
        return this.#step(seat, () => board.runLoop(seat));
      case "send":
        table.sound(event.building === "doghouse" ? "lose" : "slide");
        this.#takeOverCards(seat);
        return board.move(seat, { place: event.building }, 750);
      case "exit":
        this.#turnTo(seat);
        table.sound("hop");
        return board.move(seat, { place: "path", space: event.to }, 500);
      case "gain": {
        const flight = this.#pass({ [event.token]: 1 }, null, seat);
        // The game goes on while the token flies home, unless there is a full set to cheer.
        return isStill() || this.#fillsSet(seat) ? flight : undefined;
      }
      case "steal":
        await Promise.all([
          this.#pass({ bone: 1 }, event.victim, seat),
          board.pieces.wiggle(event.victim, "no"),
          effects.react(this.#scene.seats[event.victim].piece, "sad", "steal"),
        ]);
        return;
      case "swap":
        return this.#pass({ [event.paid]: table.setup.swap_price }, seat, null);
      case "buy":
        return this.#pass({ [event.paid]: 1 }, seat, null);
      case "accept":
        await this.#pass(event.give, event.from, seat);
        return this.#pass(event.ask, seat, event.from);
      case "paw":
        // The token that flies to a bot's home says all that its card would.
        if (isBrisk && TOKENS.includes(event.card)) return;
        await this.#drawCard("paw", card(event.card), event.card);
        if (event.card !== "park") return;
        await effects.fly(card("park"), effects.spotlight, homes.hand(seat));
        return this.#takeOverCards(seat);
      case "door":
        return this.#drawCard("door", card("door", event.token), "door");
      case "keep": {
        const kept = card(event.card, this.#scene.view.door_card ?? undefined);
        table.sound("slide");
        await effects.fly(kept, effects.spotlight, homes.hand(seat));
        return this.#takeOverCards(seat);
      }
      case "answer": {
        const { seats } = this.#scene;
        table.sound(event.right ? "right" : "wrong");
        if (isBot(seats[seat])) {
          return effects.react(
            breed,
            event.right ? "glad" : "sad",
            event.right ? "yes" : "no-thanks",
          );
        }
        const { answerOverlay } = await loadOverlays();
        overlay.show(answerOverlay(event, seats));
        const words = [
          verdictOn(event, seats),
          t("topdog.question.answer"),
          rightAnswer(event).words,
        ];
        return timeToRead(words.join(" "));
      }
      case "run-out":
        table.sound("lose");
        await effects.shake(warden.portrait);
        return;
      case "stuck":
      case "decline":
      case "no-card":
        table.sound("lose");
        return board.pieces.wiggle(seat, "no");
      case "wait":
        return board.move(seat, { place: "waiting" }, 300);
      case "begin":
      case "arrive":
      case "stay":
      case "skip":
      case "onward":
      case "propose":
        table.sound("bark");
        return board.pieces.wiggle(seat, "joy");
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
  #turnTo(seat) {
    this.#scene.turn = seat;
    this.#parts.board.pieces.mark(seat);
    this.#parts.board.follow(seat);
    this.#redraw();
  }

  /** @param {number} seat */
  #takeOverCards(seat) {
    const { cards, door_cards } = this.#next.dogs[seat];
    Object.assign(this.#scene.view.dogs[seat], { cards, door_cards });
    this.#redraw();
  }

  /**
   * @param {number | null} seat Null stands for the Warden.
   * @param {Token} token
   */
  #takeOverTokens(seat, token) {
    tokensOf(this.#scene.view, seat)[token] = tokensOf(this.#next, seat)[token];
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
    await effects.draw(deck, warden.portrait, face, t(`topdog.card.${kind}`));
    // A token's card needs only a glance, since its token follows.
    await pause(TOKENS.some((token) => token === kind) ? 350 : 500);
    effects.clear();
  }

  /** @param {number} seat */
  #fillsSet(seat) {
    return this.#next.dogs[seat].complete && !this.#scene.view.dogs[seat].complete;
  }

  /** @param {number} seat */
  async #cheer(seat) {
    this.#scene.view.dogs[seat].complete = true;
    this.#redraw();
    this.#parts.table.sound("right");
    await this.#parts.effects.react(this.#scene.seats[seat].piece, "glad", "rosette");
  }

  /**
   * Tokens change paws, one kind after another. Null stands for the Warden.
   * @param {Partial<Tokens>} tokens
   * @param {number | null} giver
   * @param {number | null} taker
   */
  async #pass(tokens, giver, taker) {
    const { table, homes, warden, effects } = this.#parts;
    for (const token of TOKENS.filter((token) => tokens[token])) {
      /** @type {(seat: number | null, index: number) => Element} */
      const emptySlot = (seat, index) =>
        seat === null
          ? warden.portrait
          : homes.slot(seat, token, tokensOf(this.#scene.view, seat)[token] + index);
      this.#takeOverTokens(giver, token);
      const length = Math.min(tokens[token] ?? 0, MOST_IN_FLIGHT);
      const flights = Array.from({ length }, async (_, index) => {
        await pause(110 * index);
        await effects.fly(picture(token), emptySlot(giver, index), emptySlot(taker, index));
      });
      await Promise.all(flights);
      this.#takeOverTokens(taker, token);
      table.sound(taker === null ? "slide" : "gain");
    }
    if (taker !== null && this.#fillsSet(taker)) await this.#cheer(taker);
  }
}

/**
 * @param {View} view
 * @param {number | null} seat Null stands for the Warden.
 */
function tokensOf(view, seat) {
  return seat === null ? view.warden : view.dogs[seat].tokens;
}
