// Cards, the die and heaps of tokens, put together from the sprites' pictures.

import { html, svg } from "../../../shell/ui/dom.js";
import { picture, stamp } from "./pictures.js";
import { TOKENS } from "../words/tokens.js";

/** Each card's colour and picture. The two decks' backs come first. */
const CARDS = /** @type {Record<string, [string, string]>} */ ({
  "paw-back": ["#f08a1c", "paw"],
  "door-back": ["#2b7fd0", "door"],
  bone: ["#6cc3f5", "bone"],
  diamond: ["#7b8cf0", "diamond"],
  heart: ["#ff9fb4", "heart"],
  choice: ["#ffc21f", "choice"],
  question: ["#35b6f2", "question"],
  steal: ["#8b7dd8", "steal"],
  park: ["#4fb548", "park-mark"],
  clinic: ["#19b3a1", "clinic-mark"],
  spa: ["#b46be8", "spa-mark"],
  doghouse: ["#e2553c", "doghouse-mark"],
});

// The pips of each face, as places in a grid of three by three.
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const OUTLINE = { stroke: "#3b2a20", "stroke-width": 3 };

/**
 * @param {string} kind A paw card, a deck's back, or "door".
 * @param {string} [token] What a Doggy Door card shows.
 */
export function card(kind, token = "choice") {
  const [colour, face] = kind === "door" ? ["#2b7fd0", token] : CARDS[kind];
  const isBack = kind.endsWith("-back");
  const pane = kind === "door" ? "M9 86v-48a27 27 0 0 1 54 0v48z" : "M36 21a29 29 0 1 0 .1 0";
  return svg(
    "svg",
    { class: "td-card", viewBox: "0 0 72 100", "aria-hidden": true },
    svg("rect", { x: 1.5, y: 1.5, width: 69, height: 97, rx: 9, fill: "#fffaf0", ...OUTLINE }),
    svg("rect", { x: 5.5, y: 5.5, width: 61, height: 89, rx: 6, fill: colour }),
    !isBack && svg("path", { d: pane, fill: "#fffaf0" }),
    stamp(face, 36, kind === "door" ? 56 : 50, 44, { color: "#fffaf0" }),
    kind !== "door" && [
      stamp("paw", 15, 15, 11, { color: "#fffaf0" }),
      stamp("paw", 57, 85, 11, { color: "#fffaf0" }),
    ],
  );
}

/** @param {number} pips */
export function die(pips) {
  return svg(
    "svg",
    { class: "td-picture", viewBox: "0 0 100 100", "aria-hidden": true },
    svg("rect", { x: 5, y: 3, width: 90, height: 94, rx: 22, fill: "#dcc9a4" }),
    svg("rect", { x: 5, y: 3, width: 90, height: 85, rx: 22, fill: "#fff" }),
    svg("rect", { x: 5, y: 3, width: 90, height: 94, rx: 22, fill: "none", ...OUTLINE }),
    FACES[pips - 1].map((place) =>
      svg("circle", {
        cx: 27 + 23 * (place % 3),
        cy: 23 + 23 * Math.floor(place / 3),
        r: pips === 1 ? 13 : 8.5,
        fill: pips === 1 ? "#e2453c" : "#3b2a20",
      }),
    ),
  );
}

/**
 * Up to three of a kind are laid out one by one, for those who don't read numbers yet.
 * @param {Partial<import("../types.js").Tokens>} tokens
 */
export function heap(tokens) {
  const kinds = TOKENS.map((token) => {
    const count = tokens[token] ?? 0;
    return count > 3
      ? [html("b", {}, `${count}×`), picture(token)]
      : Array.from({ length: count }, () => picture(token));
  });
  return html("span", { class: "td-heap", "aria-hidden": true }, kinds);
}

/**
 * Pictures with arrows between them, which say what becomes of a thing, or where it goes.
 * @param {Element[]} things
 */
export function flow(...things) {
  const [first, ...rest] = things;
  const following = rest.map((thing) => [picture("onward", "td-flow-arrow"), thing]);
  return html("span", { class: "td-flow", "aria-hidden": true }, first, following);
}

/** The signs beside a dog that sleeps or waits. Its mood says which of them shows. */
export function moodSigns() {
  return [picture("asleep", "td-asleep-sign"), picture("hourglass", "td-waiting-sign")];
}

/**
 * A picture with its name and what it does.
 * @param {Element} image
 * @param {string} name
 * @param {string} does
 */
export function entry(image, name, does) {
  const words = html("span", {}, html("strong", {}, name), does);
  return html("li", { class: "td-entry" }, image, words);
}
