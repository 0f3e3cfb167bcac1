// The loop is a walkway on top of the hedges. It keeps to the lines between cells, so that it covers
// no space and no building, however far apart its ends are.

import { HEADINGS, covers, middle, nearestCell } from "./grid.js";

/** @import { Setup } from "../types.js" */
/** @import { Point, Square } from "./grid.js" */
/** @import { Walk } from "./walk.js" */

/** @typedef {{corners: Point[], heading: number, cost: number, hasArrived?: boolean}} Way */

const BEND = 0.8;
const HOOK = 4;
const OVER_A_DOOR = 8;
// How far each end reaches in from the corner of its space, in cells.
const REACH = 0.29;

/**
 * @param {Walk} walk
 * @param {Setup} setup
 * @returns {Point[]} From the arrow to the space where the loop rejoins.
 */
export function routeLoop(walk, setup) {
  const arrow = walk.spaces[setup.path.indexOf("arrow")];
  const rejoin = walk.spaces[setup.arrow_to];
  const costOf = lineCosts(walk, setup);
  const done = new Set();
  /** @type {Way[]} */
  const ways = cornersOf(arrow).map((corner) => ({ corners: [corner], heading: -1, cost: 0 }));
  for (;;) {
    ways.sort((one, other) => other.cost - one.cost);
    const { corners, heading, cost, hasArrived } = /** @type {Way} */ (ways.pop());
    const here = corners[corners.length - 1];
    if (hasArrived) return [inward(corners[0], arrow), ...corners, inward(here, rejoin)];
    const key = `${here.x},${here.y},${heading}`;
    if (done.has(key)) continue;
    done.add(key);
    HEADINGS.forEach((step, onward) => {
      const next = { x: here.x + step.x, y: here.y + step.y };
      const bend = heading < 0 ? hook(next, arrow) : onward === heading ? 0 : BEND;
      const total = cost + costOf(here, next) + bend;
      if (total === Infinity || corners.some(({ x, y }) => x === next.x && y === next.y)) return;
      const way = { corners: [...corners, next], heading: onward, cost: total };
      ways.push(way);
      if (isCorner(next, rejoin)) {
        ways.push({ ...way, cost: total + hook(here, rejoin), hasArrived: true });
      }
    });
  }
}

/**
 * An end that runs along the side of its own space has to double back.
 * @param {Point} lastButOne
 * @param {Square} square
 */
function hook(lastButOne, square) {
  return covers({ ...square, size: square.size + 1 }, lastButOne) ? HOOK : 0;
}

/**
 * @param {Point} point
 * @param {Square} square
 */
function isCorner(point, square) {
  return cornersOf(square).some(({ x, y }) => x === point.x && y === point.y);
}

/**
 * What it costs to follow the line from one corner to the next.
 * @param {Walk} walk
 * @param {Setup} setup
 * @returns {(from: Point, to: Point) => number}
 */
function lineCosts({ columns, rows, route, spaces, buildings }, setup) {
  const plots = [spaces[0], spaces[spaces.length - 1], ...Object.values(buildings)];
  /** @type {Map<string, number>} */
  const crossings = new Map();
  /** @type {(one: Square, other: Square, cost: number) => void} */
  const avoid = (one, other, cost) => {
    const from = nearestCell(one, other);
    const to = nearestCell(other, from);
    crossings.set(`${(from.x + to.x + 1) / 2},${(from.y + to.y + 1) / 2}`, cost);
  };
  route.slice(1).forEach((cell, index) => avoid(route[index], cell, 1.5));
  for (const [name, exit] of Object.entries(setup.exits)) {
    avoid(buildings[name], spaces[exit], OVER_A_DOOR);
  }

  return (from, to) => {
    if (to.x < 0 || to.y < 0 || to.x > columns || to.y > rows) return Infinity;
    const x = (from.x + to.x) / 2;
    const y = (from.y + to.y) / 2;
    if (plots.some((plot) => covers(plot, { x, y }) && x > plot.x && y > plot.y)) return Infinity;
    return crossings.get(`${x},${y}`) ?? 1;
  };
}

/** @param {Square} square */
function cornersOf({ x, y, size }) {
  return [
    { x, y },
    { x: x + size, y },
    { x, y: y + size },
    { x: x + size, y: y + size },
  ];
}

/**
 * @param {Point} corner
 * @param {Square} square
 */
function inward(corner, square) {
  const { x, y } = middle(square);
  return {
    x: corner.x + REACH * Math.sign(x - corner.x),
    y: corner.y + REACH * Math.sign(y - corner.y),
  };
}
