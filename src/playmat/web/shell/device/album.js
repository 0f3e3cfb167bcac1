// The finished games that this device keeps, and the one call that brings them up to date.

import { request } from "../api.js";
import { keyHeader } from "./owner.js";
import { tokenFor } from "./places.js";
import { recall, remember } from "./storage.js";

/** @import { Entry, Remembered } from "../protocol.js" */

/**
 * `time` is when it ended, in milliseconds since 1970. The token is this device's, if it has one.
 * @typedef {Entry & {code: string, time: number, token?: string}} PastGame
 */

/** @typedef {{stamp: string, games: Record<string, PastGame>, removed?: string[]}} Album */

const MOST_REMOVED = 200;

/** @returns {Album} */
export function album() {
  return recall("album", { stamp: "", games: {} });
}

/** The newest first. */
export function pastGames() {
  return Object.values(album().games).sort((a, b) => b.time - a.time);
}

/**
 * Asks about these tables, and keeps the results that come back.
 * @param {({code: string} & Partial<import("./places.js").Place>)[]} places
 * @param {string | null} [stamp] With the album's stamp, the server lists its own copy too.
 * @returns {Promise<Remembered>}
 */
export async function lookUp(places, stamp = null) {
  const { removed: unwanted = [] } = album();
  const tables = places
    .filter(({ code }) => !unwanted.includes(code))
    .map(({ code, token }) => ({ code, token }));
  // A first visit sends no body, and so gets no cookie.
  const body = tables.length > 0 || stamp !== "" ? { tables, stamp } : undefined;
  /** @type {Remembered} */
  const answer = await request("ui/remembered", {
    method: "POST",
    body,
    headers: keyHeader(),
  }).catch(() => ({ tables: {} }));

  const ended = places.filter(({ code }) => answer.tables[code]?.entry);
  const listed = answer.album?.finished ?? [];
  if (ended.length === 0 && listed.length === 0) return answer;
  const { games, stamp: known, removed = [] } = album();
  for (const { code, done, visited } of ended) {
    const time = games[code]?.time ?? ((done && visited) || Date.now());
    const entry = /** @type {Entry} */ (answer.tables[code]?.entry);
    games[code] = { ...entry, code, time, token: tokenFor(code) ?? games[code]?.token };
  }
  for (const { code, played_at, entry } of listed) {
    games[code] = { ...games[code], ...entry, code, time: played_at * 1000 };
  }
  for (const code of removed) delete games[code];
  remember("album", { stamp: answer.album?.stamp ?? known, games, removed });
  return answer;
}

/**
 * A visit to the game's table, as by the Back button, doesn't put it in again.
 * @param {string} code
 */
export function removeGame(code) {
  const { stamp, games, removed = [] } = album();
  delete games[code];
  remember("album", { stamp, games, removed: [code, ...removed].slice(0, MOST_REMOVED) });
}

/**
 * Adds the games of a backup, even those that were removed here.
 * @param {Album["games"]} saved
 * @param {string[]} tables The codes of the tables that it has brought back.
 * @returns {boolean} Whether there was room.
 */
export function addGames(saved, tables) {
  const { stamp, games, removed = [] } = album();
  const stillRemoved = removed.filter((code) => !(code in saved || tables.includes(code)));
  return remember("album", { stamp, games: { ...saved, ...games }, removed: stillRemoved });
}
