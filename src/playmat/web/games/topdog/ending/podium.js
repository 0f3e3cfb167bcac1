// The picture of the crowning. Its sky and lawn reach far beyond its frame, to fill any stage.

import { svg } from "../../../shell/ui/dom.js";
import { crownOn, hedges, stamp, sunburst } from "../art/pictures.js";

const MIDDLE = 200;
const TOP_STEP = 166;
// By the number of winners.
const WINNER_SIZES = [124, 84, 66, 58, 52, 48];
// The two lower steps, and then the lawn.
const OTHER_PLACES = [
  { x: 126, y: 158, size: 76 },
  { x: 276, y: 168, size: 76 },
  { x: 52, y: 212, size: 66 },
  { x: 350, y: 212, size: 66 },
  { x: 100, y: 230, size: 56 },
];

/**
 * @param {string[]} breeds Best first.
 * @param {number} winners How many of them share the top step.
 */
export function podium(breeds, winners) {
  const size = WINNER_SIZES[winners - 1];
  const champions = breeds.slice(0, winners).map((breed, index) => {
    const x = MIDDLE + (index - (winners - 1) / 2) * size * 0.58;
    const y = TOP_STEP - size / 2;
    return svg(
      "g",
      { class: "td-champion", "data-mood": "glad" },
      stamp(breed, x, y, size),
      svg("g", { class: "td-crown" }, crownOn(breed, x, y, size)),
    );
  });
  const others = breeds.slice(winners).map((breed, index) => {
    const place = OTHER_PLACES[index];
    return stamp(breed, place.x, place.y, place.size);
  });
  return svg(
    "svg",
    { class: "td-podium", viewBox: "10 10 380 250", "aria-hidden": true },
    sunburst(MIDDLE, 128, 100),
    svg("rect", { x: -2000, y: 190, width: 5000, height: 2000, fill: "#a8dc6c" }),
    [-230, -20, 420, 760].map((x, index) => stamp(index % 2 ? "blossom" : "tree", x, 138, 120)),
    hedges("M-1200 190h3200"),
    svg("ellipse", { cx: MIDDLE, cy: 246, rx: 200, ry: 30, fill: "#f7e3b0" }),
    [-130, -40, 450, 540, 630].map((x, index) =>
      stamp(index % 2 ? "tulips" : "daisies", x, index % 2 ? 236 : 254, 50),
    ),
    stamp("podium", MIDDLE, 162, 240),
    others,
    champions,
  );
}
