// The trail that shows a short cut: from the dog to the park, and from its exit to the podium.

import { svg } from "../../../shell/ui/dom.js";
import { middle } from "../labyrinth/grid.js";

/**
 * @param {import("../types.js").Setup} setup
 * @param {import("../labyrinth/labyrinth.js").Labyrinth} labyrinth
 * @param {number} from The dog's space.
 */
export function drawWay(setup, { columns, rows, spaces, route, buildings }, from) {
  const exit = spaces[setup.exits.park];
  const onward = route.slice(route.findIndex(({ x, y }) => x === exit.x && y === exit.y));
  const points = [spaces[from], buildings.park, ...onward].map(middle);
  const d = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  return svg(
    "svg",
    { viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": true },
    svg("circle", { cx: points[1].x, cy: points[1].y, r: 1.05 }),
    svg("path", { d }),
    svg("path", { d, class: "td-way-dots" }),
  );
}
