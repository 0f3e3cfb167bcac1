// What players send each other: the reactions of every game, and a game's own set phrases.

import { catalogue, phrasePicture } from "../shell/catalogue.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";

/**
 * @param {string} game
 * @param {string} name A reaction's or a phrase's.
 */
export function saying(game, name) {
  if (!catalogue.reactions.includes(name)) {
    return { text: t(`${game}.phrase.${name}`), picture: phrasePicture(game, name) };
  }
  const src = new URL(`reactions/${name}.svg`, import.meta.url);
  return {
    text: t(`reaction.${name}`),
    picture: [html("img", { class: "reaction", src, alt: "" })],
  };
}
