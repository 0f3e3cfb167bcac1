// A button over every space and building: it names the spot for screen readers, and tells what it
// does when tapped. They share one tab stop, and the arrow keys lead along the path.

import { html } from "../../../shell/ui/dom.js";
import { listed, t, withColon } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { spacePicture } from "./garden.js";

/**
 * @typedef {object} Spot
 * @property {HTMLButtonElement} button
 * @property {string} name
 * @property {number | string} where The index of a space, or the name of a building.
 */

const KEY_STEPS = /** @type {Record<string, number>} */ ({
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageDown: 6,
  PageUp: -6,
  End: Infinity,
  Home: -Infinity,
});

export class Spots {
  element = html("div", { class: "td-spots", role: "toolbar", "aria-label": t("topdog.board") });
  /** @type {Spot[]} */
  #spots = [];

  /** @param {import("../types.js").Table} table */
  constructor(table) {
    const { path, exits, arrow_to } = table.setup;
    path.forEach((kind, index) => {
      const building = Object.entries(exits).find(([, exit]) => exit === index)?.[0];
      if (building) {
        const name = t(`topdog.building.${building}`);
        const does = `${withColon(name)} ${t(`topdog.building.${building}.does`)}`;
        this.#add(building, name, () => table.explain(does, picture(building)));
      }
      const space = t(`topdog.space.${kind}`);
      const rejoin = index === arrow_to ? ` ${t("topdog.board.rejoin")}` : "";
      const does = `${withColon(space)} ${t(`topdog.space.${kind}.does`)}${rejoin}`;
      const name = index ? t("topdog.board.space", { number: index, space }) : space;
      this.#add(index, `${name}.${rejoin}`, () => table.explain(does, spacePicture(kind)));
    });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("focusin", (event) => this.#makeTabStop(event.target));
  }

  /** @param {import("../labyrinth/labyrinth.js").Labyrinth} labyrinth */
  arrange({ spaces, buildings }) {
    for (const { button, where } of this.#spots) {
      const { x, y, size } = typeof where === "number" ? spaces[where] : buildings[where];
      button.style.gridArea = `${y + 1} / ${x + 1} / span ${size} / span ${size}`;
    }
  }

  /**
   * Says who is where. Tabbing into the board leads to the dog whose turn it is.
   * @param {import("../types.js").Scene} scene
   */
  label({ view, seats }) {
    const buildings = this.#spots.map((spot) => spot.where);
    const places = view.dogs.map((dog) => (buildings.includes(dog.place) ? dog.place : dog.space));
    for (const { button, name, where } of this.#spots) {
      const names = seats.filter((_, seat) => places[seat] === where).map((seat) => seat.name);
      const here = names.length ? ` ${t("topdog.board.here", { names: listed(names) })}` : "";
      button.setAttribute("aria-label", name + here);
      if (where === places[view.active] && !this.element.contains(document.activeElement)) {
        this.#makeTabStop(button);
      }
    }
  }

  /**
   * @param {number | string} where
   * @param {string} name
   * @param {() => void} onclick
   */
  #add(where, name, onclick) {
    const button = html("button", { tabindex: -1, "data-key": `spot-${where}`, onclick });
    this.#spots.push({ button, name, where });
    this.element.append(button);
  }

  /** @param {EventTarget | null} target */
  #makeTabStop(target) {
    this.element.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    if (target instanceof HTMLElement) target.tabIndex = 0;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const index = this.#spots.findIndex((spot) => spot.button === event.target) + step;
    this.#spots[Math.max(0, Math.min(index, this.#spots.length - 1))].button.focus();
  }
}
