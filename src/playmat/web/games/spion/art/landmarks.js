/** The city's sights. Each stands on the line y = 50, in a box that is 100 wide. */

import { GOLD, INK, PAPER } from "./palette.js";

const CORAL = "#f0655a";
const TEAL = "#4fd0c5";
const PINK = "#ff8fc0";
const STONE = "#c4cdf0";
const SLATE = "#8593cf";

/** @param {string} d @param {string} colour */
const fill = (d, colour) => `<path d="${d}" fill="${colour}"/>`;

/** @param {string} d @param {string} colour @param {number} width */
const line = (d, colour, width) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

/** @param {number} x @param {number} y @param {number} radius @param {string} colour */
const disc = (x, y, radius, colour) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

/** @param {string} d */
const glow = (d) => `<path d="${d}" fill="${GOLD}" opacity=".35"/>`;

/** @type {Record<string, string[]>} */
const SIGHTS = {
  castle: [
    fill("M26 50V30h6v4h6v-4h24v4h6v-4h6v20Z", SLATE),
    fill("M15 50V26h15v24M70 50V26h15v24M40 50V21h20v29", STONE),
    fill("M12 27L22.5 11L33 27M67 27L77.5 11L88 27M36 22L50 7L64 22", CORAL),
    fill("M49 9V0l11 3l-9 3v3M45 50V38a5 5 0 0 1 10 0v12M20 31h5v7h-5M75 31h5v7h-5", GOLD),
  ],
  "clock-tower": [
    fill("M18 50V41l6-6h52l6 6v9Z", SLATE),
    fill("M35 50V15h30v35Z", "#d9826a"),
    fill("M31 16L50 0L69 16Z", TEAL),
    disc(50, 30, 11.5, PAPER),
    line("M50 22v8l6 3", INK, 2.5),
    fill("M24 40h5v6h-5M71 40h5v6h-5", GOLD),
  ],
  dome: [
    fill("M30 30C30 16 44 14 48 8h4C56 14 70 16 70 30Z", GOLD),
    line("M50 9V2M44 28Q44 18 50 11Q56 18 56 28", "#d39a2c", 2),
    fill("M27 50V29h46v21M12 50V30h11v20M77 50V30h11v20", STONE),
    fill("M10 31Q10 23 17.5 18Q25 23 25 31M75 31Q75 23 82.5 18Q90 23 90 31", GOLD),
    line("M37 37v8M50 37v8M63 37v8", "#4a559c", 5),
  ],
  museum: [
    fill("M20 22h60v28H20Z", "#c98f45"),
    fill("M12 21L50 4L88 21v4H12ZM13 45h74v5H13Z", PAPER),
    line("M23 26v19M36.5 26v19M50 26v19M63.5 26v19M77 26v19", PAPER, 6),
    disc(50, 15, 4, SLATE),
  ],
  fountain: [
    line(
      "M50 26V10C46 0 26 4 22 34M50 10C54 0 74 4 78 34M50 20C44 10 36 16 35 24M50 20C56 10 64 16 65 24",
      "#8fe3ff",
      3,
    ),
    fill("M33 26h34q-3 8-13 8v6h-8v-6q-10 0-13-8M14 39h72l-4 11H18Z", STONE),
    line("M15 39h70", PAPER, 3),
  ],
  train: [
    disc(70, 9, 5, STONE) + disc(59, 6, 4, SLATE) + disc(49, 6, 2.5, SLATE),
    fill("M36 23h38a8 8 0 0 1 0 17H36ZM66 24l-2-9h12l-2 9M76 38l12 10H74Z", "#3fbf82"),
    fill("M18 40V16h-4v-4h28v4h-3v24Z", CORAL),
    fill("M23 19h11v10H23ZM80 27h5v7h-5Z", GOLD),
    disc(29, 41, 8, PAPER) + disc(50, 43, 6, PAPER) + disc(66, 43, 6, PAPER),
    line("M29 42H66", INK, 2.5),
  ],
  "big-wheel": [
    line("M50 5v40M30 25h40M36 11l28 28M64 11L36 39", STONE, 1.5),
    `<circle cx="50" cy="25" r="19" fill="none" stroke="${PAPER}" stroke-width="2.5"/>`,
    line("M38 50L50 25L62 50", PAPER, 3),
    disc(50, 6, 5, CORAL) + disc(31, 25, 5, CORAL) + disc(69, 25, 5, CORAL),
    disc(36, 11, 5, GOLD) + disc(64, 11, 5, TEAL) + disc(36, 39, 5, TEAL) + disc(64, 39, 5, GOLD),
    disc(50, 25, 4, PINK),
  ],
  windmill: [
    fill("M36 50L42 20h16l6 30Z", CORAL),
    fill("M40 21Q50 6 60 21ZM46 50v-8a4 4 0 0 1 8 0v8", GOLD),
    fill(
      "M50 21L28 3l-6 8l22 12ZM50 21L70 1l7 7L54 24ZM50 21L73 38l-6 7L47 25ZM50 21L30 41l-7-7L46 18Z",
      PAPER,
    ),
    disc(50, 21, 3, INK),
  ],
  circus: [
    fill("M20 50l3-20h54l3 20ZM15 31Q38 23 50 9Q62 23 85 31Z", PAPER),
    fill(
      "M15 31Q38 23 50 9Q42 24 29 31ZM85 31Q62 23 50 9Q58 24 71 31ZM43 31L50 9L57 31ZM29 50l2-18h8l-1 18M71 50l-2-18h-8l1 18",
      CORAL,
    ),
    fill("M42 50L50 34L58 50ZM49 11V0l13 4l-11 3v4Z", GOLD),
  ],
  giraffe: [
    fill("M24 50V40q0-8 10-8h10L54 12q2-6 8-5l14 6q3 6-3 7l-10-1L56 50ZM56 11l-9-3l5 7Z", GOLD),
    line("M58 8V3M63 8V3", "#c7762b", 2.5),
    disc(55, 24, 2.8, "#c7762b") + disc(50, 34, 3.2, "#c7762b") + disc(36, 38, 3.2, "#c7762b"),
    disc(64, 12, 1.6, INK),
    line("M14 44h72M18 39v11M31 42v8M44 42v8M57 42v8M70 39v11M82 39v11", PAPER, 2.5),
  ],
  observatory: [
    line("M52 24L72 9", GOLD, 8),
    fill("M24 36a23 23 0 0 1 46 0Z", STONE),
    fill("M50 13q12 6 12 23h-8q0-15-4-23Z", "#4a559c"),
    fill("M20 35h54v15H20Z", SLATE),
    fill("M28 39h7v6h-7M43 39h7v6h-7M58 39h7v6h-7M14 8l2 5l5 2l-5 2l-2 5l-2-5l-5-2l5-2Z", GOLD),
  ],
  balloon: [
    line("M43 33l3 8M57 33l-3 8", PAPER, 1.5),
    fill("M43 35C20 20 32 1 50 1C68 1 80 20 57 35Z", PINK),
    fill("M47 35C36 20 41 1 50 1C59 1 64 20 53 35Z", PAPER),
    fill("M44 39h12l-1 9H45Z", "#d9826a"),
    line("M14 32h14M20 26h6M72 38h14", SLATE, 5),
  ],
  lighthouse: [
    glow("M50 13L2 2v22ZM50 13L98 2v22Z"),
    fill("M38 50l4-31h16l4 31Z", PAPER),
    fill("M41.3 25h17.4l.9 7H40.4ZM39.5 39h21l1 7h-23ZM40 9L50 0L60 9ZM38 17h24v3H38Z", CORAL),
    fill("M43 9h14v8H43Z", GOLD),
  ],
  steamer: [
    disc(34, 6, 4, STONE) + disc(25, 5, 2.5, SLATE),
    fill("M37 23l-1-12h9l2 12M54 23l-1-12h9l2 12", CORAL),
    fill("M22 35v-6h6v-7h42v7h7v6Z", PAPER),
    fill("M8 34H93L82 50H16Z", CORAL),
    line("M35 27h0M44 27h0M53 27h0M62 27h0", INK, 3.5),
    line("M26 41h0M38 41h0M50 41h0M62 41h0M74 41h0", GOLD, 4.5),
  ],
  crane: [
    line("M28 50V10M38 50V10M28 46l10-9l-10-9l10-8M14 12H84M16 12L33 3L76 12", "#f9a03f", 3),
    fill("M11 12h11v9H11ZM26 12h16v11H26Z", GOLD),
    line("M72 13v12l-9 6M72 25l9 6", PAPER, 1.5),
    fill("M58 30h28v14H58Z", TEAL),
    line("M65 33v8M72 33v8M79 33v8", "#21808c", 2),
  ],
  submarine: [
    line("M51 18V7h8", STONE, 4),
    fill("M40 27l2-12h17l3 12ZM22 37L10 26v22Z", "#f9a03f"),
    `<ellipse cx="53" cy="37" rx="35" ry="13" fill="${GOLD}"/>`,
    line("M38 36h0M54 36h0M70 36h0", INK, 10),
    line("M38 36h0M54 36h0M70 36h0", "#8fe3ff", 6),
  ],
  bridge: [
    line(
      "M4 38Q20 32 27 10Q50 48 73 10Q80 32 96 38M16 30v9M38 24v15M50 29v10M62 24v15M84 30v9",
      PAPER,
      1.8,
    ),
    line("M27 8v42M73 8v42M5 40h90", CORAL, 5.5),
    disc(27, 6, 3, GOLD) + disc(73, 6, 3, GOLD),
  ],
  whale: [
    line("M38 18V10C36 2 29 3 27 8M38 10C40 2 47 3 49 8", PAPER, 2.5),
    fill(
      "M14 50C10 14 56 14 64 38Q74 42 74 28Q65 25 66 16Q75 17 78 22Q82 16 91 17Q91 26 83 29Q85 46 76 50Z",
      "#7cc4f5",
    ),
    disc(31, 34, 2.3, INK),
    line("M16 40Q25 45 36 41", INK, 1.8),
  ],
  cinema: [
    fill("M20 50V18h60v32Z", "#a463c9"),
    fill("M13 27h74v13H13ZM34 19a16 16 0 0 1 32 0Z", PINK),
    line("M20 33.5h0M30 33.5h0M40 33.5h0M50 33.5h0M60 33.5h0M70 33.5h0M80 33.5h0", PAPER, 5),
    disc(50, 14, 11, PAPER),
    line("M50 8h0M50 20h0M44 14h0M56 14h0", INK, 5),
    fill("M38 42h24v8H38Z", GOLD),
  ],
  "radio-tower": [
    line("M36 50Q47 34 50 12Q53 34 64 50M45 30h10M40 41h20M45 30l15 11M55 30L40 41", PAPER, 2.5),
    disc(50, 12, 5, CORAL),
    line("M39 6q-4 6 0 12M61 6q4 6 0 12M30 3q-6 9 0 19M70 3q6 9 0 19", TEAL, 3),
  ],
  taxi: [
    fill("M43 9h13v7H43Z", PAPER),
    fill("M10 43V32q0-4 5-4h11l8-13h30l10 13l12 2q5 1 5 6v7Z", GOLD),
    fill("M32 28l5-9h10v9M51 28v-9h11l7 9", "#3a4a94"),
    `<path d="M16 34H84" stroke="${INK}" stroke-width="3" stroke-dasharray="4 4"/>`,
    line("M28 43h0M72 43h0", INK, 15),
    line("M28 43h0M72 43h0", PAPER, 7),
  ],
  rocket: [
    line("M72 50V14M80 50V14M72 46l8-8l-8-8l8-8M60 20h20", SLATE, 2),
    fill("M40 28L28 42v8l14-7M58 28l12 14v8l-14-7", CORAL),
    fill("M41 45C34 26 40 10 49 1C58 10 64 26 57 45Z", PAPER),
    fill("M41.5 13Q44 6 49 1Q54 6 56.5 13Z", CORAL),
    disc(49, 24, 5.5, "#3a4a94") + disc(49, 24, 3.3, TEAL),
  ],
  "ice-cream": [
    fill("M20 50V34h60v16Z", "#a463c9"),
    fill("M15 42l5-11h60l5 11Z", PAPER),
    fill("M24 42l3-11h8l-2 11M76 42l-3-11h-8l2 11", PINK),
    fill("M38 22h24L50 49Z", "#f9a03f"),
    disc(43, 19, 8, TEAL) + disc(57, 19, 8, PAPER) + disc(50, 10, 8.5, PINK),
  ],
  plane: [
    `<g transform="rotate(-10 50 26)">`,
    fill("M16 27L10 8h8l14 15M46 22L38 8h8l16 14", CORAL),
    fill("M14 21H74q14 2 17 9q-3 5-17 5H36Q20 33 14 21Z", PAPER),
    fill("M48 30L34 46h9l22-16Z", CORAL),
    line("M38 26h0M46 26h0M54 26h0M62 26h0M70 26h0M80 27h3", "#3a4a94", 3.5),
    `</g>`,
  ],
};

/** @param {string} name */
export function landmark(name) {
  return SIGHTS[name].join("");
}
