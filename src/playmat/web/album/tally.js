// What the album's games add up to for each name. Nothing here is stored or depends on the date.

import { catalogue, coverOf } from "../shell/catalogue.js";
import { nameKey } from "../shell/help/memory.js";

/** @import { PastGame } from "../shell/device/album.js" */

/**
 * @typedef {object} GameTally One person's, in one of the games.
 * @property {number} best It stays 0 in a game that isn't won on points.
 * @property {Set<string>} beaten The levels of bots.
 * @property {{level: string, wins: number} | null} run The latest wins in a row against one level.
 */

/**
 * @typedef {object} Person
 * @property {string} name As it was last written.
 * @property {PastGame} latest
 * @property {string | null} piece In the latest game.
 * @property {number} played
 * @property {number} wins
 * @property {number} winsInARow
 * @property {number} mostWinsInARow
 * @property {number} mostPeople At one table.
 * @property {Map<string, GameTally>} games
 */

/**
 * @param {PastGame[]} games The newest first.
 * @returns {Map<string, Person>} By the `nameKey` of their names.
 */
export function tally(games) {
  /** @type {Map<string, Person>} */
  const people = new Map();
  for (const game of games.filter(counts).reverse()) {
    game.seats.forEach(({ name, piece, bot }, seat) => {
      if (bot || !name) return;
      const person = { ...(people.get(nameKey(name)) ?? newcomer()), name, piece, latest: game };
      people.set(nameKey(name), person);
      count(person, game, seat);
    });
  }
  return people;
}

/**
 * The strongest of the bots at a table, if there is one.
 * @param {(string | null)[]} levels
 */
export function strongest(levels) {
  return catalogue.levels.filter((level) => levels.includes(level)).at(-1);
}

/** @param {PastGame} game */
function counts({ marks }) {
  return !marks.includes("retried");
}

function newcomer() {
  return { played: 0, wins: 0, winsInARow: 0, mostWinsInARow: 0, mostPeople: 0, games: new Map() };
}

/**
 * @param {Person} person
 * @param {PastGame} game
 * @param {number} seat
 */
function count(person, { game, seats, scores, winners, marks }, seat) {
  const hasWon = winners.includes(seat);
  person.played += 1;
  person.wins += Number(hasWon);
  person.winsInARow = hasWon ? person.winsInARow + 1 : 0;
  person.mostWinsInARow = Math.max(person.mostWinsInARow, person.winsInARow);
  person.mostPeople = Math.max(person.mostPeople, seats.filter(({ bot }) => !bot).length);

  /** @type {GameTally} */
  const own = person.games.get(game) ?? { best: 0, beaten: new Set(), run: null };
  person.games.set(game, own);
  // A score or a win isn't the person's own if it took hints, or a bot finished for them.
  const isUnaided = marks.length === 0 && !seats[seat].stand_in;
  if (isUnaided && coverOf(game).isWonOnPoints) own.best = Math.max(own.best, scores[seat]);

  const levels = seats.flatMap(({ bot }) => bot ?? []);
  const level = strongest(levels);
  if (!level) return;
  if (isUnaided && hasWon && !winners.some((winner) => seats[winner].bot)) {
    for (const beaten of levels) own.beaten.add(beaten);
    own.run = { level, wins: own.run?.level === level ? own.run.wins + 1 : 1 };
  } else {
    own.run = null;
  }
}
