// Where each dog stands, so that all of them can be seen wherever they meet.

import { BORDER, middle } from "../labyrinth/grid.js";

/** @import { Labyrinth } from "../labyrinth/labyrinth.js" */

/** @typedef {Pick<import("../types.js").Dog, "place" | "space">} Whereabouts */

/**
 * The middle of a dog's picture, and its height, in cells.
 * @typedef {{x: number, y: number, size: number}} Stand
 */

// By the number of dogs that share it.
const SIZE_ON_A_SPACE = [1.2, 0.92, 0.76, 0.76, 0.68, 0.68];
const SIZE_ON_A_PLOT = [1.15, 1.1, 0.88, 0.88, 0.84, 0.84];
// Each seat's place around the podium, in degrees clockwise from the right.
const AROUND_THE_PODIUM = [140, 40, 195, 345, 90, 230];

/**
 * @param {Labyrinth} labyrinth
 * @param {Whereabouts[]} dogs
 * @param {number[]} winners They stand on the podium.
 * @returns {Stand[]}
 */
export function placeDogs(labyrinth, dogs, winners) {
  const podium = labyrinth.spaces[labyrinth.spaces.length - 1];
  const squares = dogs.map((dog, seat) =>
    winners.includes(seat)
      ? podium
      : (labyrinth.buildings[dog.place] ?? labyrinth.spaces[dog.space]),
  );
  return squares.map((square, seat) => {
    const { x, y } = middle(square);
    if (square === podium && !winners.includes(seat)) {
      const angle = (AROUND_THE_PODIUM[seat] * Math.PI) / 180;
      return { x: x + 1.25 * Math.cos(angle), y: y + 1.1 * Math.sin(angle), size: 0.92 };
    }
    const company =
      square === podium
        ? winners
        : [...squares.keys()].filter((other) => squares[other] === square);
    // A dog by itself is larger than its space, unless that would hide a neighbour.
    const hasNeighbour = squares.some(
      (other) => Math.abs(other.x - square.x) + Math.abs(other.y - square.y) === 1,
    );
    const size =
      square.size === 1
        ? SIZE_ON_A_SPACE[Math.max(company.length - 1, Number(hasNeighbour))]
        : SIZE_ON_A_PLOT[company.length - 1];
    const group = inRows(
      { x, y: y + frontRow(square, company.length) - size / 2, size },
      company.length,
    );
    return keptInside(labyrinth, group)[company.indexOf(seat)];
  });
}

/**
 * How far below a square's middle the paws of the front row are.
 * @param {import("../labyrinth/grid.js").Square} square
 * @param {number} count
 */
function frontRow(square, count) {
  if (square.size === 1) return count > 3 ? 0.48 : 0.36;
  return square.size === 2 ? 0.88 : 0;
}

/**
 * Up to three stand in one row. Of more, the first stand behind the others.
 * @param {Stand} front
 * @param {number} count
 */
function inRows({ x, y, size }, count) {
  const rows = count > 3 ? [Math.ceil(count / 2), Math.floor(count / 2)] : [0, count];
  return rows.flatMap((length, row) =>
    Array.from({ length }, (_, index) => ({
      x: x + (index - (length - 1) / 2) * size * 0.68,
      y: y + (row - 1) * size * 0.76,
      size,
    })),
  );
}

/**
 * A group by the outer hedge moves in, so that the edge of the screen cuts nobody off.
 * @param {Labyrinth} labyrinth
 * @param {Stand[]} group
 */
function keptInside({ columns, rows }, group) {
  const reach = group[0].size / 2 - BORDER;
  /** @type {(values: number[], limit: number) => number} */
  const shift = (values, limit) =>
    Math.max(0, reach - Math.min(...values)) - Math.max(0, Math.max(...values) + reach - limit);
  const across = shift(
    group.map((stand) => stand.x),
    columns,
  );
  const down = shift(
    group.map((stand) => stand.y),
    rows,
  );
  return group.map(({ x, y, size }) => ({ x: x + across, y: y + down, size }));
}
