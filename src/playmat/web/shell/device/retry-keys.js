// The keys by which the server knows a repeated request for a seat, and gives the same seat again.
// They are stored before the request is sent, so that another tab or a reload finds them.

import { recall, remember } from "./storage.js";

const MOST_TABLES = 10;

/** @returns {{code: string, key: string}[]} The newest first. */
function stored() {
  return recall("retry-keys", []);
}

/** @param {string} code */
export function hasRetryKey(code) {
  return stored().some((entry) => entry.code === code);
}

/**
 * This device's key for a table, which is made when it is first needed.
 * @param {string} code
 */
export function retryKey(code) {
  const known = stored().find((entry) => entry.code === code);
  if (known) return known.key;
  // Browsers withhold `randomUUID` on plain HTTP.
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const key = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("retry-keys", [{ code, key }, ...stored()].slice(0, MOST_TABLES));
  return key;
}
