// What players send each other: the reactions of every game, and a game's own set phrases.

import { catalogue, phrasePicture } from "../shell/catalogue.js";
import { svg } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";

/**
 * @param {string} game
 * @param {string} name A reaction's or a phrase's.
 */
export function saying(game, name) {
  if (!catalogue.reactions.includes(name)) {
    return { text: t(`${game}.phrase.${name}`), picture: phrasePicture(game, name) };
  }
  const href = `${new URL("reactions.svg", import.meta.url)}#${name}`;
  const attributes = { class: "reaction", viewBox: "0 0 64 64", "aria-hidden": true };
  return { text: t(`reaction.${name}`), picture: [svg("svg", attributes, svg("use", { href }))] };
}
