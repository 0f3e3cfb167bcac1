// One try at a labyrinth. The path starts at the gate and keeps a hand on the outer hedge, so it
// winds inward. Each building takes a plot beside its exit, and later rounds bend around it.

import { podiumCost } from "./layout-cost.js";
import { Ground, HEADINGS, covers, neighbour, squaresBeside } from "./grid.js";

/** @import { Setup } from "../types.js" */
/** @import { Square } from "./grid.js" */

/**
 * @typedef {object} Walk
 * @property {number} columns
 * @property {number} rows
 * @property {Square[]} route From the gate to the podium, with the bare cells between spaces.
 * @property {Square[]} spaces By index in the path. They are the same objects as in `route`.
 * @property {Record<string, Square>} buildings
 */

const GATE = { x: 0, y: 0, size: 2 };
const PLOT = 2;
const PODIUM = 3;
/** The cells of the gate, the four buildings and the podium. */
export const BUILT_ON = GATE.size * GATE.size + 4 * PLOT * PLOT + PODIUM * PODIUM;
// Exits that follow one another would wall the path in, unless some walks leave room between them.
const BARE_CELL_CHANCE = 0.15;
const SWITCHBACK_CHANCE = 0.12;
const CELLS_PER_BED = 25;

/**
 * @param {Setup} setup
 * @param {Ground} ground
 * @param {number} stride Cells from one space to the next.
 * @param {() => number} random
 * @returns {Walk | null}
 */
export function walkInward(setup, ground, stride, random) {
  const { columns, rows } = ground;
  const buildingAt = new Map(Object.entries(setup.exits).map(([name, exit]) => [exit, name]));
  const clockwise = random() < 0.5;
  // Quarter turns, in the order tried: towards the outer hedge, straight on, away from it.
  const turns = clockwise ? [3, 0, 1] : [1, 0, 3];
  // Turning away first makes a switchback, since the next steps find the outer hedge again.
  const swerve = clockwise ? [3, 1, 0] : [1, 3, 0];
  /** @type {Walk} */
  const walk = { columns, rows, route: [GATE], spaces: [GATE], buildings: {} };

  /**
   * A dead end stays taken, so that the walk never tries it twice. It becomes lawn.
   * @param {Square} cell
   * @param {number} heading
   * @param {number} steps Since the last space.
   * @returns {boolean} Whether all spaces but the centre have found a cell.
   */
  function enter(cell, heading, steps) {
    if (!ground.isFree(cell)) return false;
    ground.take(cell);
    walk.route.push(cell);
    const building = steps >= stride ? buildingAt.get(walk.spaces.length) : undefined;
    const plot = building ? choosePlot(ground, cell, random) : null;
    const isSpace = steps >= stride && (!building || plot !== null);
    if (isSpace) walk.spaces.push(cell);
    if (building && plot) ground.take((walk.buildings[building] = plot));
    if (walk.spaces.length === setup.path.length - 1) return true;

    for (const turn of random() < SWITCHBACK_CHANCE ? swerve : turns) {
      const onward = (heading + turn) % 4;
      if (enter(neighbour(cell, onward), onward, isSpace ? 1 : steps + 1)) return true;
    }
    walk.route.pop();
    if (isSpace) walk.spaces.pop();
    if (plot) ground.take(plot, false);
    return false;
  }

  ground.take(GATE);
  plantBeds(ground, random);
  const heading = clockwise ? 0 : 1;
  const first = { x: HEADINGS[heading].x * GATE.size, y: HEADINGS[heading].y * GATE.size, size: 1 };
  if (!enter(first, heading, 1)) return null;
  const approach = approachPodium(ground, walk.route[walk.route.length - 1]);
  if (!approach) return null;
  walk.route.push(...approach);
  walk.spaces.push(approach[approach.length - 1]);
  return walk;
}

/**
 * A few flower beds for the path to bend around, so that not all the spare ground is in one place.
 * @param {Ground} ground
 * @param {() => number} random
 */
function plantBeds(ground, random) {
  const beds = Math.floor((random() * ground.columns * ground.rows) / CELLS_PER_BED);
  for (let bed = 0; bed < beds; bed++) {
    const x = Math.floor(random() * ground.columns);
    ground.take({ x, y: Math.floor(random() * ground.rows), size: 1 });
  }
}

/**
 * A plot that leaves the path a way on. With none, the exit moves on by a cell.
 * @param {Ground} ground
 * @param {Square} exit
 * @param {() => number} random
 */
function choosePlot(ground, exit, random) {
  if (random() < BARE_CELL_CHANCE) return null;
  const ways = squaresBeside(exit, 1).filter((cell) => ground.isFree(cell));
  const plots = squaresBeside(exit, PLOT).filter(
    (plot) => ground.isFree(plot) && ways.some((cell) => !covers(plot, cell)),
  );
  return plots[Math.floor(random() * plots.length)] ?? null;
}

/**
 * The bare cells from the last space to the best place for the podium, and then the podium.
 * @param {Ground} ground
 * @param {Square} last
 */
function approachPodium(ground, last) {
  const reached = new Ground(ground.columns, ground.rows);
  /** @type {Square[][]} */
  const ways = [[]];
  let best = null;
  for (const way of ways) {
    if (best && way.length >= best.cost) break;
    const cell = way[way.length - 1] ?? last;
    for (const step of way) ground.take(step);
    for (const podium of squaresBeside(cell, PODIUM)) {
      if (!ground.isFree(podium)) continue;
      const cost = way.length + podiumCost(podium, ground.columns, ground.rows);
      if (!best || cost < best.cost) best = { cost, squares: [...way, podium] };
    }
    for (const step of way) ground.take(step, false);
    for (const heading of HEADINGS.keys()) {
      const next = neighbour(cell, heading);
      if (!ground.isFree(next) || !reached.isFree(next)) continue;
      reached.take(next);
      ways.push([...way, next]);
    }
  }
  return best?.squares;
}
