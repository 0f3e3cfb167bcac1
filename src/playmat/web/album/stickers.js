// The stickers, and what earns each. One that hasn't been earned is never shown.

import { catalogue } from "../shell/catalogue.js";
import { html } from "../shell/ui/dom.js";

/** @typedef {import("./tally.js").Person} Person */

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

/** @param {string} name */
export function stickerPicture(name) {
  const src = new URL(`stickers/${name}.svg`, import.meta.url);
  return html("img", { class: "sticker", src, alt: "", width: 120, height: 120 });
}

/** @param {Person} person */
function levelsBeaten({ games }) {
  return [...games.values()].flatMap(({ beaten }) => [...beaten]);
}
