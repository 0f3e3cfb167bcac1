// A browser never tries a module again once it has failed to load, so only a reload helps.

import { request } from "./api.js";
import { recall, remember } from "./device/storage.js";

const BETWEEN_KNOCKS = 1000;
const BETWEEN_RELOADS = 30_000;

export function serverAnswers() {
  return request("healthz").then(Boolean, () => false);
}

export function reload() {
  remember("reloaded", Date.now());
  location.reload();
}

/**
 * Reloads as soon as the server answers.
 * @param {() => boolean} isWanted Whether what failed is still on the page.
 * @returns {boolean} False if it is left to the player: a reload has just been tried in vain, or
 *   the browser stores nothing, and so would lose its seat and reload for ever.
 */
export function reloadByItself(isWanted) {
  const last = recall("reloaded", 0);
  const storageWorks = remember("reloaded", last);
  if (!storageWorks || Date.now() - last < BETWEEN_RELOADS) return false;
  const timer = setInterval(async () => {
    if (isWanted() && !(await serverAnswers())) return;
    clearInterval(timer);
    if (isWanted()) reload();
  }, BETWEEN_KNOCKS);
  return true;
}
