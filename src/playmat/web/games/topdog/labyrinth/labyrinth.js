// Lays any edition's path out as a labyrinth: of many walks on several grids, the one with large
// spaces and the lowest cost is kept. Every device must find the same one, so nothing in this
// folder may use a function that browsers round differently, such as Math.log, Math.hypot or `**`.

import { layoutCost } from "./layout-cost.js";
import { Ground } from "./grid.js";
import { routeLoop } from "./loop.js";
import { BUILT_ON, walkInward } from "./walk.js";

/** @import { Point, Square } from "./grid.js" */

/**
 * @typedef {object} Surroundings
 * @property {Point[]} loop
 * @property {Square[]} lawn The cells that are left over.
 */

/** @typedef {import("./walk.js").Walk & Surroundings} Labyrinth */

// The garden is this much wider than high, which suits a TV, a tablet and, on end, a phone.
const SHAPE = 1.25;
// With fewer cells across, the path could not pass the podium on both sides.
const SHORTEST_SIDE = 7;
const WALKS_PER_GRID = 120;
// Hardly a walk costs less, so a grid that would need one to win is not tried.
const LOWEST_LAYOUT_COST = 5;
// Hardly a walk fits a grid with less room than this, for each cell that it needs.
const ROOM = 1.05;

/**
 * The same path always gives the same labyrinth.
 * @param {import("../types.js").Setup} setup
 * @returns {Labyrinth}
 */
export function layOut(setup) {
  // A short path would not get round the podium, so its spaces lie further apart.
  const stride = Math.ceil(30 / setup.path.length);
  const needed = (setup.path.length - 2) * stride + BUILT_ON;
  const random = seeded();
  let best = null;
  const candidates = grids(needed);
  for (const { columns, rows, height } of candidates) {
    // Smaller spaces cost, and so does a grid that leaves some of the room unused.
    const margin = 1 - (columns * rows) / (height * height * SHAPE);
    const size = (60 * height) / candidates[0].height;
    if (best && size + LOWEST_LAYOUT_COST >= best.cost) break;
    for (let attempt = 0; attempt < WALKS_PER_GRID; attempt++) {
      const least = size + 12 * margin;
      if (best && least + LOWEST_LAYOUT_COST >= best.cost) break;
      const walk = walkInward(setup, new Ground(columns, rows), stride, random);
      const cost = walk ? least + layoutCost(walk, setup) : Infinity;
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
 * The same labyrinth, a quarter turn clockwise.
 * @param {Labyrinth} labyrinth
 * @returns {Labyrinth}
 */
export function turned({ columns, rows, route, spaces, buildings, loop, lawn }) {
  /** @param {Square} square */
  const turn = ({ x, y, size }) => ({ x: rows - y - size, y: x, size });
  const plots = Object.entries(buildings).map(([name, plot]) => [name, turn(plot)]);
  return {
    columns: rows,
    rows: columns,
    route: route.map(turn),
    spaces: spaces.map(turn),
    buildings: Object.fromEntries(plots),
    loop: loop.map(({ x, y }) => ({ x: rows - y, y: x })),
    lawn: lawn.map(turn),
  };
}

/**
 * Grids with enough cells, those that allow the largest spaces first.
 * @param {number} needed
 */
function grids(needed) {
  const found = [];
  for (let rows = SHORTEST_SIDE; rows <= 40; rows++) {
    const fitting = Math.round(rows * SHAPE);
    for (let columns = Math.max(SHORTEST_SIDE, fitting - 2); columns <= fitting + 2; columns++) {
      const height = Math.max(rows, columns / SHAPE);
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
