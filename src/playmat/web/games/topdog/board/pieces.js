// The dogs on the board. Each is one cell large before it is scaled, so a percentage counts cells.

import { html, svg } from "../../../shell/ui/dom.js";
import { isStill, play } from "../../../shell/ui/motion.js";
import { DOG_COLOURS, crownOn, picture } from "../art/pictures.js";
import { moodSigns } from "../art/things.js";
import { placeDogs } from "./places.js";

/** @import { Point } from "../labyrinth/grid.js" */
/** @import { Stand, Whereabouts } from "./places.js" */

export class Pieces {
  element = html("div", { class: "td-pieces", "aria-hidden": true });
  /** @type {HTMLElement[]} */
  dogs = [];
  /** @type {Stand[]} */
  stands = [];

  /** @param {import("../types.js").Seat[]} seats */
  constructor(seats) {
    this.dogs = seats.map(({ piece }) =>
      html(
        "div",
        { class: "td-piece", "data-breed": piece, style: { "--colour": DOG_COLOURS[piece] } },
        picture(piece, "td-piece-dog"),
        svg(
          "svg",
          { class: "td-picture td-piece-crown", viewBox: "0 0 100 100" },
          crownOn(piece, 50, 50, 100),
        ),
        moodSigns(),
        picture("pointer", "td-piece-pointer"),
      ),
    );
    this.element.append(...this.dogs);
  }

  /**
   * @param {import("../labyrinth/labyrinth.js").Labyrinth} labyrinth
   * @param {Whereabouts[]} dogs
   * @param {number[]} winners
   */
  place(labyrinth, dogs, winners) {
    this.stands = placeDogs(labyrinth, dogs, winners);
    this.dogs.forEach((dog, seat) => {
      const stand = this.stands[seat];
      dog.style.transform = transform(stand);
      dog.style.zIndex = String(Math.round(stand.y * 10) + 10);
      dog.classList.toggle("td-crowned", winners.includes(seat));
    });
  }

  /** @param {number | null} seat The dog that a child at this device is looking for. */
  pointAt(seat) {
    this.dogs.forEach((dog, index) => dog.classList.toggle("td-pointed-at", index === seat));
  }

  /** @param {number | null} active */
  mark(active) {
    this.dogs.forEach((dog, seat) => dog.classList.toggle("td-active", seat === active));
  }

  /**
   * Plays the way to where the dogs now stand. One leaps, and the others shuffle to make room.
   * @param {Stand[]} before
   * @param {number} seat
   * @param {number} duration
   * @param {Point[]} [via] Corners to run through, in place of a leap.
   */
  async travel(before, seat, duration, via) {
    if (isStill()) return;
    const moves = this.dogs.map((dog, index) => {
      const [from, to] = [before[index], this.stands[index]];
      if (transform(from) === transform(to)) return null;
      if (index !== seat) return play(dog, { transform: [from, to].map(transform) }, duration);
      const middle = via?.map(({ x, y }) => ({ x, y: y - 0.4, size: 1.1 })) ?? leap(from, to);
      const keyframes = { transform: [from, ...middle, to].map(transform), zIndex: [999, 999] };
      return play(dog, keyframes, duration);
    });
    await Promise.all(moves);
  }

  /**
   * Counts a step out above the dog's head.
   * @param {number} seat
   * @param {number | null} step
   */
  count(seat, step) {
    if (step === null) delete this.dogs[seat].dataset.step;
    else this.dogs[seat].dataset.step = String(step);
  }

  /**
   * @param {number} seat
   * @param {"joy" | "no"} mood
   */
  wiggle(seat, mood) {
    const keyframes =
      mood === "joy"
        ? { translate: ["0 0", "0 -28%", "0 0", "0 -16%", "0 0"] }
        : { rotate: ["0deg", "-12deg", "12deg", "-8deg", "0deg"] };
    return play(this.dogs[seat].children[0], keyframes, 550);
  }
}

/**
 * The points of an arc, which is higher for a longer leap.
 * @param {Stand} from
 * @param {Stand} to
 */
function leap(from, to) {
  const height = Math.min(0.25 + Math.hypot(to.x - from.x, to.y - from.y) / 6, 1.4);
  return [0.25, 0.5, 0.75].map((part) => ({
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part - height * 4 * part * (1 - part),
    size: Math.max(from.size, to.size),
  }));
}

/** @param {Stand} stand */
function transform({ x, y, size }) {
  return `translate(${(x - 0.5) * 100}%, ${(y - 0.5) * 100}%) scale(${size})`;
}
