// The bots' paces on offer, in seconds between their moves.

import { recall, remember } from "./device/storage.js";

/** @type {Record<string, number>} */
export const PACES = { slow: 2.5, normal: 1.25, fast: 0.5 };

/** @param {number} seconds */
export function nearestPace(seconds) {
  const distance = (/** @type {string} */ name) => Math.abs(PACES[name] - seconds);
  return Object.keys(PACES).sort((a, b) => distance(a) - distance(b))[0];
}

/** A new table starts at the pace that was last chosen on this device. */
export function usualPace() {
  return recall("pace", PACES.normal);
}

/** @param {number} seconds */
export function setUsualPace(seconds) {
  remember("pace", seconds);
}
