// A dog's tokens as rows of slots that fill up, so that a child sees what is missing without counting.

import { svg } from "../../../shell/ui/dom.js";
import { stamp } from "../art/pictures.js";
import { TOKENS } from "../words/tokens.js";

/** @import { Token, Tokens } from "../types.js" */

const SLOT = 20;
// A row for a larger goal is one token and a strip of narrow slots.
const MOST_TOKENS_IN_A_ROW = 7;
const EMPTY = "#fff";
const ROW_COLOURS = {
  bone: { band: "#eadbbb", full: "#b9802f" },
  diamond: { band: "#cbe6f5", full: "#1687c9" },
  heart: { band: "#f9d3d7", full: "#e2354d" },
};

/**
 * The three rows one above another. After a full row comes a tick, a spare token, or their number.
 * @param {Tokens} tokens
 * @param {number} goal
 */
export function stackedRows(tokens, goal) {
  const width = widthOf(goal);
  const rows = TOKENS.map((token, index) => {
    const spare = tokens[token] - goal;
    const number = { x: width + 10, y: 15, "font-size": spare > 9 ? 9 : 13 };
    return svg(
      "g",
      { transform: `translate(0 ${index * (SLOT + 1.5)})` },
      row(token, tokens[token], goal),
      spare === 0 && svg("path", { class: "td-row-done", d: `M${width + 5} 10l4 4l7-9` }),
      spare === 1 && stamp(token, width + 11, 10, 17),
      spare > 1 && svg("text", number, `+${spare}`),
    );
  });
  return drawing(width + 21, 3 * SLOT + 3, rows);
}

/**
 * One row by itself.
 * @param {Token} token
 * @param {number} count
 * @param {number} goal
 */
export function singleRow(token, count, goal) {
  return drawing(widthOf(goal), SLOT, [row(token, count, goal)]);
}

/** @param {number} goal */
function widthOf(goal) {
  return Math.min(goal, MOST_TOKENS_IN_A_ROW) * SLOT + 2;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {SVGElement[]} rows
 */
function drawing(width, height, rows) {
  const viewBox = `0 0 ${width} ${height}`;
  return svg("svg", { class: "td-slots", viewBox, "aria-hidden": true }, rows);
}

/**
 * @param {Token} token
 * @param {number} count
 * @param {number} goal
 */
function row(token, count, goal) {
  const { band, full } = ROW_COLOURS[token];
  const outline = { fill: EMPTY, stroke: full, "stroke-opacity": 0.55, "stroke-width": 4 };
  const width = widthOf(goal);
  const slots = Array.from({ length: goal }, (_, index) => {
    const isFull = index < count;
    const slot = { "data-slot": isFull ? "full" : "empty" };
    if (goal <= MOST_TOKENS_IN_A_ROW) {
      const name = isFull ? token : `${token}-slot`;
      return stamp(name, (index + 0.5) * SLOT + 1, 10, 19, { ...slot, ...(!isFull && outline) });
    }
    const step = (width - SLOT - 4) / goal;
    const box = { x: SLOT + 2 + index * step, y: 3, width: step * 0.78, height: 14, rx: 2.3 };
    return svg("rect", { ...slot, ...box, fill: isFull ? full : EMPTY });
  });
  return svg(
    "g",
    { "data-row": token },
    svg("rect", { width, height: SLOT, rx: 7, fill: band }),
    goal > MOST_TOKENS_IN_A_ROW && stamp(token, 11, 10, 18),
    slots,
  );
}
