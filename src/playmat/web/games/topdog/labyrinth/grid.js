// Squares on a grid of cells. A space is one cell; the gate, the buildings and the podium are larger.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {size: number}} Square */

/** Room around the grid for the outer hedge, in cells. */
export const BORDER = 0.18;

/** Clockwise, from the right. */
export const HEADINGS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** @param {Square} square */
export function middle({ x, y, size }) {
  return { x: x + size / 2, y: y + size / 2 };
}

/**
 * @param {Square} square
 * @param {Point} cell
 */
export function covers({ x, y, size }, cell) {
  return cell.x >= x && cell.x < x + size && cell.y >= y && cell.y < y + size;
}

/**
 * @param {Point} cell
 * @param {number} heading
 * @returns {Square}
 */
export function neighbour({ x, y }, heading) {
  return { x: x + HEADINGS[heading].x, y: y + HEADINGS[heading].y, size: 1 };
}

/**
 * The cell of a square that is nearest to a cell outside it.
 * @param {Square} square
 * @param {Point} cell
 * @returns {Square}
 */
export function nearestCell({ x, y, size }, cell) {
  /** @type {(value: number, low: number) => number} */
  const within = (value, low) => Math.max(low, Math.min(value, low + size - 1));
  return { x: within(cell.x, x), y: within(cell.y, y), size: 1 };
}

/**
 * Every square of this size that shares a side with the cell.
 * @param {Point} cell
 * @param {number} size
 * @returns {Square[]}
 */
export function squaresBeside({ x, y }, size) {
  const squares = [];
  for (let back = 0; back < size; back++) {
    squares.push(
      { x: x + 1, y: y - back, size },
      { x: x - back, y: y + 1, size },
      { x: x - size, y: y - back, size },
      { x: x - back, y: y - size, size },
    );
  }
  return squares;
}

/** Which cells are still free. */
export class Ground {
  /**
   * @param {number} columns
   * @param {number} rows
   */
  constructor(columns, rows) {
    this.columns = columns;
    this.rows = rows;
    this.taken = new Uint8Array(columns * rows);
  }

  /** @param {Square} square */
  isFree({ x, y, size }) {
    if (x < 0 || y < 0 || x + size > this.columns || y + size > this.rows) return false;
    for (let row = y; row < y + size; row++) {
      for (let column = x; column < x + size; column++) {
        if (this.taken[row * this.columns + column]) return false;
      }
    }
    return true;
  }

  /**
   * @param {Square} square
   * @param {boolean} [taken]
   */
  take({ x, y, size }, taken = true) {
    for (let row = y; row < y + size; row++) {
      const first = row * this.columns + x;
      this.taken.fill(Number(taken), first, first + size);
    }
  }

  freeCells() {
    return Array.from(this.taken, (_, index) => ({
      x: index % this.columns,
      y: Math.floor(index / this.columns),
      size: 1,
    })).filter((cell) => this.isFree(cell));
  }
}
