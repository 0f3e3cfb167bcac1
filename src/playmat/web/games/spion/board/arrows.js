// The arrows that show where cards were moved. A space is 100 by 100.

import { svg } from "../../../shell/ui/dom.js";

/** @import { Plan } from "./plan.js" */

/** The middle of a space's card. @param {Plan} plan @param {string} space */
function centre(plan, space) {
  const { column, row } = plan.position(space);
  return { x: column * 100 + 50, y: row * 100 + 72 };
}

/** @param {Plan} plan @param {string} from @param {string} to */
export function arrow(plan, from, to) {
  const start = centre(plan, from);
  const end = centre(plan, to);
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;

  // Drawn along the x axis, and bowed towards the middle so that it stays on the board.
  const towardsMiddle =
    (end.x - start.x) * (plan.rows * 50 - start.y) -
    (end.y - start.y) * (plan.columns * 50 - start.x);
  const bow = (towardsMiddle < 0 ? -1 : 1) * (14 + length / 8);
  const head = length - 22;
  const headDegrees = (Math.atan2(-bow, head / 2) * 180) / Math.PI;
  const shaft = `M0 0Q${head / 2} ${bow} ${head} 0`;
  return svg(
    "g",
    { class: "spion-arrow", transform: `translate(${start.x} ${start.y}) rotate(${degrees})` },
    svg("path", { class: "spion-arrow-edge", d: shaft }),
    svg("path", { class: "spion-arrow-shaft", d: shaft }),
    svg("circle", { r: 10 }),
    svg("path", {
      d: "M12 0L-18-16L-12 0L-18 16Z",
      transform: `translate(${head}) rotate(${headDegrees})`,
    }),
  );
}
