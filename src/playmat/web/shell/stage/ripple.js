// A ring spreads from every tap on a stage at once, however far away the server is. It says that
// the tap was heard, and nothing of what comes of it.

import { html } from "../ui/dom.js";

/** One ring takes this many milliseconds, as in notes.css. */
const RING_TIME = 600;

/**
 * @param {{x: number, y: number}} place In the window.
 * @param {() => boolean} isWaiting For as long as this holds, one ring follows another.
 */
export function ripple({ x, y }, isWaiting) {
  document.querySelector(".ripple")?.remove();
  const style = { left: `${x}px`, top: `${y}px` };
  const ring = html("div", { class: "ripple", "aria-hidden": true, style });
  document.body.append(ring);
  const timer = setInterval(() => {
    if (ring.isConnected && isWaiting()) return;
    clearInterval(timer);
    ring.remove();
  }, RING_TIME);
}
