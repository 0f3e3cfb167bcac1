// The stickers, and what earns each. One that hasn't been earned is never shown.

import { catalogue } from "../shell/catalogue.js";
import { pastGames } from "../shell/device/album.js";
import { nameKey } from "../shell/help/memory.js";
import { html } from "../shell/ui/dom.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { tally } from "./tally.js";

/** @import { Person } from "./tally.js" */

/** @typedef {{seat: number, titles: string[], addresses: URL[]}} Gift One player's new stickers. */

/**
 * From the commonest to the rarest. A child who never wins can earn half of them.
 * @type {Record<string, (person: Person) => boolean>}
 */
const EARNED = {
  "first-game": ({ played }) => played >= 1,
  "first-win": ({ wins }) => wins >= 1,
  "bot-tamer": (person) => levelsBeaten(person).length > 0,
  together: ({ mostPeople }) => mostPeople >= 3,
  "every-game": ({ games }) => catalogue.games.every(({ name }) => games.has(name)),
  "ten-games": ({ played }) => played >= 10,
  "hat-trick": ({ mostWinsInARow }) => mostWinsInARow >= 3,
  champion: (person) => levelsBeaten(person).some((level) => level === catalogue.levels.at(-1)),
};

/**
 * The names of the stickers that any of these people has.
 * @param {Person[]} people
 */
export function stickersOf(...people) {
  return Object.keys(EARNED).filter((name) => people.some(EARNED[name]));
}

/**
 * The stickers that a game in the album brought its players.
 * @param {string} code
 * @returns {Promise<Gift[]>}
 */
export async function giftsOf(code) {
  await loadTexts("album/texts");
  const games = pastGames();
  const place = games.findIndex((game) => game.code === code);
  if (place < 0) return [];
  const [after, before] = [place, place + 1].map((first) => tally(games.slice(first)));
  return games[place].seats.flatMap(({ name, bot }, seat) => {
    const [now, then] = [after, before].map((people) => people.get(nameKey(name ?? "")));
    if (bot || !now) return [];
    const fresh = stickersOf(now).filter((sticker) => !then || !EARNED[sticker](then));
    const titles = fresh.map((sticker) => t(`album.sticker.${sticker}`));
    return fresh.length > 0 ? [{ seat, titles, addresses: fresh.map(addressOf) }] : [];
  });
}

/** @param {string} name */
export function stickerPicture(name) {
  return html("img", { class: "sticker", src: addressOf(name), alt: "", width: 120, height: 120 });
}

/** @param {string} name */
function addressOf(name) {
  return new URL(`stickers/${name}.svg`, import.meta.url);
}

/** @param {Person} person */
function levelsBeaten({ games }) {
  return [...games.values()].flatMap(({ beaten }) => [...beaten]);
}
