/** How an agent feels, drawn over the portrait's box of 100 by 100. */

import { GOLD, INK, PAPER } from "./palette.js";

/** @typedef {"glad" | "sad" | "robbed" | "waiting" | "asleep" | "looking-away"} Mood */

const LINE = `stroke="${INK}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"`;

/** @param {number} x @param {number} y */
const sparkle = (x, y) =>
  `<path d="M${x} ${y - 11}q2 9 11 11q-9 2-11 11q-2-9-11-11q9-2 11-11" fill="${GOLD}" ${LINE}/>`;

const DROP = `<path d="M80 36q11 15 5 20q-5 4-10 0q-6-5 5-20" fill="#8fd8ff" ${LINE}/>`;

/** A gloved hand over the left eye. */
const GLOVE = `<path d="M26 74L29 58Q24 42 34 39Q38 35 42 38Q48 36 49 44Q51 58 42 63L39 77Z" fill="#fff" ${LINE}/>
  <path d="M35 40v10M42 39v11" ${LINE}/>`;

/**
 * A mood may replace the agent's own `mouth`, `lift` the hat, and `add` something on top.
 * @type {Record<Mood, {mouth?: string, lift?: number, add?: string}>}
 */
export const MOODS = {
  glad: {
    mouth: `<path d="M38 61H62Q60 75 50 75Q40 75 38 61Z" fill="#7c1f28" ${LINE}/><path d="M40 62H60L59 65.5H41Z" fill="#fff"/>`,
    add: sparkle(10, 16) + sparkle(91, 13),
  },
  sad: { mouth: `<path d="M42 70Q50 60 58 70Q50 67 42 70Z" fill="#7c1f28" ${LINE}/>`, add: DROP },
  robbed: {
    mouth: `<ellipse cx="50" cy="68" rx="5.5" ry="7" fill="#7c1f28" ${LINE}/>`,
    lift: 7,
    add: DROP,
  },
  waiting: {
    add: `<rect x="66" y="2" width="36" height="17" rx="8.5" fill="${PAPER}" ${LINE}/>
      <path d="M75 10.5h.1M84 10.5h.1M93 10.5h.1" stroke="${INK}" stroke-width="5" stroke-linecap="round"/>`,
  },
  asleep: {
    mouth: `<circle cx="50" cy="67" r="3" fill="#7c1f28"/>`,
    lift: -14,
    add: `<circle cx="86" cy="17" r="16" fill="${PAPER}" ${LINE}/>
      <path d="M76 16h8l-8 9h8M87 9h8l-8 9h8" fill="none" ${LINE}/>`,
  },
  "looking-away": { add: `${GLOVE}<g transform="matrix(-1 0 0 1 100 0)">${GLOVE}</g>` },
};
