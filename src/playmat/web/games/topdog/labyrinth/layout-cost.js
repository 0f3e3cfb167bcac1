// What makes one labyrinth look better than another. The weights were set by eye.

import { middle } from "./grid.js";

/** @import { Square } from "./grid.js" */

// All in cells.
const SHORTEST_PLAIN_LOOP = 3;
const LONG_RUN = 4;
const INWARD = 0.45;

/**
 * How far a walk is from a central podium, a short loop, and a path that winds inward with
 * no bare cell.
 * @param {import("./walk.js").Walk} walk
 * @param {import("../types.js").Setup} setup
 */
export function layoutCost({ columns, rows, route, spaces }, setup) {
  const arrow = spaces[setup.path.indexOf("arrow")];
  const rejoin = spaces[setup.arrow_to];
  const loop = Math.abs(arrow.x - rejoin.x) + Math.abs(arrow.y - rejoin.y);
  return (
    podiumCost(spaces[spaces.length - 1], columns, rows) +
    1.3 * (route.length - spaces.length) +
    (loop < SHORTEST_PLAIN_LOOP ? 5 : 0.6 * (loop - SHORTEST_PLAIN_LOOP)) +
    13 * straightness(route) +
    15 * Math.max(0, INWARD - inwardness(route, columns, rows))
  );
}

/**
 * How many cells further from the outer hedge the last third of the path is than the first.
 * @param {Square[]} route
 * @param {number} columns
 * @param {number} rows
 */
function inwardness(route, columns, rows) {
  const depths = route
    .slice(1, -1)
    .map(({ x, y }) => Math.min(x, y, columns - 1 - x, rows - 1 - y));
  const third = Math.floor(depths.length / 3);
  const gained = depths.slice(-third).map((depth, index) => depth - depths[index]);
  return gained.reduce((sum, cells) => sum + cells) / third;
}

/**
 * The share of the path that lies in long straight runs.
 * @param {Square[]} route
 */
function straightness(route) {
  const straight = route.slice(LONG_RUN).filter((cell, index) => {
    const earlier = route[index];
    return Math.abs(cell.x - earlier.x) === LONG_RUN || Math.abs(cell.y - earlier.y) === LONG_RUN;
  });
  return straight.length / route.length;
}

/**
 * @param {Square} square
 * @param {number} columns
 * @param {number} rows
 */
export function podiumCost(square, columns, rows) {
  const { x, y } = middle(square);
  const [across, down] = [x - columns / 2, y - rows / 2];
  return 3 * (across * across + down * down);
}
