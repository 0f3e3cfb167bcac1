// Where things lie on an edition's board. People remember "by the lighthouse" better than "a4".

/** @import { Setup } from "../types.js" */

const FILES = "abcdefgh";

/** The city's landmarks by district, each with its space on the standard board. */
const CITY = {
  "old-town": {
    b8: "castle",
    d8: "dome",
    a7: "fountain",
    c7: "clock-tower",
    d6: "museum",
    b5: "train",
  },
  park: {
    f8: "balloon",
    h8: "observatory",
    e7: "windmill",
    g7: "big-wheel",
    h6: "circus",
    f5: "giraffe",
  },
  harbour: {
    a4: "lighthouse",
    c4: "crane",
    b3: "steamer",
    d2: "bridge",
    a1: "whale",
    c1: "submarine",
  },
  downtown: {
    g4: "plane",
    e3: "cinema",
    h3: "radio-tower",
    f2: "ice-cream",
    e1: "taxi",
    g1: "rocket",
  },
};

/** What art/town.svg shows on each space, in reading order. */
const TOWN = `tent tree-house church owl kite barn cow tractor pig apple-tree
  bakery bus fire-engine teddy slide football cat swing carousel
  duck sailing-boat frog fish sandcastle`.split(/\s+/);

/** @type {WeakMap<Setup, Plan>} */
const plans = new WeakMap();

/** @param {Setup} setup */
export function planOf(setup) {
  if (!plans.has(setup)) plans.set(setup, new Plan(setup));
  return /** @type {Plan} */ (plans.get(setup));
}

export class Plan {
  /** @param {Pick<Setup, "columns" | "rows" | "gaps">} board */
  constructor({ columns, rows, gaps }) {
    this.columns = columns;
    this.rows = rows;
    /** The names of all cells, gaps too, row by row from the top. */
    this.grid = Array.from({ length: rows }, (_, row) =>
      [...FILES.slice(0, columns)].map((file) => file + (rows - row)),
    );
    this.gaps = gaps;
    /** The cells that can hold a card, in reading order. */
    this.spaces = this.grid.flat().filter((space) => !gaps.includes(space));
    /** The gaps where spent capture cards go. A board without gaps has none. */
    this.square = this.#findSquare();

    const shape = `${columns}x${rows} ${[...gaps].sort()}`;
    /** The junior board has a picture of its own. Any other is built from the city's parts. */
    this.isTown = shape === "5x5 c3";
    /** @type {Record<string, string>} */
    this.landmarks = {};
    if (this.isTown) this.spaces.forEach((space, index) => (this.landmarks[space] = TOWN[index]));
    else if (shape === "8x8 d4,d5,e4,e5") Object.assign(this.landmarks, ...Object.values(CITY));
    else this.#spreadLandmarks();
  }

  /** Counted from the top left. @param {string} space */
  position(space) {
    return { column: FILES.indexOf(space[0]), row: this.rows - Number(space[1]) };
  }

  /** @param {string} space */
  district(space) {
    const { column, row } = this.position(space);
    const isWest = column < this.columns / 2;
    if (row < this.rows / 2) return isWest ? "old-town" : "park";
    return isWest ? "harbour" : "downtown";
  }

  /** Each district shows its own landmarks, and passes on those that it has no room for. */
  #spreadLandmarks() {
    const spare = Object.entries(CITY).flatMap(([district, sights]) => {
      const spaces = this.spaces.filter((space) => this.district(space) === district);
      return this.#spread(Object.values(sights), spaces);
    });
    const unnamed = this.spaces.filter((space) => !(space in this.landmarks));
    this.#spread(spare, unnamed);
  }

  /** @param {string[]} sights @param {string[]} spaces @returns The sights that are left over. */
  #spread(sights, spaces) {
    const count = Math.min(sights.length, spaces.length);
    for (let index = 0; index < count; index++) {
      this.landmarks[spaces[Math.floor((index * spaces.length) / count)]] = sights[index];
    }
    return sights.slice(count);
  }

  /** Four gaps that make a block, or else one gap, as near the middle as can be. */
  #findSquare() {
    for (const size of [2, 1]) {
      const blocks = this.gaps.map((gap) => {
        const { column, row } = this.position(gap);
        const rows = this.grid.slice(row, row + size);
        const cells = rows.flatMap((names) => names.slice(column, column + size));
        const offCentre = Math.hypot(2 * column + size - this.columns, 2 * row + size - this.rows);
        return { column, row, size, cells, offCentre };
      });
      const [best] = blocks
        .filter(
          ({ cells }) => cells.filter((cell) => this.gaps.includes(cell)).length === size ** 2,
        )
        .sort((one, other) => one.offCentre - other.offCentre);
      if (best) return best;
    }
    return null;
  }
}
