// Each dog's home: three rows of slots that fill up, and the cards that it keeps.

import { openDialog } from "../../shell/ui/dialogs.js";
import { fill, html, svg } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { listed, t } from "../../shell/ui/texts.js";
import { DOG_COLOURS, picture, stamp } from "./art.js";
import { card, entry } from "./things.js";
import { TOKENS, tokenList, total } from "./words.js";

/** @typedef {import("./types.js").Dog} Dog */
/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").Token} Token */
/** @typedef {import("./types.js").Tokens} Tokens */

const SLOT = 20;
// A row for a larger goal is one token and a strip of narrow slots.
const MOST_TOKENS_IN_A_ROW = 7;
const MOST_CARDS_SHOWN = 6;
const EMPTY = "#fff";
const ROW_COLOURS = {
  bone: { band: "#eadbbb", full: "#b9802f" },
  diamond: { band: "#cbe6f5", full: "#1687c9" },
  heart: { band: "#f9d3d7", full: "#e2354d" },
};

export class Homes {
  element = html("ul", { class: "td-homes", "aria-label": t("topdog.homes") });
  #setup;
  #buttons;
  #labels;
  /** @type {string[]} What each home was last drawn from. */
  #drawn = [];
  #scene;

  /**
   * @param {import("./types.js").Setup} setup
   * @param {Scene} scene
   */
  constructor(setup, scene) {
    this.#setup = setup;
    this.#scene = scene;
    this.#labels = scene.seats.map(() => html("span", { class: "visually-hidden" }));
    this.#buttons = scene.seats.map(({ piece }, seat) =>
      html("button", {
        class: "td-home",
        "data-key": `home-${seat}`,
        "aria-haspopup": "dialog",
        style: { "--colour": DOG_COLOURS[piece] },
        onclick: () => this.#open(seat),
      }),
    );
    this.element.append(...this.#buttons.map((button) => html("li", {}, button)));
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.#buttons.forEach((button, seat) => {
      const dog = scene.view.dogs[seat];
      const { name, piece } = scene.seats[seat];
      const mark = markOf(scene, seat);
      const isActive = scene.result
        ? scene.result.winners.includes(seat)
        : scene.view.active === seat;
      button.toggleAttribute("data-away", mark === "away");
      button.setAttribute("aria-current", String(isActive));
      this.#labels[seat].textContent = this.#summary(seat).join(" ");
      const state = JSON.stringify([dog.tokens, dog.cards, dog.door_cards, name, mark]);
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
          mark && badge(mark),
        ),
        html(
          "span",
          { class: "td-home-dog" },
          picture(piece),
          !total(lacking(dog, this.#setup.goal)) && picture("rosette", "td-home-rosette"),
        ),
        html("span", { class: "td-home-cards" }, cards.slice(0, MOST_CARDS_SHOWN)),
        slots(dog.tokens, this.#setup.goal),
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
    const row = this.#buttons[seat].querySelectorAll(`[data-row="${token}"] [data-slot]`);
    return row[Math.min(index, row.length - 1)];
  }

  /** @param {number} seat */
  hand(seat) {
    return /** @type {Element} */ (this.#buttons[seat].querySelector(".td-home-cards"));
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
    ];
  }

  /** @param {Dog} dog */
  #progress(dog) {
    const missing = lacking(dog, this.#setup.goal);
    const place = dog.place === "path" && dog.space === 0 ? "start" : dog.place;
    const where = t(`topdog.place.${place}`, { count: this.#setup.path.length - 1 - dog.space });
    const state = total(missing) ? "lacks" : "complete";
    return `${t(`topdog.home.${state}`, { tokens: tokenList(missing) })} ${where}`;
  }

  /** @param {number} seat */
  #open(seat) {
    const dog = this.#scene.view.dogs[seat];
    const { name, piece } = this.#scene.seats[seat];
    const cards = handOf(dog).map(({ kind, token, label }) =>
      entry(card(kind, token), label, t(`topdog.card.${kind}.does`)),
    );
    const [holds, progress, hand] = this.#summary(seat);
    const portrait = { class: "td-portrait", role: "img", "aria-label": holds };
    openDialog({
      title: name,
      body: [
        html("div", portrait, picture(piece), slots(dog.tokens, this.#setup.goal)),
        html("p", {}, progress),
        cards.length ? html("ul", { class: "td-entries" }, cards) : html("p", {}, hand),
      ],
    });
  }
}

/**
 * @param {Dog} dog
 * @param {number} goal
 * @returns {Tokens}
 */
export function lacking({ tokens }, goal) {
  /** @param {Token} token */
  const short = (token) => Math.max(0, goal - tokens[token]);
  return { bone: short("bone"), diamond: short("diamond"), heart: short("heart") };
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
  const { standIn, away, bot } = seats[seat];
  if (standIn) return "stand-in";
  if (away) return "away";
  if (bot) return "bot";
  return here.length === 1 && here[0] === seat ? "you" : null;
}

/** @param {"stand-in" | "away" | "bot" | "you"} mark */
function badge(mark) {
  const icons = /** @type {const} */ ({
    "stand-in": "bot",
    away: "away",
    bot: "bot",
    you: "person",
  });
  return html(
    "span",
    { class: "td-badge", "data-mark": mark, title: t(`seat.${mark}`) },
    icon(icons[mark]),
  );
}

/**
 * @param {Tokens} tokens
 * @param {number} goal
 */
function slots(tokens, goal) {
  const width = Math.min(goal, MOST_TOKENS_IN_A_ROW) * SLOT;
  const rows = TOKENS.map((token, row) => {
    const colours = ROW_COLOURS[token];
    const empty = { fill: EMPTY, stroke: colours.full, "stroke-opacity": 0.55, "stroke-width": 4 };
    const spare = tokens[token] - goal;
    const places = Array.from({ length: goal }, (_, index) => {
      const isFull = index < tokens[token];
      const slot = { "data-slot": isFull ? "full" : "empty" };
      if (goal <= MOST_TOKENS_IN_A_ROW) {
        const name = isFull ? token : `${token}-slot`;
        return stamp(name, (index + 0.5) * SLOT + 1, 10, 18, { ...slot, ...(!isFull && empty) });
      }
      const step = (width - SLOT - 2) / goal;
      const box = { x: SLOT + 2 + index * step, y: 3, width: step * 0.78, height: 14, rx: 2.3 };
      return svg("rect", { ...slot, ...box, fill: isFull ? colours.full : EMPTY });
    });
    return svg(
      "g",
      { "data-row": token, transform: `translate(0 ${row * (SLOT + 1.5)})` },
      svg("rect", { width: width + 2, height: SLOT, rx: 7, fill: colours.band }),
      goal > MOST_TOKENS_IN_A_ROW && stamp(token, 11, 10, 18),
      places,
      spare === 0 && svg("path", { class: "td-row-done", d: `M${width + 7} 10l4 4l7-9` }),
      spare > 0 &&
        svg("text", { x: width + 12, y: 15, "font-size": spare > 9 ? 9 : 13 }, `+${spare}`),
    );
  });
  const viewBox = `0 0 ${width + 23} ${3 * SLOT + 3}`;
  return svg("svg", { class: "td-slots", viewBox, "aria-hidden": true }, rows);
}
