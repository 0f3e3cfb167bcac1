// A browser never tries a module again once it has failed to load, so only a reload helps.

import { isUpgraded, request } from "./api.js";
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

/** An upgraded server no longer has this page's files, so only a reload can bring the rest. */
export async function reloadIfUpgraded() {
  if ((await isUpgraded()) && mayReload()) reload();
}

function mayReload() {
  const last = recall("reloaded", 0);
  const storageWorks = remember("reloaded", last);
  return storageWorks && Date.now() - last >= BETWEEN_RELOADS;
}

/**
 * Reloads as soon as the server answers.
 * @param {() => boolean} isWanted Whether what failed is still on the page.
 * @returns {boolean} False if it is left to the player: a reload has just been tried in vain, or
 *   the browser stores nothing, and so would lose its seat and reload for ever.
 */
export function reloadByItself(isWanted) {
  if (!mayReload()) return false;
  const timer = setInterval(async () => {
    if (isWanted() && !(await serverAnswers())) return;
    clearInterval(timer);
    if (isWanted()) reload();
  }, BETWEEN_KNOCKS);
  return true;
}
