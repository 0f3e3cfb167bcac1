// The garden with its dogs, fitted to the room that it has. A board whose spaces would be too small
// is shown close up, and the view follows the dog that moves.

import { fill, html, svg } from "../../../shell/ui/dom.js";
import { isStill } from "../../../shell/ui/motion.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { hasShortCut } from "../decisions/turn.js";
import { BORDER, middle } from "../labyrinth/grid.js";
import { drawGarden } from "./garden.js";
import { layOut, turned } from "../labyrinth/labyrinth.js";
import { Pieces } from "./pieces.js";
import { Spots } from "./spots.js";

/** @import { Labyrinth } from "../labyrinth/labyrinth.js" */
/** @import { Scene, Seat, Setup, Table } from "../types.js" */
/** @import { Whereabouts } from "./places.js" */

// Sizes of a cell, in rem. The whole garden is shown at first if its cells are still readable.
const READABLE = 1.8;
const EASY_TO_TAP = 2.75;
const CLOSE_UP = 3.25;
// The garden is turned on end in a room that is narrower than this, for its height.
const UPRIGHT = 0.95;

export class Board {
  /** @type {Labyrinth | null} */
  #labyrinth = null;
  #gardens;
  #windowWidth = 0;
  #cell = 0;
  #isClose = false;
  /** @type {boolean | null} Null until the player has chosen. */
  #wantsClose = null;
  /** @type {Whereabouts[]} */
  #dogs = [];
  /** @type {number[]} */
  #winners = [];
  #followed = 0;
  /** @type {number | null} The space from which a short cut is shown. */
  #shortCutFrom = null;
  #way = html("div", { class: "td-way" });
  #setup;
  #spots;
  #world = html("div", { class: "td-world" });
  // Fitting can resize the board, which a browser reports as an error inside the observer.
  #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

  /**
   * @param {Table} table
   * @param {Seat[]} seats
   */
  constructor(table, seats) {
    this.#setup = table.setup;
    const wide = layOut(table.setup);
    this.#gardens = { wide, upright: turned(wide) };
    this.#spots = new Spots(table);
    this.pieces = new Pieces(seats);
    this.element = html("div", { class: "td-board" }, this.#world);
    this.zoom = html("button", {
      class: "icon-button td-zoom",
      "data-key": "zoom",
      onclick: () => {
        this.#wantsClose = !this.#isClose;
        this.#fit();
      },
    });
    this.#observer.observe(this.element);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} hasMoved If not, a player who is looking around is left to it.
   */
  show(scene, hasMoved) {
    this.#dogs = scene.view.dogs.map(({ place, space }) => ({ place, space }));
    this.#winners = scene.result?.winners ?? [];
    this.#shortCutFrom = hasShortCut(scene) ? scene.view.dogs[scene.view.active].space : null;
    this.#spots.label(scene);
    const { turn, here, result } = scene;
    this.pieces.mark(result ? null : turn);
    this.pieces.pointAt(result ? null : here.length === 1 ? here[0] : turn);
    if (hasMoved) this.#followed = this.#winners[0] ?? scene.view.active;
    if (!this.#labyrinth) return this.#fit();
    this.#placeDogs();
    if (hasMoved) this.follow(this.#followed);
  }

  /**
   * @param {number} seat
   * @param {Partial<Whereabouts>} whereabouts
   * @param {number} duration
   */
  move(seat, whereabouts, duration) {
    Object.assign(this.#dogs[seat], whereabouts);
    return this.#travel(seat, duration);
  }

  /**
   * Runs along the path without a stop.
   * @param {number} seat
   * @param {number} to
   * @param {number} duration
   */
  run(seat, to, duration) {
    const passed = this.#labyrinth?.spaces.slice((this.#dogs[seat].space ?? 0) + 1, to) ?? [];
    Object.assign(this.#dogs[seat], { space: to });
    return this.#travel(seat, duration, passed.map(middle));
  }

  /** @param {number} seat */
  runLoop(seat) {
    const loop = this.#labyrinth?.loop ?? [];
    this.#dogs[seat].space = this.#setup.arrow_to;
    return this.#travel(seat, Math.min(450 + loop.length * 90, 1800), loop);
  }

  /** @param {number[]} winners */
  crown(winners) {
    this.#winners = winners;
    return this.#travel(winners[0], 700);
  }

  /**
   * @param {number} seat
   * @param {boolean} [atOnce]
   */
  follow(seat, atOnce = isStill()) {
    this.#followed = seat;
    const stand = this.pieces.stands[seat];
    if (!stand || !this.#isClose) return;
    this.element.scrollTo({
      left: (stand.x + BORDER) * this.#cell - this.element.clientWidth / 2,
      top: (stand.y + BORDER) * this.#cell - this.element.clientHeight / 2,
      behavior: atOnce ? "instant" : "smooth",
    });
  }

  destroy() {
    this.#observer.disconnect();
  }

  /**
   * @param {number} seat
   * @param {number} duration
   * @param {import("../labyrinth/grid.js").Point[]} [via]
   */
  async #travel(seat, duration, via) {
    if (!this.#labyrinth) return;
    const before = this.pieces.stands;
    this.#shortCutFrom = null;
    this.#placeDogs();
    this.follow(seat);
    await this.pieces.travel(before, seat, duration, via);
  }

  #placeDogs() {
    this.#world.toggleAttribute("data-won", this.#winners.length > 0);
    if (!this.#labyrinth) return;
    this.pieces.place(this.#labyrinth, this.#dogs, this.#winners);
    const from = this.#shortCutFrom;
    fill(this.#way, from !== null && drawWay(this.#setup, this.#labyrinth, from));
  }

  #fit() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    const { columns, rows } = this.#orient(width / height);
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const whole = Math.min(width / (columns + 2 * BORDER), height / (rows + 2 * BORDER));
    this.zoom.hidden = whole >= EASY_TO_TAP * rem;
    this.#isClose = !this.zoom.hidden && (this.#wantsClose ?? whole < READABLE * rem);
    this.#cell = this.#isClose ? CLOSE_UP * rem : whole;
    this.element.classList.toggle("td-close", this.#isClose);
    this.#world.style.setProperty("--cell", `${this.#cell}px`);
    this.zoom.setAttribute("aria-label", t(`topdog.board.${this.#isClose ? "whole" : "close"}`));
    fill(this.zoom, picture(this.#isClose ? "zoom-out" : "zoom-in"));
    this.#placeDogs();
    this.follow(this.#followed, true);
  }

  /**
   * The garden turns with a phone, but not when a notice or a browser's bar takes some height.
   * @param {number} shape The width of its room, divided by the height.
   */
  #orient(shape) {
    if (this.#labyrinth && innerWidth === this.#windowWidth) return this.#labyrinth;
    this.#windowWidth = innerWidth;
    const labyrinth = shape < UPRIGHT ? this.#gardens.upright : this.#gardens.wide;
    if (labyrinth === this.#labyrinth) return labyrinth;
    this.#labyrinth = labyrinth;
    const { columns, rows } = labyrinth;
    for (const [name, value] of Object.entries({ columns, rows, border: BORDER })) {
      this.#world.style.setProperty(`--${name}`, String(value));
    }
    this.#spots.arrange(labyrinth);
    const garden = drawGarden(this.#setup, labyrinth);
    fill(this.#world, garden, this.#way, this.#spots.element, this.pieces.element);
    return labyrinth;
  }
}

/**
 * Draws the trail of a short cut: from the dog to the park, and from its exit to the podium.
 * @param {Setup} setup
 * @param {Labyrinth} labyrinth
 * @param {number} from The dog's space.
 */
function drawWay(setup, { columns, rows, spaces, route, buildings }, from) {
  const exit = spaces[setup.exits.park];
  const onward = route.slice(route.findIndex(({ x, y }) => x === exit.x && y === exit.y));
  const points = [spaces[from], buildings.park, ...onward].map(middle);
  const d = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  return svg(
    "svg",
    { viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": true },
    svg("circle", { cx: points[1].x, cy: points[1].y, r: 1.05 }),
    svg("path", { d }),
    svg("path", { d, class: "td-way-dots" }),
  );
}
