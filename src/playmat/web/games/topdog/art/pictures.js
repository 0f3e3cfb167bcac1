// The pictures are symbols in the sprites beside this file. They go into the page once, and are used by name.

import { svg } from "../../../shell/ui/dom.js";

/** @param {string} name */
async function fetchSprite(name) {
  const response = await fetch(new URL(`${name}.svg`, import.meta.url));
  if (!response.ok) throw new Error(`Top Dog's ${name} could not be loaded.`);
  return new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement;
}

/** @type {Promise<void> | null} */
let loading = null;

/** Puts the sprites into the page. After a failure, the next call tries again. */
export function loadArt() {
  loading ??= Promise.all(["dogs", "things", "garden"].map(fetchSprite)).then(
    (sprites) => {
      const hidden = { "aria-hidden": true, style: { display: "none" } };
      document.body.append(svg("svg", hidden, sprites));
    },
    (error) => {
      loading = null;
      throw error;
    },
  );
  return loading;
}

/** Each breed's colour, which is also its scarf's. */
export const DOG_COLOURS = /** @type {Record<string, string>} */ ({
  beagle: "#e2453c",
  poodle: "#9a4fd0",
  dachshund: "#ff9a1f",
  husky: "#2b8cf0",
  pug: "#ffd21f",
  dalmatian: "#10b5a5",
});

// Where a crown sits on the low breeds: to the right of the picture's middle, and above it.
const HEADS = /** @type {Record<string, number[]>} */ ({
  dachshund: [0.1, 0.45],
  pug: [0, 0.43],
  husky: [0, 0.48],
});

/**
 * A square picture for HTML, which screen readers pass over.
 * @param {string} name
 * @param {string} [classes]
 */
export function picture(name, classes = "") {
  return svg(
    "svg",
    { class: `td-picture ${classes}`, viewBox: "0 0 100 100", "aria-hidden": true },
    svg("use", { href: `#td-${name}` }),
  );
}

/**
 * A picture inside a drawing, centred on a point.
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {import("../../../shell/ui/dom.js").Attributes} [attributes]
 */
export function stamp(name, x, y, size, attributes = {}) {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("use", { href: `#td-${name}`, ...box, ...attributes });
}

/**
 * Clipped hedges along the lines of `d`. Rows of round dots make the leaves.
 * @param {string} d
 */
export function hedges(d) {
  /** @type {(stroke: string, width: number, dots: string | null, x: number, y: number) => SVGElement} */
  const layer = (stroke, width, dots, x, y) =>
    svg("path", {
      d,
      stroke,
      "stroke-width": width,
      "stroke-dasharray": dots,
      transform: `translate(${x} ${y})`,
    });
  return svg(
    "g",
    { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" },
    layer("#24491d30", 24, null, 2, 7),
    layer("#1f6a30", 26, "0 14.28", 0, 1),
    layer("#3a9a3f", 20, "0 14.28", 0, -1.5),
    layer("#58b84a", 11, "0 14.28", -1, -4),
    layer("#9be06c", 4, "0 33.33", -3, -5),
  );
}

/**
 * A crown on the head of a dog that was stamped there.
 * @param {string} breed
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function crownOn(breed, x, y, size) {
  const [right, up] = HEADS[breed] ?? [0, 0.54];
  return stamp("crown", x + right * size, y - up * size, size * 0.42);
}

/**
 * The sun, with rays all over the sky.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function sunburst(x, y, radius) {
  const rays = Array.from({ length: 16 }, (_, ray) =>
    svg("path", { d: "M0 0l-200-2000h400z", transform: `rotate(${ray * 22.5})` }),
  );
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("circle", { r: 2000, fill: "#7fd2f7" }),
    svg("g", { fill: "#a4e1fb" }, rays),
    svg("circle", { r: radius, fill: "#fff3b0" }),
    svg("circle", { r: radius * 0.82, fill: "#ffe066" }),
  );
}
