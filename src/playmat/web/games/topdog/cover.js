// The lid of the box, and the six dogs, for the start page.

import { svg } from "../../shell/ui/dom.js";
import { crownOn, hedges, picture, stamp, sunburst } from "./art/pictures.js";

export { loadArt as load } from "./art/pictures.js";

// The title is drawn with a round pen, so that it looks the same with any fonts.
const TITLE =
  "M0 0h34M17 0v44 M67 0a18 22 0 1 0 .1 0 M106 44v-44h12a13 13 0 0 1 0 26h-12 " +
  "M168 0v44h8a21 22 0 0 0 0-44z M234 0a18 22 0 1 0 .1 0 M302 4a19 22 0 1 0 7 21h-13";
const CLOUD = "M0 0a11 11 0 0 1 4-21a16 16 0 0 1 30-5a13 13 0 0 1 18 10a8 8 0 0 1 0 16z";

const PHRASES = /** @type {Record<string, string>} */ ({
  "meet-in-park": "park-mark",
  "need-bone": "bone",
  "need-diamond": "diamond",
  "need-heart": "heart",
  "on-my-way": "hurry",
  "no-thanks": "no-thanks",
});

export function cover() {
  return svg(
    "svg",
    { viewBox: "0 0 400 300", role: "img", "aria-label": "Top Dog" },
    sky(),
    garden(),
    title(),
    stamp("podium", 200, 232, 210),
    stamp("husky", 132, 214, 92),
    stamp("poodle", 270, 221, 94),
    stamp("beagle", 200, 176, 120),
    crownOn("beagle", 200, 176, 120),
    stamp("dalmatian", 338, 208, 84),
    stamp("dachshund", 52, 250, 92),
    stamp("pug", 352, 256, 84),
    stamp("bone", 70, 182, 30),
    stamp("diamond", 112, 146, 26),
    stamp("heart", 296, 150, 26),
  );
}

/** @param {string} breed */
export function piece(breed) {
  return picture(breed);
}

/** @param {string} name */
export function phrase(name) {
  return picture(PHRASES[name]);
}

function sky() {
  // The inner drawing clips the rays, however the lid is fitted into the page.
  return svg(
    "svg",
    { width: 400, height: 300 },
    sunburst(200, 160, 82),
    svg("path", { d: CLOUD, fill: "#fff", transform: "translate(66 122)scale(.8)" }),
    svg("path", { d: CLOUD, fill: "#fff", transform: "translate(292 118)scale(.7)" }),
  );
}

function garden() {
  return svg(
    "svg",
    { width: 400, height: 300 },
    svg("path", { d: "M0 160q90-30 200 4q110-34 200-6v142h-400z", fill: "#8ccf5a" }),
    stamp("blossom", 30, 134, 76),
    stamp("doghouse", 360, 134, 72),
    svg("path", { d: "M0 190q200-36 400 0v110h-400z", fill: "#a8dc6c" }),
    hedges("M-10 188q210-30 420 0"),
    svg("ellipse", { cx: 200, cy: 280, rx: 215, ry: 58, fill: "#f7e3b0" }),
  );
}

function title() {
  /** @type {(stroke: string, width: number, drop: number) => SVGElement} */
  const pen = (stroke, width, drop) =>
    svg("path", { d: TITLE, stroke, "stroke-width": width, transform: `translate(0 ${drop})` });
  return svg(
    "g",
    {
      transform: "translate(46 24)",
      fill: "none",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    pen("#fff", 28, 2),
    pen("#7e1626", 19, 3),
    pen("#7e1626", 19, 0),
    pen("#f2435a", 13, 0),
    stamp("paw", 67, 22, 15, { color: "#7e1626" }),
    stamp("paw", 234, 22, 15, { color: "#7e1626" }),
  );
}
