// Each dog's home: three rows of slots that fill up, and the cards that it keeps.

import { openDialog } from "../../../shell/ui/dialogs.js";
import { fill, html } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { listed, t } from "../../../shell/ui/texts.js";
import { seatStatus } from "../../../shell/ui/widgets.js";
import { DOG_COLOURS, picture } from "../art/pictures.js";
import { card, entry, moodSigns } from "../art/things.js";
import { helpSentence } from "../words/log.js";
import { TOKENS, lacking, tokenList } from "../words/tokens.js";
import { stackedRows } from "./slots.js";

/** @import { Dog, Scene, Setup, Token } from "../types.js" */

const MOST_CARDS_SHOWN = 6;
const BADGES = /** @type {const} */ ({
  "stand-in": "bot",
  away: "away",
  program: "bot",
  bot: "bot",
  you: "person",
});

export class Homes {
  element = html("ul", { class: "td-homes", "aria-label": t("topdog.homes") });
  #setup;
  buttons;
  #labels;
  /** @type {string[]} What each home was last drawn from. */
  #drawn = [];
  #scene;

  /**
   * @param {Setup} setup
   * @param {Scene} scene
   */
  constructor(setup, scene) {
    this.#setup = setup;
    this.#scene = scene;
    this.#labels = scene.seats.map(() => html("span", { class: "visually-hidden" }));
    this.buttons = scene.seats.map(({ piece }, seat) =>
      html("button", {
        class: "td-home",
        "data-key": `home-${seat}`,
        "aria-haspopup": "dialog",
        style: { "--colour": DOG_COLOURS[piece] },
        onclick: () => this.#open(seat),
      }),
    );
    this.element.append(...this.buttons.map((button) => html("li", {}, button)));
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.buttons.forEach((button, seat) => {
      const dog = scene.view.dogs[seat];
      const { name, piece } = scene.seats[seat];
      const mark = markOf(scene, seat);
      const mustAct = scene.result ? scene.result.winners.includes(seat) : scene.turn === seat;
      button.toggleAttribute("data-away", mark === "away");
      button.setAttribute("aria-current", String(mustAct));
      this.#labels[seat].textContent = this.#summary(seat).join(" ").trim();
      const state = JSON.stringify([
        dog.tokens,
        dog.cards,
        dog.door_cards,
        dog.complete,
        name,
        mark,
      ]);
      if (state === this.#drawn[seat]) return;
      this.#drawn[seat] = state;
      const cards = handOf(dog).flatMap(({ kind, token, count }) =>
        Array.from({ length: Math.min(count, 2) }, () => card(kind, token)),
      );
      fill(
        button,
        this.#labels[seat],
        html(
          "span",
          { class: "td-home-name", "aria-hidden": true },
          html("bdi", {}, name),
          this.#help(seat) && badge("help", "star"),
          mark && badge(mark, BADGES[mark]),
        ),
        html(
          "span",
          { class: "td-home-dog" },
          picture(piece),
          dog.complete && picture("rosette", "td-home-sign"),
          moodSigns(),
        ),
        html("span", { class: "td-home-cards" }, cards.slice(0, MOST_CARDS_SHOWN)),
        stackedRows(dog.tokens, this.#setup.goal),
      );
    });
  }

  /**
   * Where a token flies to or from.
   * @param {number} seat
   * @param {Token} token
   * @param {number} index
   */
  slot(seat, token, index) {
    const row = this.buttons[seat].querySelectorAll(`[data-row="${token}"] [data-slot]`);
    return row[Math.min(index, row.length - 1)];
  }

  /** @param {number} seat */
  hand(seat) {
    return /** @type {Element} */ (this.buttons[seat].querySelector(".td-home-cards"));
  }

  /** @param {number} seat */
  #help(seat) {
    return helpSentence(this.#setup, this.#scene.seats, seat);
  }

  /** @param {number} seat */
  #summary(seat) {
    const dog = this.#scene.view.dogs[seat];
    const { name, piece } = this.#scene.seats[seat];
    const mark = markOf(this.#scene, seat);
    const cards = handOf(dog).map(({ label }) => label);
    return [
      t("topdog.home.label", {
        name: mark ? `${name} (${t(`seat.${mark}`)})` : name,
        breed: t(`topdog.piece.${piece}`),
        tokens: tokenList(dog.tokens),
      }),
      this.#progress(dog),
      cards.length ? t("topdog.home.cards", { cards: listed(cards) }) : t("topdog.home.no-cards"),
      this.#help(seat),
    ];
  }

  /** @param {Dog} dog */
  #progress(dog) {
    const missing = lacking(dog, this.#setup.goal);
    const place = dog.place === "path" && dog.space === 0 ? "start" : dog.place;
    const where = t(`topdog.place.${place}`, { count: this.#setup.path.length - 1 - dog.space });
    const state = dog.complete ? "complete" : "lacks";
    return `${t(`topdog.home.${state}`, { tokens: tokenList(missing) })} ${where}`;
  }

  /** @param {number} seat */
  #open(seat) {
    const dog = this.#scene.view.dogs[seat];
    const { name, piece } = this.#scene.seats[seat];
    const cards = handOf(dog).map(({ kind, token, label }) =>
      entry(card(kind, token), label, t(`topdog.card.${kind}.does`)),
    );
    const [holds, progress, hand, help] = this.#summary(seat);
    const portrait = { class: "td-portrait", role: "img", "aria-label": holds };
    openDialog({
      title: name,
      body: [
        html("div", portrait, picture(piece), stackedRows(dog.tokens, this.#setup.goal)),
        html("p", {}, progress),
        help && html("p", { class: "td-help" }, badge("help", "star"), help),
        cards.length ? html("ul", { class: "td-entries" }, cards) : html("p", {}, hand),
      ],
    });
  }
}

/** @param {Dog} dog */
function handOf(dog) {
  const paws = Object.entries(dog.cards).map(([kind, count]) => ({
    kind,
    count,
    token: undefined,
    name: t(`topdog.card.${kind}`),
  }));
  const doors = TOKENS.map((token) => ({
    kind: "door",
    count: dog.door_cards[token],
    token,
    name: t("topdog.card.door-with", { token: t(`topdog.a.${token}`) }),
  }));
  return [...paws, ...doors]
    .filter(({ count }) => count > 0)
    .map(({ name, ...kept }) => ({
      ...kept,
      label: kept.count > 1 ? t("topdog.home.times", { count: kept.count, card: name }) : name,
    }));
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function markOf({ seats, here }, seat) {
  return seatStatus(seats[seat]) ?? (here.length === 1 && here[0] === seat ? "you" : null);
}

/**
 * @param {string} mark
 * @param {import("../../../shell/ui/icons.js").IconName} image
 */
function badge(mark, image) {
  const title = mark === "help" ? t("topdog.help") : t(`seat.${mark}`);
  return html("span", { class: "td-badge", "data-mark": mark, title }, icon(image));
}
