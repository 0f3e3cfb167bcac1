// This device's places at tables: the token of each, and whether its game is still going on.

import { noteHosted } from "./owner.js";
import { recall, remember } from "./storage.js";

const KEPT_WHEN_DONE = 30;
const REMATCH_TIME = 12 * 60 * 60 * 1000;

/**
 * @typedef {object} Place
 * @property {string} token
 * @property {number} visited In milliseconds since 1970.
 * @property {boolean} done Finished or gone, so the start page doesn't list it as unfinished.
 * @property {boolean} [filed] The album has what there is to know, so nothing need be asked again.
 */

const MOST_RETRY_KEYS = 10;

/** @returns {Record<string, Place>} */
function places() {
  return recall("tables", {});
}

/**
 * @param {string} code
 * @returns {string | null}
 */
export function tokenFor(code) {
  return places()[code]?.token ?? null;
}

/**
 * @param {string} code
 * @param {string} token
 * @returns {boolean} Whether it will outlast the page.
 */
export function keepToken(code, token, { done = false, visited = Date.now(), filed = false } = {}) {
  const all = { ...places(), [code]: { token, visited, done, ...(filed && { filed }) } };
  const finished = newestFirst(all).filter(([, place]) => place.done);
  for (const [old] of finished.slice(KEPT_WHEN_DONE)) delete all[old];
  return remember("tables", all);
}

/**
 * Takes a table off the list. Its token stays, in case the server was only started on another file.
 * @param {string} code
 */
export function putAway(code) {
  const token = tokenFor(code);
  if (token) keepToken(code, token, { done: true, visited: 0, filed: true });
  noteHosted(code, false);
}

/** @param {string} code */
export function isPutAway(code) {
  return places()[code]?.done ?? false;
}

/**
 * @param {string} code
 * @param {string | null} token Another tab may have got a newer one, which then stays.
 */
export function forgetToken(code, token) {
  const all = places();
  if (all[code]?.token === token) delete all[code];
  remember("tables", all);
}

/**
 * Lists the unfinished tables, and the last one visited if a rematch may have begun without us.
 */
export function tablesToResume() {
  return newestFirst(places())
    .filter(
      ([, { done, visited }], rank) => !done || (rank === 0 && Date.now() - visited < REMATCH_TIME),
    )
    .map(([code, place]) => ({ code, ...place }));
}

/** Lists the finished tables that may be missing from the album, as an earlier release's are. */
export function tablesToFile() {
  return newestFirst(places())
    .filter(([, { done, filed }]) => done && !filed)
    .map(([code, place]) => ({ code, ...place }));
}

/** @param {Record<string, Place>} all */
function newestFirst(all) {
  return Object.entries(all).sort(([, a], [, b]) => b.visited - a.visited);
}

/** @returns {{code: string, key: string}[]} The newest first. */
function retryKeys() {
  return recall("retry-keys", []);
}

/** @param {string} code */
export function hasRetryKey(code) {
  return retryKeys().some((entry) => entry.code === code);
}

/**
 * Gives the key by which the server knows a repeated request for a seat, and grants the same one.
 * It is stored before the request is sent, so that another tab or a reload finds it.
 * @param {string} code
 */
export function retryKey(code) {
  const known = retryKeys().find((entry) => entry.code === code);
  if (known) return known.key;
  // Browsers withhold `randomUUID` on plain HTTP.
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const key = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("retry-keys", [{ code, key }, ...retryKeys()].slice(0, MOST_RETRY_KEYS));
  return key;
}
