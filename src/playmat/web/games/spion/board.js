// The city with its cards and marks.

import { fill, html, setAttributes, svg } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { arrow } from "./arrows.js";
import { city } from "./art/city.js";
import { image } from "./art/picture.js";
import { CAPTURE_CARDS } from "./homes.js";
import { spaceAfterKey } from "./keyboard.js";
import { captureCard, dossier, openCard, sign, tint } from "./pictures.js";
import { FILES, SPACES } from "./places.js";
import { faceName, placeName } from "./words.js";

/** @import { Face, Scene, View } from "./types.js" */

/**
 * @typedef {object} Emphasis
 * @property {string[]} [picked] Chosen for a capture, but still lying there.
 * @property {string[]} [offered] Where a tap does something.
 * @property {string[]} [featured] What a remark is about.
 */

/**
 * @typedef {object} Spot
 * @property {"card" | "picked" | "lifted" | "empty"} holds
 * @property {Face} [face]
 * @property {"looked" | "taken" | "moved"} [mark]
 */

/** @param {View} view @param {string} space @param {string[]} picked @returns {Spot} */
function spotOn({ cards, faces, lifted, marks }, space, picked) {
  const face = faces[space];
  if (picked.includes(space)) return { holds: "picked", mark: "taken" };
  if (lifted === space) return { holds: "lifted", face };
  if (!cards.includes(space)) {
    return { holds: "empty", mark: marks.taken.includes(space) ? "taken" : undefined };
  }
  if (marks.looked.includes(space)) return { holds: "card", face, mark: "looked" };
  const wasMoved = marks.moved.some(([, target]) => target === space);
  return { holds: "card", face, mark: wasMoved ? "moved" : undefined };
}

/** @param {string} space @param {Spot} spot @param {string} name Who left the mark. */
function label(space, { holds, face, mark }, name) {
  const parts = [space, placeName(space), face ? faceName(face) : t(`spion.space.${holds}`)];
  if (mark && holds !== "picked") parts.push(t(`spion.mark.${mark}`, { name }));
  return parts.join(", ");
}

export class Board {
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** What each part shows, so that only changes are drawn. @type {WeakMap<Element, string>} */
  #drawn = new WeakMap();
  #arrows = svg("svg", { class: "spion-arrows", viewBox: "0 0 800 800", "aria-hidden": true });
  #tabStop = SPACES[0];

  /** @param {(space: string) => void} onSpace @param {() => void} onSquare */
  constructor(onSpace, onSquare) {
    this.square = html("div", { class: "spion-square", "aria-hidden": true, onclick: onSquare });
    const rows = [..."87654321"].map((rank) =>
      html(
        "div",
        { role: "row" },
        [...FILES].map((file) => this.#cell(file + rank, onSpace)),
      ),
    );
    this.element = html(
      "div",
      { class: "spion-board" },
      image(city(), 800, 800, "spion-city"),
      html("div", { class: "spion-grid", role: "grid", "aria-label": t("spion.board") }, rows),
      this.square,
      this.#arrows,
    );
  }

  /** @param {string} space @param {(space: string) => void} onSpace */
  #cell(space, onSpace) {
    if (!SPACES.includes(space)) {
      return html("div", { role: "gridcell", "aria-label": t("spion.place.square") });
    }
    const button = html("button", {
      class: "spion-space",
      "data-key": `space-${space}`,
      tabindex: space === this.#tabStop ? 0 : -1,
      onclick: () => onSpace(space),
      onfocus: () => this.#moveTabStop(space),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const next = spaceAfterKey(space, event.key);
        if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        this.space(next).focus();
      },
    });
    this.#buttons.set(space, button);
    return html("div", { role: "gridcell" }, button);
  }

  /** @param {string} space */
  #moveTabStop(space) {
    const wasPrimary = this.space(this.#tabStop).hasAttribute("data-primary");
    setAttributes(this.space(this.#tabStop), { tabindex: -1, "data-primary": false });
    setAttributes(this.space(space), { tabindex: 0, "data-primary": wasPrimary });
    this.#tabStop = space;
  }

  /** Whether the obvious thing to do is on the board. @param {boolean} isPrimary */
  setPrimary(isPrimary) {
    this.space(this.#tabStop).toggleAttribute("data-primary", isPrimary);
  }

  /** @param {string} space */
  space(space) {
    return /** @type {HTMLElement} */ (this.#buttons.get(space));
  }

  /** The card on a space, shut or open. @param {string} space */
  card(space) {
    return this.space(space).querySelector(".spion-dossier, .spion-face");
  }

  /** @param {Scene} scene @param {Emphasis} [emphasis] */
  draw({ view, seats }, { picked = [], offered = [], featured = [] } = {}) {
    const marker = view.marks.seat ?? 0;
    const { colour } = view.players[marker];
    setAttributes(this.element, { style: tint(colour) });

    for (const [space, button] of this.#buttons) {
      const spot = spotOn(view, space, picked);
      const { holds, face, mark } = spot;
      setAttributes(button, {
        "aria-label": label(space, spot, seats[marker].name),
        "aria-disabled": !offered.includes(space),
        "data-holds": holds,
        "data-kind": face?.kind,
        "data-mark": mark,
        "data-featured": featured.includes(space),
      });
      this.#update(button, [spot, mark && colour], () => [
        holds !== "empty" && (face ? openCard(face) : dossier()),
        mark && mark !== "moved" && !face && sign(mark, colour),
      ]);
    }

    const { moved } = view.marks;
    this.#update(this.#arrows, moved, () => moved.map(([from, to]) => arrow(from, to)));
    const left = view.players.map((player) => player.capture_cards);
    this.#update(this.square, left, () => spentCards(view));
  }

  /** @param {Element} part @param {unknown} shows @param {() => import("../../shell/ui/dom.js").Leaf[]} build */
  #update(part, shows, build) {
    const key = JSON.stringify(shows);
    if (this.#drawn.get(part) === key) return;
    this.#drawn.set(part, key);
    fill(part, build());
  }
}

/** Each player's spent capture cards lie fanned out on their own side of the square. @param {View} view */
function spentCards({ players }) {
  return players.flatMap(({ colour, capture_cards }, seat) =>
    Array.from({ length: CAPTURE_CARDS - capture_cards }, (_, index) => {
      const card = captureCard(colour);
      const degrees = (seat * 360) / players.length + (index - 1) * 19;
      setAttributes(card, { "data-seat": seat, style: { "--turn": `${degrees}deg` } });
      return card;
    }),
  );
}
