/** The city: four districts at night, on a board of any shape. Each space is 100 by 100. */

import { handcuffs } from "./cards.js";
import { landmark } from "./landmarks.js";
import { GOLD, INK } from "./palette.js";

/** @import { Plan } from "../board/plan.js" */

/** @typedef {(pick: (choices: number) => number, colour: string) => string} Scenery */

/** The same small variations on every device. @param {number} seed */
function variations(seed) {
  let state = seed * 7919 + 13;
  return (/** @type {number} */ choices) => {
    state = (state * 48271) % 2147483647;
    return (state >> 4) % choices;
  };
}

/** @param {number} x @param {number} y @param {boolean} lit */
function pane(x, y, lit) {
  return `<rect x="${x}" y="${y}" width="4" height="5" fill="${lit ? GOLD : INK}" opacity="${lit ? 0.75 : 0.35}"/>`;
}

/** @type {Scenery} */
function gables(pick, colour) {
  const houses = [9, 37, 65].map((x) => {
    const eaves = 27 + pick(9);
    const roof = ["l13-12l13 12", "h4v-5h5v-5h8v5h5v5h4", "l5-8h3v-5h4v5h9l5 8"][pick(3)];
    return `<path d="M${x} 50V${eaves}${roof}V50Z" fill="${colour}"/>
      ${pane(x + 6, eaves + 3, pick(3) === 0)}${pane(x + 16, eaves + 3, pick(3) === 0)}`;
  });
  return houses.join("");
}

/** @type {Scenery} */
function trees(pick, colour) {
  const grove = [22, 50, 78].map((x) => {
    const top = 14 + pick(12);
    const crown = pick(2)
      ? `<path d="M${x} ${top}l9 13h-4l9 14h-28l9-14h-4Z"/>`
      : `<circle cx="${x}" cy="${top + 11}" r="9"/><circle cx="${x - 6}" cy="${top + 18}" r="8"/><circle cx="${x + 6}" cy="${top + 18}" r="8"/>`;
    return `${crown}<path d="M${x - 2} ${top + 20}h4V50h-4Z"/>`;
  });
  return `<g fill="${colour}">${grove.join("")}</g>
    <circle cx="${30 + pick(40)}" cy="${9 + pick(6)}" r="1.5" fill="${GOLD}" opacity=".7"/>`;
}

/** @type {Scenery} */
function boats(pick, colour) {
  const x = 22 + pick(24);
  const boat = pick(3)
    ? `<path d="M${x} 38h34l-6 8h-23ZM${x + 18} 36V12l14 24ZM${x + 15} 36V18l-11 18Z" fill="${colour}"/>`
    : `<path d="M${x - 4} 37h42l-5 9h-33ZM${x + 6} 37V26h6v-7h5v7h9v11Z" fill="${colour}"/>${pane(x + 18, 29, true)}`;
  return `${boat}<path d="M8 ${20 + pick(12)}q4 4 8 0q4 4 8 0M76 ${14 + pick(12)}q4 4 8 0q4 4 8 0"
    fill="none" stroke="${colour}" stroke-width="2" stroke-linecap="round"/>`;
}

/** @type {Scenery} */
function towers(pick, colour) {
  const blocks = [11, 38, 65].map((x) => {
    const top = 12 + pick(18);
    let panes = "";
    for (let y = top + 4; y < 44; y += 9) {
      panes += pane(x + 5, y, pick(4) === 0) + pane(x + 15, y, pick(4) === 0);
    }
    return `<path d="M${x} 50V${top}h7v-${pick(3) * 3}h10V${top}h7V50Z" fill="${colour}"/>${panes}`;
  });
  return blocks.join("");
}

/** @type {Record<string, { sky: string, street: string, shapes: string, scenery: Scenery }>} */
const DISTRICTS = {
  "old-town": { sky: "#232c66", street: "#1a2252", shapes: "#3f4b99", scenery: gables },
  park: { sky: "#12434e", street: "#0d343f", shapes: "#22756c", scenery: trees },
  harbour: { sky: "#123f7a", street: "#0e3163", shapes: "#3070b5", scenery: boats },
  downtown: { sky: "#3a2463", street: "#2c1b4f", shapes: "#5f4096", scenery: towers },
};

/** One space, 100 by 100. It is drawn a little larger, so that no seam shows. @param {Plan} plan @param {string} space */
export function lot(plan, space) {
  const { sky, street, shapes, scenery } = DISTRICTS[plan.district(space)];
  const sight = plan.landmarks[space];
  const view = sight
    ? `<path d="M5 50a45 45 0 0 1 90 0Z" fill="${shapes}" opacity=".4"/>
      <g transform="translate(2 1) scale(.96)">${landmark(sight)}</g>`
    : scenery(variations(plan.spaces.indexOf(space) + 1), shapes);
  return `<path d="M0 0h101v101H0Z" fill="${sky}"/>${view}
    <path d="M0 49h101v52H0Z" fill="${street}"/>
    <path d="M0 49h101" stroke="${shapes}" stroke-width="2"/>
    <rect x="17" y="58" width="66" height="34" rx="6" fill="none" stroke="${shapes}" stroke-width="2" stroke-dasharray="6 5"/>`;
}

/** A gap that isn't the square. */
const POND = `<path d="M0 0h101v101H0Z" fill="#0d343f"/>
  <path d="M12 52C8 22 44 14 60 20C92 18 96 56 82 72C66 92 16 86 12 52Z" fill="#1b5596" stroke="#22756c" stroke-width="5"/>
  <path d="M28 44q5 5 10 0q5 5 10 0M50 62q5 5 10 0q5 5 10 0" fill="none" stroke="#7cc4f5" stroke-width="2" stroke-linecap="round"/>`;

/** The avenues between the districts. @param {Plan} plan */
function avenues({ columns, rows }) {
  const down = `M${Math.ceil(columns / 2) * 100} 0v${rows * 100}`;
  return `<g fill="none">
    <path d="${down}M0 ${Math.ceil(rows / 2) * 100}h${columns * 100}" stroke="${INK}" stroke-width="7"/>
    <path d="${down}" stroke="${GOLD}" stroke-width="1.5" stroke-dasharray="9 11" opacity=".55"/></g>`;
}

/** The square for spent capture cards, 200 by 200. */
const SQUARE = `<g transform="translate(100 100)">
  <rect x="-100" y="-100" width="200" height="200" fill="${INK}"/>
  <circle r="84" fill="none" stroke="#27315f" stroke-width="22"/>
  <circle r="84" fill="none" stroke="${GOLD}" stroke-width="1.5" stroke-dasharray="9 11" opacity=".55"/>
  <circle r="70" fill="#1b2554" stroke="#46539f" stroke-width="3"/>
  <circle r="58" fill="none" stroke="#46539f" stroke-width="5" stroke-dasharray="1.5 7.6"/>
  <g transform="scale(1.4)">${handcuffs("#5563b5")}</g>
  ${[45, 135, 225, 315]
    .map(
      (angle) => `<g transform="rotate(${angle}) translate(0 -117)" fill="${GOLD}">
        <circle r="11" opacity=".18"/><circle r="3.5"/></g>`,
    )
    .join("")}
</g>`;

/** Letters along the top and numbers down the left, since the log names spaces. @param {Plan} plan */
function coordinates({ grid }) {
  const files = grid[0].map(
    (name, index) => `<text x="${index * 100 + 90}" y="19">${name[0]}</text>`,
  );
  const ranks = grid.map(
    ([name], index) => `<text x="10" y="${index * 100 + 21}">${name[1]}</text>`,
  );
  return `<g fill="#c4cdf0" font-family="sans-serif" font-size="19" font-weight="700" text-anchor="middle">${[...files, ...ranks].join("")}</g>`;
}

/** @param {{column: number, row: number}} position @param {string} markup */
const placed = ({ column, row }, markup, scale = 1) =>
  `<g transform="translate(${column * 100} ${row * 100}) scale(${scale})">${markup}</g>`;

/** @param {Plan} plan */
export function city(plan) {
  const { grid, gaps, square } = plan;
  const cells = grid
    .flat()
    .map((name) => placed(plan.position(name), gaps.includes(name) ? POND : lot(plan, name)));
  const middle = square ? placed(square, SQUARE, square.size / 2) : "";
  return cells.join("") + avenues(plan) + middle + coordinates(plan);
}
