// The ending: each pile is turned over card by card, then the cards left on the board.

import { COUNTING } from "../../../shell/stage/stage-host.js";
import { html } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { pause, play } from "../../../shell/ui/motion.js";
import { t, withColon } from "../../../shell/ui/texts.js";
import { confetti, stampBoard, swingOpen, thump } from "../motion/effects.js";
import { pointsTag } from "../turn/exhibits.js";
import { medal, openCard, portrait } from "../art/pictures.js";
import { pointsInWords, verdict } from "../words.js";

/** @import { Step } from "../turn/panel.js" */
/** @import { PileCard, Scene } from "../types.js" */

/** Big piles are turned over faster, so that all of them take about this long. */
const COUNTING_TIME = 18_000;
const LONGEST_CARD_TIME = 1000;
const INTRODUCTION_TIME = 800;
/** The milliseconds that the voice gets for a sentence. */
const SPEAKING_TIME = 1800;

/** What is said above the report. @param {Scene} scene @returns {Step} */
export function reportStep({ view, result, seats }) {
  if (!result) {
    const name = seats[view.turn ?? 0].name;
    return { sentence: t("spion.replay.turn", { round: view.round, name }) };
  }
  const why = result.ending === "normal" ? "" : `${t(`spion.ending.${result.ending}`)} `;
  // Three names or more would crowd out the report, where the medals show who they are.
  const count = result.winners.length;
  const headline = count > 2 ? t("spion.wins-many", { count }) : verdict(result.winners, seats);
  const winners = result.winners.map((seat) => portrait(view.players[seat].colour, "glad"));
  return {
    sentence: why + headline,
    winner: result.winners[0],
    // One medal beside several winners would seem to belong to the first.
    exhibit: html("div", { class: "spion-winners" }, winners, count === 1 && medal()),
  };
}

export class Ending {
  #isOver = false;
  #showcase = html("div", { class: "spion-showcase", "aria-hidden": true });
  #scene;
  #stage;
  #onOver;

  /**
   * @param {Scene} scene
   * @param {import("../stage.js").SpionStage} stage
   * @param {() => void} onOver Draws the finished game.
   */
  constructor(scene, stage, onOver) {
    this.#scene = scene;
    this.#stage = stage;
    this.#onOver = onOver;
  }

  async run() {
    document.body.toggleAttribute(COUNTING, true);
    for (const beat of this.#beats()) {
      await beat;
      if (this.#isOver) return;
    }
    this.#finish();
  }

  stop() {
    this.#isOver = true;
    document.body.removeAttribute(COUNTING);
    this.#showcase.remove();
  }

  #finish() {
    const { element, table, report } = this.#stage;
    const { view, result } = this.#scene;
    this.stop();
    this.#onOver();
    table.sound("win");
    confetti(element, result?.winners.map((seat) => view.players[seat].colour) ?? []);
    for (const prize of report.element.querySelectorAll(".spion-medal")) thump(prize);
  }

  /** @param {string} sentence */
  #say(sentence) {
    const label = t("spion.button.skip");
    const skip = { key: "skip-counting", label, picture: icon("skip"), run: () => this.#finish() };
    this.#stage.tell({ sentence, actions: [{ ...skip, pictureOnly: true }] });
  }

  /** Yields each wait, so that the ending can stop at any of them. */
  *#beats() {
    const scene = this.#scene;
    const { table, board, report } = this.#stage;
    const { view, seats } = scene;
    const turned = view.players.map(() => 0);
    board.draw({ ...scene, view: { ...view, faces: {} } });
    report.draw(scene, turned);
    this.#say(t("spion.ending.counting"));
    table.sound("stamp");
    yield stampBoard(board, t("spion.stamp.closed"), medal());

    const isSpoken = table.isTv() || seats.some((seat) => seat.preReader);
    if (isSpoken) yield pause(SPEAKING_TIME - INTRODUCTION_TIME);

    const caught = view.players.reduce((sum, player) => sum + player.pile_size, 0);
    const cardTime = Math.min(LONGEST_CARD_TIME, COUNTING_TIME / caught);
    board.element.append(this.#showcase);
    for (const [seat, { pile = [], score = 0 }] of view.players.entries()) {
      const { name } = seats[seat];
      if (pile.length) {
        this.#say(t("spion.ending.pile", { name }));
        report.draw({ ...scene, view: { ...view, turn: seat } }, turned);
        this.#showcase.replaceChildren(
          html("div", { class: "spion-frame" }, portrait(view.players[seat].colour)),
        );
        yield pause(INTRODUCTION_TIME);
        this.#showcase.replaceChildren();
      }
      for (const card of pile) {
        turned[seat] += 1;
        report.draw({ ...scene, view: { ...view, turn: seat } }, turned);
        this.#present(card, seat, cardTime * 0.35);
        yield pause(cardTime);
      }
      const total = `${withColon(name)} ${pointsInWords(score)}`;
      if (isSpoken && pile.length) {
        this.#say(total);
        yield pause(SPEAKING_TIME);
      } else table.announce(total);
    }
    this.#showcase.remove();
    if (!view.cards.length) return;

    this.#say(t("spion.ending.leftovers"));
    report.draw(scene, turned);
    board.draw(scene);
    table.sound("flip");
    for (const space of view.cards) {
      const { column, row } = board.plan.position(space);
      swingOpen(board.card(space), { delay: (column + row) * 70 });
    }
    yield pause(2000);
  }

  /** @param {PileCard} card @param {number} seat Who caught it. @param {number} duration */
  #present(card, seat, duration) {
    const { players } = this.#scene.view;
    const row = this.#stage.report.rows[seat];
    const isRobbed = card.points > 0 && players.some(({ colour }) => colour === card.colour);
    const onlookers = [
      portrait(players[seat].colour, card.points > 0 ? "glad" : "sad"),
      isRobbed && portrait(card.colour, "robbed"),
    ];
    const face = openCard(card);
    const tag = pointsTag(card.points);
    // It lands on the card before it, so that the middle of the board never blinks.
    if (this.#showcase.children.length > 1) this.#showcase.firstElementChild?.remove();
    this.#showcase.append(
      html(
        "div",
        { class: "spion-frame" },
        face,
        tag,
        html("div", { class: "spion-onlookers" }, onlookers),
      ),
    );
    this.#stage.table.sound(card.points > 0 ? "gain" : "lose");
    swingOpen(face, { duration });
    thump(tag, duration);
    for (const score of row.querySelectorAll(".spion-score"))
      play(score, { scale: [1.5, 1] }, duration);
  }
}
