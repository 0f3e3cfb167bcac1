/** The six agents, head and shoulders, each in a box of 100 by 100. */

import { MOODS } from "./moods.js";
import { GOLD, INK, PAPER, SHADES, STAMP } from "./palette.js";

/** @import { Shades } from "./palette.js" */

/** @typedef {{ skin: string, shadow: string, hair: string, face: string, mouth: string, hat: (shades: Shades) => string }} Look */

const LINE = `fill="none" stroke="${INK}" stroke-width="1.6" stroke-linecap="round"`;

/** Eyes that glance sideways. @param {number} glance */
function eyes(glance) {
  return `<path d="M35 48h12a6 6 0 0 1-12 0M53 48h12a6 6 0 0 1-12 0" fill="#fff"/>
    <path d="M${38 + glance} 48h6v1a3 3 0 0 1-6 0M${56 + glance} 48h6v1a3 3 0 0 1-6 0" fill="${INK}"/>
    <path d="M34 48h13.5M52.5 48H66" ${LINE}/>`;
}

/** @type {Record<string, Look>} */
const LOOKS = {
  red: {
    skin: "#ffd9bd",
    shadow: "#eaae8c",
    hair: `<path d="M28 36C23 52 24 64 20 68C26 75 36 73 40 68H60C64 73 74 75 80 68C76 64 77 52 72 36Z" fill="${INK}"/>`,
    face: `<path d="M29 44L48 47H52L71 44C69 60 54 58 52 50H48C46 58 31 60 29 44Z" fill="${INK}"/>
      <path d="M36 52l4-4M57 52l4-4" stroke="#fff" stroke-width="1.5" stroke-linecap="round"/>`,
    mouth: `<path d="M44 64Q48 61 50.5 63Q53 61 57 63Q51 71 44 64Z" fill="${STAMP}"/>`,
    hat: ({ main, dark }) => `<g transform="rotate(-7 50 36)">
      <path d="M31 33C30 8 70 8 69 33Z" fill="${dark}"/>
      <path d="M31.5 25Q50 21 68.5 25L69 33H31Z" fill="${PAPER}"/>
      <path d="M8 43C16 25 84 25 92 43C76 38 24 38 8 43Z" fill="${dark}"/>
      <circle cx="65" cy="26" r="5.5" fill="${main}"/><circle cx="65" cy="26" r="2" fill="${GOLD}"/></g>`,
  },
  blue: {
    skin: "#f2c29b",
    shadow: "#d8996d",
    hair: `<path d="M30 38H70V52H30Z" fill="#3b2a24"/>`,
    face: eyes(2.5),
    mouth: `<path d="M45 65Q52 67 57 62" ${LINE}/>`,
    hat: ({ main, dark }) => `<g transform="rotate(5 50 36)">
      <path d="M29 36L33 14Q35 8 42 11Q50 15 58 11Q65 8 67 14L71 36Z" fill="${dark}"/>
      <path d="M30.5 27Q50 30 69.5 27L71 36H29Z" fill="${main}"/>
      <path d="M12 33Q50 38 88 33Q82 44 50 44Q18 44 12 33Z" fill="${dark}"/></g>`,
  },
  green: {
    skin: "#ffd2b3",
    shadow: "#ee9f83",
    hair: `<path d="M27 38H73Q77 48 70 53H30Q23 48 27 38Z" fill="#7a4a2b"/>`,
    face: `<circle cx="59" cy="49" r="7" fill="#fff" stroke="#b9821a" stroke-width="2"/>
      <circle cx="57.5" cy="49" r="2.7" fill="${INK}"/><circle cx="41" cy="50" r="2.3" fill="${INK}"/>
      <path d="M36 44.5L45 46" ${LINE}/>
      <path d="M50 59C43 54 40 64 31 58C31 68 45 70 50 63C55 70 69 68 69 58C60 64 57 54 50 59Z" fill="#7a4a2b"/>`,
    mouth: "",
    hat: ({ main, dark }) => `<path d="M30 35C27 4 73 4 70 35Z" fill="${dark}"/>
      <path d="M30 28H70V35H30Z" fill="${main}"/>
      <path d="M19 31Q24 35 50 34Q76 35 81 31Q83 41 50 40Q17 41 19 31Z" fill="${dark}"/>
      <path d="M37 23Q38 17 45 15.5" fill="none" stroke="${main}" stroke-width="2" stroke-linecap="round"/>`,
  },
  yellow: {
    skin: "#a86b42",
    shadow: "#84502e",
    hair: `<g fill="#2a1a1c"><circle cx="28" cy="42" r="11"/><circle cx="72" cy="42" r="11"/>
      <circle cx="25" cy="54" r="9"/><circle cx="75" cy="54" r="9"/></g>`,
    face: `${eyes(-2.5)}<path d="M35 48l-3-2.5M65 48l3-2.5" ${LINE}/>
      <path d="M30 42Q42 44 52 36Q60 43 70 42V32H30Z" fill="#2a1a1c"/>`,
    mouth: `<path d="M43 62.5Q50 64.5 57 62Q51 72 43 62.5Z" fill="#fff" stroke="#7c1f28" stroke-width="1.5"/>`,
    hat: ({ main, dark }) => `<g transform="rotate(-9 50 30)">
      <path d="M51 17L53 9" stroke="${dark}" stroke-width="4" stroke-linecap="round"/>
      <path d="M28 35C6 28 28 14 52 15C80 15 92 32 72 36Z" fill="${dark}"/>
      <path d="M28 33Q50 28 72 34V38Q50 33 28 37Z" fill="${main}"/></g>`,
  },
  purple: {
    skin: "#e8b48a",
    shadow: "#cc8960",
    hair: `<path d="M27 36H73Q80 46 73 54H27Q20 46 27 36Z" fill="#f4f1f7"/>`,
    face: `<path d="M32 55Q38 62 44 59H56Q62 62 68 55C70 72 58 78 50 88C42 78 30 72 32 55Z" fill="#f4f1f7"/>
      <g fill="#fff" stroke="${INK}" stroke-width="1.8"><circle cx="41" cy="49" r="6.5"/><circle cx="59" cy="49" r="6.5"/><path d="M47.5 48h5"/></g>
      <circle cx="43" cy="49.5" r="2.4" fill="${INK}"/><circle cx="61" cy="49.5" r="2.4" fill="${INK}"/>`,
    mouth: `<path d="M45 66Q50 69 55 66" ${LINE}/>`,
    hat: ({ main, dark }) => `<g transform="rotate(-4 50 36)">
      <path d="M33 36L30 8Q50 3 70 8L67 36Z" fill="${dark}"/>
      <path d="M32 26H68L67 35H33Z" fill="${main}"/>
      <path d="M18 32Q50 37 82 32Q82 41 50 41Q18 41 18 32Z" fill="${dark}"/></g>`,
  },
  orange: {
    skin: "#ffdfc4",
    shadow: "#f0ad8a",
    hair: `<path d="M30 38C20 46 12 48 8 45C9 60 25 60 32 50H68C75 60 91 60 92 45C88 48 80 46 70 38Z" fill="#d4521c"/>`,
    face: `<ellipse cx="41" cy="50" rx="5" ry="5.5" fill="#fff"/><circle cx="42.5" cy="50" r="2.8" fill="${INK}"/>
      <path d="M54 51Q59 46 64 51" ${LINE}/>
      <path d="M37 58h0M40 60h0M36 61h0M62 56h0M64 59h0M60 58h0" stroke="#c9703e" stroke-width="1.5" stroke-linecap="round"/>`,
    mouth: `<path d="M43 63Q51 69 58 61" ${LINE}/>`,
    hat: ({ main, dark }) => `<path d="M27 38C24 6 76 6 73 38Z" fill="${dark}"/>
      <path d="M42 16Q37 24 38 36M58 16Q63 24 62 36M31 25H69" fill="none" stroke="${main}" stroke-width="1.8"/>
      <path d="M50 14L42 8V15ZM50 14L58 8V15Z" fill="${dark}"/>
      <path d="M20 42Q26 31 50 31Q74 31 80 42Q50 38 20 42Z" fill="${main}" stroke="${dark}" stroke-width="2" stroke-linejoin="round"/>`,
  },
};

const COATS = {
  square: "M9 106C9 86 22 79 36 72H64C78 79 91 86 91 106Z",
  round: "M15 90C20 81 26 77 36 72H64C74 77 80 81 85 90A50 50 0 0 1 15 90Z",
};

/**
 * @param {string} colour @param {"square" | "round"} frame The shape that the coat is cut to.
 * @param {import("./moods.js").Mood} [mood]
 */
export function agent(colour, frame, mood) {
  const shades = SHADES[colour];
  const { skin, shadow, hair, face, hat } = LOOKS[colour];
  const { mouth = LOOKS[colour].mouth, lift = 0, add = "" } = mood ? MOODS[mood] : {};
  const collar = `<path d="M33 62L20 68L28 81L24 85L50 104L42 77Z" fill="${shades.main}"
    stroke="${shades.dark}" stroke-width="1.8" stroke-linejoin="round"/>`;
  return `${hair}
    <path d="${COATS[frame]}" fill="${shades.dark}"/>
    <path d="M39 72L50 104L61 72Z" fill="${PAPER}"/>
    <path d="M42 68H58V74L50 81L42 74Z" fill="${shadow}"/>
    <path d="M47 81H53L52 85L54 96L50 104L46 96L48 85Z" fill="${INK}"/>
    ${collar}<g transform="matrix(-1 0 0 1 100 0)">${collar}</g>
    <g fill="${shadow}"><circle cx="31" cy="53" r="4"/><circle cx="69" cy="53" r="4"/></g>
    <path d="M31 34H69V53C69 67 59 74 50 74C41 74 31 67 31 53Z" fill="${skin}"/>
    <path d="M31 34H69V45Q50 41 31 46Z" fill="${shadow}"/>
    <path d="M50 51L54 58Q50 61 47 58Z" fill="${shadow}"/>
    ${face}${mouth}<g transform="translate(0 ${-lift})">${hat(shades)}</g>${add}`;
}
