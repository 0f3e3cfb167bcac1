// The pictures of questions and their choices, drawn from the notation in docs/formats.md.

import { svg } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { DOG_COLOURS, stamp } from "./pictures.js";

const INK = "#3b2a20";
const PEN = {
  stroke: INK,
  "stroke-width": 4,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
};
const PAINTS = /** @type {Record<string, string>} */ ({
  red: "#ee3f3f",
  yellow: "#ffdc2e",
  blue: "#3d9bff",
  green: "#2a9d48",
});
// Each item is drawn around the origin, in a square of 100.
const SHAPES = /** @type {Record<string, string>} */ ({
  circle: "M0-41a41 41 0 1 0 .1 0z",
  square: "M-37-37h74v74h-74z",
  triangle: "M0-43l45 79h-90z",
  star: "M0-44l14 27l30 5l-21 22l4 30l-27-13l-27 13l4-30l-21-22l30-5z",
});
const SPLASH =
  "M-10-26q2-19 14-16t6 19q16-14 24-3t-7 21q20 4 15 15t-21 4q10 20-2 24t-16-14q-6 20-17 15t-2-20" +
  "q-20 8-25-3t14-16q-17-10-10-20t27-6z";
const BREEDS = Object.keys(DOG_COLOURS);
// Like things lie in fives, as fingers do. A pattern stays in one row, unless it is very long.
const FIVE = 5;
const LONGEST_ROW = 8;

/**
 * A picture that screen readers pass over, for where its words stand beside it.
 * @param {string} notation
 */
export function drawing(notation) {
  const words = wordsOf(notation);
  if (words[0] === "clock") return sheet(100, 100, clock(words[1]), { "data-clock": true });
  if (words[0] === "dots") return sheet(100, 100, dots(Number(words[1])));
  const areAlike = words.every((word) => word === words[0]);
  const columns = areAlike || words.length > LONGEST_ROW ? FIVE : LONGEST_ROW;
  const items = words.map((word, place) => {
    const x = 50 + 100 * (place % columns);
    const y = 50 + 100 * Math.floor(place / columns);
    return svg("g", { transform: `translate(${x} ${y})` }, item(word, areAlike ? place : 0));
  });
  const rows = Math.ceil(words.length / columns);
  return sheet(100 * Math.min(words.length, columns), 100 * rows, items);
}

/**
 * A picture that screen readers get in words.
 * @param {string} notation
 */
export function labelledDrawing(notation) {
  const picture = drawing(notation);
  picture.removeAttribute("aria-hidden");
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", inWords(notation));
  return picture;
}

/**
 * Says what a picture shows, and leaves the counting or the telling of time to the listener.
 * @param {string} notation
 */
export function inWords(notation) {
  const words = wordsOf(notation);
  if (words[0] === "dots") return words[1];
  if (words[0] !== "clock") {
    return words.map((word) => t(`picture.${word === "?" ? "gap" : word}`)).join(", ");
  }
  const [hour, minute] = words[1].split(":").map(Number);
  const hands = { hour, next: (hour % 12) + 1, mark: minute / 5 || 12 };
  return t(minute ? "picture.clock.between" : "picture.clock.on", hands);
}

/** @param {string} notation */
function wordsOf(notation) {
  return notation.trim().split(/\s+/);
}

/**
 * Its size is one em an item, so that a font size sets how large each item is.
 * @param {number} width
 * @param {number} height
 * @param {import("../../../shell/ui/dom.js").Child} content
 * @param {import("../../../shell/ui/dom.js").Attributes} [marks]
 */
function sheet(width, height, content, marks) {
  const size = { width: `${width / 100}em`, height: `${height / 100}em` };
  const letters = { "text-anchor": "middle", "font-weight": 800, fill: INK, translate: "no" };
  const viewBox = `0 0 ${width} ${height}`;
  return svg(
    "svg",
    { class: "drawing", viewBox, "aria-hidden": true, ...size, ...letters, ...marks },
    content,
  );
}

/**
 * @param {string} word
 * @param {number} variant Dogs that are only counted needn't be of one breed.
 */
function item(word, variant) {
  const [colour, shape] = word.split("-");
  if (shape) return [svg("path", { d: SHAPES[shape], fill: PAINTS[colour], ...PEN }), smile(shape)];
  if (word in SHAPES) return svg("path", { d: SHAPES[word], fill: "#fff", ...PEN });
  if (word in PAINTS) return svg("path", { d: SPLASH, fill: PAINTS[word] });
  if (word === "?") return gap();
  if (word === "ball") return ball();
  if (word === "butterfly") return butterfly();
  return word === "dog" ? stamp(BREEDS[variant % BREEDS.length], 0, 0, 98) : stamp(word, 0, 0, 84);
}

/** @param {string} shape */
function smile(shape) {
  return svg(
    "g",
    { transform: `translate(0 ${shape === "triangle" ? 10 : 0})` },
    [-9, 9].map((cx) => svg("ellipse", { cx, cy: -3, rx: 3.2, ry: 4.2, fill: INK })),
    svg("path", { d: "M-8 8q8 9 16 0", fill: "none", ...PEN, "stroke-width": 3 }),
  );
}

function gap() {
  const box = { x: -40, y: -40, width: 80, height: 80, rx: 16, "stroke-dasharray": "9 9" };
  return [
    svg("rect", { ...box, fill: "#fff", ...PEN }),
    svg("path", {
      d: "M-13-12a13 13 0 1 1 20 11q-7 4-7 10M0 24v.1",
      fill: "none",
      ...PEN,
      "stroke-width": 9,
    }),
  ];
}

function ball() {
  return [
    svg("circle", { r: 38, fill: "#ff9a1f" }),
    svg("path", {
      d: "M-30-22q26 18 8 52M30 22q-26-18-8-52",
      fill: "none",
      stroke: "#fff",
      "stroke-width": 7,
    }),
    svg("circle", { r: 38, fill: "none", ...PEN }),
  ];
}

function butterfly() {
  const side = (/** @type {number} */ way) =>
    svg(
      "g",
      { transform: `scale(${way} 1)` },
      svg("path", { d: "M0 4q34 0 31 24q-18 20-31-18z", fill: "#ffd23e" }),
      svg("path", { d: "M0 4q46 6 42-33q-30-12-42 27z", fill: "#b46be8" }),
      svg("circle", { cx: 26, cy: -14, r: 6, fill: "#fff", stroke: "none" }),
      svg("path", { d: "M0-18q3-14 11-20", fill: "none" }),
    );
  const body = svg("path", { d: "M0-16v40", "stroke-width": 10 });
  return svg("g", { ...PEN, "stroke-width": 3.5 }, side(1), side(-1), body);
}

/**
 * A figure over a frame of ten, for a child who doesn't know the figures yet.
 * @param {number} count
 */
function dots(count) {
  const frame = Array.from({ length: 10 }, (_, place) =>
    svg("circle", {
      cx: 11 + 19.5 * (place % FIVE),
      cy: 68 + 20 * Math.floor(place / FIVE),
      r: 8,
      ...(place < count ? { fill: "#23407a" } : { fill: "none", stroke: "#d9cdb8" }),
    }),
  );
  return [svg("text", { x: 50, y: 49, "font-size": 58 }, count), frame];
}

/** @param {string} time */
function clock(time) {
  const [hour, minute] = time.split(":").map(Number);
  const figures = Array.from({ length: 12 }, (_, place) => {
    const angle = ((place + 1) * Math.PI) / 6;
    const at = { x: 33 * Math.sin(angle), y: 3.8 - 33 * Math.cos(angle) };
    return svg("text", { ...at, "font-size": 10.5 }, place + 1);
  });
  /** @type {(degrees: number, length: number, width: number, stroke: string) => SVGElement} */
  const hand = (degrees, length, width, stroke) =>
    svg("path", {
      d: `M0 0v-${length}`,
      transform: `rotate(${degrees})`,
      ...PEN,
      stroke,
      "stroke-width": width,
    });
  const ear = (/** @type {number} */ way) =>
    svg("path", { d: "M16-42q22-12 31 4q4 12-4 24z", transform: `scale(${way} 1)` });
  return svg(
    "g",
    { transform: "translate(50 51)" },
    svg("g", { fill: "#a9703a", ...PEN, "stroke-width": 1.6 }, ear(1), ear(-1)),
    svg("circle", { r: 46, fill: "#ffc21f", ...PEN, "stroke-width": 1.6 }),
    svg("circle", { r: 41.5, fill: "#fff" }),
    figures,
    hand(30 * hour + minute / 2, 17, 5.5, "#d92f2f"),
    hand(6 * minute, 27, 2.8, "#1f5fc4"),
    svg("circle", { r: 3.2, fill: INK }),
  );
}
