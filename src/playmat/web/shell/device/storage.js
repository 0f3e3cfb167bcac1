// What this device remembers. Where the browser refuses to store it, it lasts as long as the page.

import { ROOT } from "../ui/dom.js";
import { fitting } from "./shapes.js";

// Two servers under one host name keep their tables apart.
const PREFIX = `playmat${ROOT.pathname}`;

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * Gives what is stored, as far as it has its shape, and else the fallback.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key));
  try {
    const value = fitting(key, JSON.parse(localStorage.getItem(PREFIX + key) ?? "null"));
    const isLikeFallback = fallback === null || value?.constructor === fallback?.constructor;
    return isLikeFallback ? (value ?? fallback) : fallback;
  } catch {
    return fallback;
  }
}

/** All that this device remembers, by key. */
export function recallAll() {
  const keys = [...unsaved.keys()];
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    // A further slash means another Playmat, in a folder below this one.
    keys.push(...ours.map((key) => key.slice(PREFIX.length)).filter((key) => !key.includes("/")));
  } catch {
    // Storage is blocked, so there is only what is unsaved.
  }
  return Object.fromEntries(keys.map((key) => [key, recall(key, null)]));
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it will outlast the page.
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}
