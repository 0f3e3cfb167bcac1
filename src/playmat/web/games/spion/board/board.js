// The board with its cards and marks.

import { fill, html, setAttributes, svg } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { backdrop, captureCard, tint } from "../art/pictures.js";
import { arrow } from "./arrows.js";
import { planOf } from "./plan.js";
import { spotLabel, spotOn, spotPictures } from "./spots.js";

/** @import { Spot } from "./spots.js" */
/** @import { Note, Scene, Setup, View } from "../types.js" */

/**
 * @typedef {object} Emphasis
 * @property {string[]} [picked] Chosen for a capture, but still lying there.
 * @property {Record<string, {line: string}>} [offered] By space, the line that a tap plays.
 * @property {string[]} [featured] What a praise is about.
 * @property {Record<string, Note>} [notes] The board never takes them from the view by itself.
 */

export class Board {
  /** What each space shows. @type {Map<string, Spot>} */
  spots = new Map();
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** What each part shows, so that only changes are drawn. @type {WeakMap<Element, string>} */
  #drawn = new WeakMap();
  /** Whose marks are on the board. */
  #marker = { name: "", colour: "" };
  #arrows;
  #tabStop;
  #captureCards;

  /** @param {Setup} setup @param {(space: string) => void} onSpace @param {() => void} onSquare */
  constructor(setup, onSpace, onSquare) {
    const plan = (this.plan = planOf(setup));
    this.#captureCards = setup.capture_cards;
    this.#tabStop = plan.spaces[0];
    const viewBox = `0 0 ${plan.columns * 100} ${plan.rows * 100}`;
    this.#arrows = svg("svg", { class: "spion-arrows", viewBox, "aria-hidden": true });
    const { column = 0, row = 0, size = 0 } = plan.square ?? {};
    this.square = html("div", {
      class: "spion-square",
      style: { "--left": column, "--top": row, "--size": size },
      "aria-hidden": true,
      onclick: onSquare,
    });
    const rows = plan.grid.map((names) =>
      html(
        "div",
        { role: "row" },
        names.map((name) => this.#cell(name, onSpace)),
      ),
    );
    this.element = html(
      "div",
      { class: "spion-board" },
      backdrop(plan),
      html("div", { class: "spion-grid", role: "grid", "aria-label": t("spion.board") }, rows),
      this.square,
      this.#arrows,
    );
  }

  /** @param {string} space @param {(space: string) => void} onSpace */
  #cell(space, onSpace) {
    if (this.plan.gaps.includes(space)) {
      const place = this.plan.square?.cells.includes(space) ? "square" : "pond";
      return html("div", { role: "gridcell", "aria-label": t(`spion.place.${place}`) });
    }
    const button = html("button", {
      class: "spion-space",
      "data-key": `space-${space}`,
      tabindex: space === this.#tabStop ? 0 : -1,
      onclick: () => onSpace(space),
      onfocus: () => this.#moveTabStop(space),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const next = spaceAfterKey(this.plan, space, event.key);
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
  draw(scene, { picked = [], offered = {}, featured = [], notes = {} } = {}) {
    const { view } = scene;
    this.#markAs(scene, view.marks.seat ?? 0);
    for (const [space, button] of this.#buttons) {
      this.drawSpot(space, { ...spotOn(view, space, picked), note: notes[space] });
      setAttributes(button, {
        "aria-disabled": !offered[space],
        "data-line": offered[space]?.line,
        "data-featured": featured.includes(space),
      });
    }
    this.drawArrows(view.marks.moved);
    this.drawSquare(view);
  }

  /** Wipes the marks off, for those of another turn. @param {Scene} scene @param {number} seat */
  clearMarks(scene, seat) {
    this.#markAs(scene, seat);
    for (const [space, spot] of this.spots) this.drawSpot(space, { ...spot, mark: undefined });
    this.drawArrows([]);
  }

  /** @param {Scene} scene @param {number} seat */
  #markAs({ view, seats }, seat) {
    this.#marker = { name: seats[seat].name, colour: view.players[seat].colour };
    setAttributes(this.element, { style: tint(this.#marker.colour) });
  }

  /** @param {string} space @param {Spot} spot */
  drawSpot(space, spot) {
    const { name, colour } = this.#marker;
    const button = this.space(space);
    this.spots.set(space, spot);
    const { holds, face, note, mark } = spot;
    this.#update(button, [holds, face, note, mark && [mark, name, colour]], () => {
      setAttributes(button, {
        "aria-label": spotLabel(this.plan, space, spot, name),
        "data-holds": holds,
        "data-kind": face?.kind,
        "data-mark": mark,
      });
      return spotPictures(spot, colour);
    });
  }

  /** @param {string[][]} moved */
  drawArrows(moved) {
    this.#update(this.#arrows, moved, () => moved.map(([from, to]) => arrow(this.plan, from, to)));
  }

  /** Each player's spent capture cards lie fanned out on their own side. @param {View} view */
  drawSquare({ players }) {
    const spent = players.map((player) => this.#captureCards - player.capture_cards);
    this.#update(this.square, spent, () =>
      players.flatMap(({ colour }, seat) =>
        Array.from({ length: spent[seat] }, (_, index) => {
          const card = captureCard(colour);
          const fanned = ((index + 0.5) / this.#captureCards - 0.5) * 57;
          const degrees = (seat * 360) / players.length + fanned;
          setAttributes(card, { "data-seat": seat, style: { "--turn": `${degrees}deg` } });
          return card;
        }),
      ),
    );
  }

  /**
   * @param {Element} part @param {unknown} shows
   * @param {() => import("../../../shell/ui/dom.js").Leaf[]} build
   */
  #update(part, shows, build) {
    const key = JSON.stringify(shows);
    if (this.#drawn.get(part) === key) return;
    this.#drawn.set(part, key);
    fill(part, build());
  }
}

/**
 * Finds the space that a key leads to. Arrows jump over gaps, and where a line ends they go on in reading
 * order, so that no gaps can cut a space off.
 * @param {import("./plan.js").Plan} plan @param {string} space @param {string} key
 * @returns {string | undefined} Undefined for a key that doesn't move.
 */
function spaceAfterKey({ spaces }, space, key) {
  const row = spaces.filter((other) => other[1] === space[1]);
  const column = spaces.filter((other) => other[0] === space[0]);
  /** @type {(line: string[], step: number) => string} */
  const along = (line, step) => line[line.indexOf(space) + step] ?? space;
  return {
    ArrowLeft: along(spaces, -1),
    ArrowRight: along(spaces, 1),
    ArrowUp: along(column, -1),
    ArrowDown: along(column, 1),
    Home: row[0],
    End: row.at(-1),
    PageUp: column[0],
    PageDown: column.at(-1),
  }[key];
}
