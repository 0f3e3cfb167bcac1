/** Pictures that stand for words, for those who can't read. */

import { DOSSIER, captureCard } from "./cards.js";
import { picture } from "./markup.js";
import { GOLD, INK, PAPER } from "./palette.js";

const LINE = `stroke="${INK}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"`;

/** @param {string} markup 40 high. */
const symbol = (markup, width = 40) => picture(markup, width, 40, "spion-symbol");

/** A broad arrow, 20 long, that points right. @param {number} x */
const arrowAt = (x) => `<path d="M${x} 16h9v-7l11 11l-11 11v-7h-9Z" fill="${GOLD}" ${LINE}/>`;

export const arrow = () => symbol(arrowAt(2), 24);

export const tick = () =>
  symbol(`<circle cx="20" cy="20" r="18" fill="#17803f" stroke="#fff" stroke-width="2.5"/>
    <path d="M11 21l6 6l12-13" fill="none" stroke="#fff" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>`);

export const eye = () =>
  symbol(
    `<path d="M2 20Q26-8 50 20Q26 48 2 20Z" fill="#fff" ${LINE}/>
    <circle cx="26" cy="20" r="10" fill="#3d8df0" ${LINE}/><circle cx="26" cy="20" r="4.5" fill="${INK}"/>`,
    52,
  );

export const door = () =>
  symbol(`<path d="M8 3H32V35H8Z" fill="${INK}" ${LINE}/>
    <path d="M8 3L24 8V38L8 35Z" fill="#c98545" ${LINE}/><circle cx="20" cy="23" r="2" fill="${PAPER}"/>`);

/** A card on its way to an empty space. */
export const moving = () =>
  symbol(
    `<rect x="33" y="20" width="27" height="18" rx="3" fill="none" stroke="#8a7a58" stroke-width="2" stroke-dasharray="4 3"/>
    <g transform="translate(0 19) scale(.3)">${DOSSIER}</g>
    <path d="M15 15Q31-5 46 16M38 14l8 2l1-8" fill="none" ${LINE}/>`,
    62,
  );

/** A capture card on its way to the bin. @param {string} colour */
export const wasting = (colour) =>
  symbol(
    `<g transform="scale(.44)">${captureCard(colour)}</g>${arrowAt(35)}
    <path d="M62 11l3 26h18l3-26Z" fill="#d9dce6" ${LINE}/>
    <path d="M59 11h30M70 11V6h8v5M70 18v12M78 18v12" fill="none" ${LINE}/>`,
    91,
  );

/** A tablet, to be passed on. */
export const tablet = () =>
  symbol(
    `<rect x="2" y="2" width="28" height="36" rx="4" fill="${INK}" stroke="#7f8bc2" stroke-width="2"/>
    <path d="M7 12h18M7 20h18M7 28h18" stroke="#e2b866" stroke-width="5" stroke-dasharray="4.6 2.1"/>`,
    32,
  );

/** A glad face for points that are won, and a sad one for points that are lost. @param {number} points */
export function smiley(points) {
  const face =
    points > 0
      ? `<circle cx="20" cy="20" r="18" fill="#7be495" ${LINE}/><path d="M10 22H30Q28 33 20 33T10 22Z" fill="${INK}"/>`
      : `<circle cx="20" cy="20" r="18" fill="#ffd9d2" ${LINE}/><path d="M11 30Q20 19 29 30" fill="none" stroke="${INK}" stroke-width="3.5" stroke-linecap="round"/>`;
  const eyes = `<path d="M14 13v2M26 13v2" stroke="${INK}" stroke-width="4.5" stroke-linecap="round"/>`;
  return picture(face + eyes, 40, 40, "spion-smiley");
}
