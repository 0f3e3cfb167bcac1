// Draws a labyrinth: everything on the board that never moves. It needs no style sheet.

import { setAttributes, svg } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { hedges, stamp } from "../art/pictures.js";
import { BORDER, HEADINGS, middle, nearestCell, neighbour } from "../labyrinth/grid.js";
import { layOut } from "../labyrinth/labyrinth.js";

/** @import { Point, Square } from "../labyrinth/grid.js" */
/** @import { Labyrinth } from "../labyrinth/labyrinth.js" */
/** @import { Setup } from "../types.js" */

const CELL = 100;
const SAND = "#f7e3b0";
const LOOP = "#ff8a1c";
const PLANTS = ["tree", "tulips", "butterfly", "blossom", "daisies", "tree", "toadstools"];

/** Each space's picture, face and rim. An exit has the colours of its building's plot. */
const STONES = /** @type {Record<string, [string | null, string, string]>} */ ({
  plain: [null, "#f3f0e6", "#bdb39b"],
  paw: ["paw", "#fff8e6", "#dcbd85"],
  bone: ["bone", "#6cc3f5", "#2f83bd"],
  "pup-cup": ["pup-cup", "#ffc9de", "#d9759f"],
  "steal-bone": ["steal", "#b9b0e8", "#7265b8"],
  "bad-dog": ["bad-dog", "#f2665a", "#a82a22"],
  "park-sign": ["park-sign", "#8fd14f", "#3f8a2e"],
  arrow: ["arrow", LOOP, "#a84d00"],
  cross: ["clinic-mark", "#d3f5ee", "#0d8577"],
  "spa-exit": ["spa-mark", "#f1defd", "#8b42c4"],
  "doghouse-exit": ["doghouse-mark", "#ffdcc8", "#c2381f"],
  "park-exit": ["park-mark", "#e2f7bd", "#2f7d28"],
});

/**
 * @param {Setup} setup
 * @param {Labyrinth} labyrinth
 */
export function drawGarden(setup, labyrinth) {
  const { columns, rows, spaces, lawn } = labyrinth;
  const box = [-BORDER, -BORDER, columns + 2 * BORDER, rows + 2 * BORDER];
  const trail = trailOf(labyrinth);
  const exits = Object.entries(setup.exits).map(([name, exit]) => ({
    name,
    plot: labyrinth.buildings[name],
    exit: spaces[exit],
    colours: STONES[setup.path[exit]],
  }));
  const pond = Math.floor(lawn.length / 2);
  const gate = spaces[0];
  const podium = spaces[spaces.length - 1];
  const centre = scaled(middle(podium));
  return svg(
    "svg",
    { class: "td-garden", viewBox: box.map((side) => side * CELL).join(" "), "aria-hidden": true },
    svg("rect", { width: columns * CELL, height: rows * CELL, fill: "#a8dc6c" }),
    svg("path", { d: line(trail), fill: "none", stroke: SAND, "stroke-width": CELL }),
    floor(gate, SAND),
    exits.map(({ plot, colours }) => floor(plot, colours[1])),
    plaza(centre),
    hedges(hedgeLines(setup, labyrinth, trail)),
    lawn.map((cell, index) =>
      stampIn(index === pond ? "pond" : PLANTS[index % PLANTS.length], cell, 84),
    ),
    trail.slice(1).map((to, index) => chevron(trail[index], to)),
    exits.map(({ name, plot }) => stampIn(name, plot, 172, -16)),
    exits.map(({ plot, exit, colours }) => doorway(plot, exit, colours[2])),
    stampIn("gate", gate, 186, -14),
    stamp("podium", centre.x, centre.y - 4, 216),
    stamp("cushion", centre.x, centre.y - 42, 80, { class: "td-prize" }),
    loopRing(spaces[setup.arrow_to]),
    spaces.slice(1, -1).map((cell, index) => stone(setup.path[index + 1], scaled(middle(cell)))),
    walkway(labyrinth.loop),
  );
}

/**
 * A space by itself, for explanations and the rules.
 * @param {string} kind
 */
export function spacePicture(kind) {
  const origin = { x: 0, y: 0 };
  return svg(
    "svg",
    { class: "td-picture", viewBox: "-42 -40 84 84", "aria-hidden": true },
    kind in STONES ? stone(kind, origin) : stamp(kind === "start" ? "gate" : "podium", 0, 0, 84),
  );
}

/**
 * The cells of the path, from inside the gate to inside the podium's plaza.
 * @param {Labyrinth} labyrinth
 */
function trailOf({ route }) {
  const cells = route.slice(1, -1);
  const end = nearestCell(route[route.length - 1], cells[cells.length - 1]);
  return [nearestCell(route[0], cells[0]), ...cells, end];
}

/**
 * A hedge runs round every cell of the path and every plot, but for the ways through.
 * @param {Setup} setup
 * @param {Labyrinth} labyrinth
 * @param {Square[]} trail
 */
function hedgeLines(setup, { columns, rows, route, spaces, buildings }, trail) {
  /** @type {(one: Point, other: Point) => string} */
  const between = (one, other) => {
    const x = Math.max(one.x, other.x) * CELL;
    const y = Math.max(one.y, other.y) * CELL;
    return `M${x} ${y}${one.x === other.x ? "h" : "v"}${CELL}`;
  };
  const lines = new Set();
  /** @type {(corner: Point, width: number, height: number) => void} */
  const surround = (corner, width, height) => {
    for (let x = corner.x; x < corner.x + width; x++) {
      for (const y of [corner.y, corner.y + height]) lines.add(between({ x, y }, { x, y: y - 1 }));
    }
    for (let y = corner.y; y < corner.y + height; y++) {
      for (const x of [corner.x, corner.x + width]) lines.add(between({ x, y }, { x: x - 1, y }));
    }
  };
  surround({ x: 0, y: 0 }, columns, rows);
  for (const plot of [...route, ...Object.values(buildings)]) surround(plot, plot.size, plot.size);
  trail.slice(1).forEach((cell, index) => lines.delete(between(trail[index], cell)));
  for (const [name, exit] of Object.entries(setup.exits)) {
    lines.delete(between(nearestCell(buildings[name], spaces[exit]), spaces[exit]));
  }
  return [...lines].join("");
}

/**
 * @param {string} kind
 * @param {Point} point
 */
function stone(kind, { x, y }) {
  const [picture, face, rim] = STONES[kind];
  // Left and right paws take turns.
  const tilt = (x + y) % (2 * CELL) ? -14 : 14;
  const print = { color: "#c48a4a", transform: `rotate(${tilt} ${x} ${y})` };
  const isExit = picture?.endsWith("-mark");
  const shape = { x: x - 34, y: y - 35, width: 68, height: 68, rx: isExit ? 14 : 34 };
  return svg(
    "g",
    {},
    svg("rect", { ...shape, y: shape.y + 5, fill: rim, stroke: rim, "stroke-width": 2 }),
    svg("rect", { ...shape, fill: face, stroke: rim, "stroke-width": isExit ? 5 : 2.5 }),
    picture && stamp(picture, x, y - 1, kind === "paw" ? 42 : 50, kind === "paw" ? print : {}),
  );
}

/**
 * @param {Square} from
 * @param {Square} to
 */
function chevron(from, to) {
  return svg("path", {
    d: "M-4-9l8 9l-8 9",
    transform: pointing(middle(from), middle(to)),
    fill: "none",
    stroke: "#a9783a",
    "stroke-width": 5.5,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
}

/**
 * The arrow through the gap in the hedge, from a building to its exit.
 * @param {Square} plot
 * @param {Square} exit
 * @param {string} fill
 */
function doorway(plot, exit, fill) {
  return svg("path", {
    d: "M-20-10h14v-11l22 21l-22 21v-11h-14z",
    transform: pointing(middle(nearestCell(plot, exit)), middle(exit)),
    fill,
    stroke: "#fff",
    "stroke-width": 3,
    "stroke-linejoin": "round",
  });
}

/** @param {Point} centre */
function plaza({ x, y }) {
  const ring = { cx: x, cy: y, fill: "none", "stroke-linecap": "round" };
  return svg(
    "g",
    {},
    svg("rect", { x: x - 150, y: y - 150, width: 300, height: 300, fill: SAND }),
    svg("circle", { ...ring, r: 124, fill: "#ffe27a", stroke: "#fffaf0", "stroke-width": 9 }),
    svg("circle", {
      ...ring,
      r: 60,
      stroke: "#ffefad",
      "stroke-width": 118,
      "stroke-linecap": "butt",
      "stroke-dasharray": Math.PI * 5,
    }),
    HEADINGS.map((_, turn) => {
      const corner = neighbour(neighbour({ x: 0, y: 0 }, turn), (turn + 1) % 4);
      return stamp("daisies", x + corner.x * 112, y + corner.y * 112, 52);
    }),
  );
}

/** @param {Square} rejoin */
function loopRing(rejoin) {
  const { x, y } = scaled(middle(rejoin));
  return rejoin.size === 1 && svg("circle", { cx: x, cy: y + 1, r: 43, fill: LOOP });
}

/** @param {Point[]} points */
function walkway(points) {
  const [before, end] = points.slice(-2);
  const d = `M${points.map((point) => Object.values(scaled(point))).join("L")}`;
  const legs = points.slice(2, -1).map((to, index) => [points[index + 1], to]);
  const pen = { d, fill: "none" };
  return svg(
    "g",
    { "stroke-linecap": "round", "stroke-linejoin": "round" },
    svg("path", { ...pen, stroke: "#3b2a2040", "stroke-width": 24, transform: "translate(2 6)" }),
    svg("path", { ...pen, stroke: "#7a3300", "stroke-width": 24 }),
    svg("path", { ...pen, stroke: LOOP, "stroke-width": 18 }),
    legs.map(([from, to]) =>
      svg("path", {
        d: "M-32-5l6 5l-6 5M-3-5l6 5l-6 5M26-5l6 5l-6 5",
        transform: pointing(from, to),
        fill: "none",
        stroke: "#fff",
        "stroke-width": 4,
      }),
    ),
    svg("path", {
      d: "M6-9v-12l30 21l-30 21v-12",
      transform: pointing(before, end),
      fill: LOOP,
      stroke: "#7a3300",
      "stroke-width": 3,
    }),
  );
}

/**
 * @param {Square} square
 * @param {string} fill
 */
function floor(square, fill) {
  const side = square.size * CELL;
  return svg("rect", { ...scaled(square), width: side, height: side, fill });
}

/**
 * @param {string} name
 * @param {Square} square
 * @param {number} size
 */
function stampIn(name, square, size, lift = 0) {
  const { x, y } = scaled(middle(square));
  return stamp(name, x, y + lift, size);
}

/**
 * Puts a shape that points right halfway between two points, pointing at the second.
 * @param {Point} from
 * @param {Point} to
 */
function pointing(from, to) {
  const { x, y } = scaled({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return `translate(${x} ${y})rotate(${degrees})`;
}

/** @param {Square[]} cells */
function line(cells) {
  return `M${cells.map((cell) => Object.values(scaled(middle(cell)))).join("L")}`;
}

/** @param {Point} point */
function scaled({ x, y }) {
  return { x: x * CELL, y: y * CELL };
}

/**
 * Draws a still picture of an edition's board, which fills the width it is given.
 * @param {Setup} setup
 * @returns {SVGElement} About 5 wide by 4 high.
 */
export function preview(setup) {
  const garden = drawGarden(setup, layOut(setup));
  setAttributes(garden, {
    role: "img",
    "aria-hidden": null,
    "aria-label": t("topdog.board.preview", { count: setup.path.length }),
  });
  return garden;
}
