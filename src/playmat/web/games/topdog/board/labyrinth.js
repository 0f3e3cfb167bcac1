// Lays any edition's path out as a labyrinth: of many walks on several grids, the one with large
// spaces and few blemishes is kept.

import { blemishes } from "./layout-cost.js";
import { Ground } from "./grid.js";
import { routeLoop } from "./loop.js";
import { BUILT_ON, walkInward } from "./walk.js";

/**
 * @typedef {object} Surroundings
 * @property {import("./grid.js").Point[]} loop
 * @property {import("./grid.js").Square[]} lawn The cells that are left over.
 */

/** @typedef {import("./walk.js").Walk & Surroundings} Labyrinth */

// With fewer cells across, the path could not pass the podium on both sides.
const SHORTEST_SIDE = 7;
const WALKS_PER_GRID = 120;
// Hardly a walk has fewer, so a grid that would need one to win is not tried.
const FEWEST_BLEMISHES = 5;
// Hardly a walk fits a grid with less room than this, for each cell that it needs.
const ROOM = 1.05;

/**
 * The same edition and shape always give the same labyrinth.
 * @param {import("../types.js").Setup} setup
 * @param {number} shape The width of the room for it, divided by the height.
 * @returns {Labyrinth}
 */
export function layOut(setup, shape) {
  // A short path would not get round the podium, so its spaces lie further apart.
  const stride = Math.ceil(30 / setup.path.length);
  const needed = (setup.path.length - 2) * stride + BUILT_ON;
  const random = seeded();
  let best = null;
  for (const { columns, rows, height } of grids(needed, shape)) {
    // Smaller spaces cost, and so does a grid that leaves some of the room unused.
    const margin = 1 - (columns * rows) / (height * height * shape);
    const size = 65 * Math.log(height);
    if (best && size + FEWEST_BLEMISHES >= best.cost) break;
    for (let attempt = 0; attempt < WALKS_PER_GRID; attempt++) {
      const least = size + 12 * margin;
      if (best && least + FEWEST_BLEMISHES >= best.cost) break;
      const walk = walkInward(setup, new Ground(columns, rows), stride, random);
      const cost = walk ? least + blemishes(walk, setup) : Infinity;
      if (walk && (!best || cost < best.cost)) best = { walk, cost };
    }
  }
  if (!best) throw new Error("The path has no room in the garden.");
  const { walk } = best;
  const ground = new Ground(walk.columns, walk.rows);
  for (const square of [...walk.route, ...Object.values(walk.buildings)]) ground.take(square);
  return { ...walk, loop: routeLoop(walk, setup), lawn: ground.freeCells() };
}

/**
 * Grids with enough cells, those that allow the largest spaces first.
 * @param {number} needed
 * @param {number} shape
 */
function grids(needed, shape) {
  const found = [];
  for (let rows = SHORTEST_SIDE; rows <= 40; rows++) {
    const fitting = Math.round(rows * shape);
    for (let columns = Math.max(SHORTEST_SIDE, fitting - 2); columns <= fitting + 2; columns++) {
      const height = Math.max(rows, columns / shape);
      if (columns * rows >= needed * ROOM) found.push({ columns, rows, height });
    }
  }
  return found.sort((one, other) => one.height - other.height);
}

/** Lehmer's generator, since Math.random would give every device another garden. */
function seeded() {
  let state = 2024;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
