// The board is one tab stop, and the arrow keys move within it.

/**
 * The space that a key leads to. Arrows jump over gaps, and where a line ends they go on in reading
 * order, so that no gaps can cut a space off.
 * @param {import("./plan.js").Plan} plan @param {string} space @param {string} key
 * @returns {string | undefined} Undefined for a key that doesn't move.
 */
export function spaceAfterKey({ spaces }, space, key) {
  const row = spaces.filter((other) => other[1] === space[1]);
  const column = spaces.filter((other) => other[0] === space[0]);
  /** @type {(line: string[], step: number) => string} */
  const along = (line, step) => line[line.indexOf(space) + step] ?? space;
  return {
    ArrowLeft: along(spaces, -1),
    ArrowRight: along(spaces, 1),
    ArrowUp: along(column, -1),
    ArrowDown: along(column, 1),
    Home: row[0],
    End: row.at(-1),
    PageUp: column[0],
    PageDown: column.at(-1),
  }[key];
}
