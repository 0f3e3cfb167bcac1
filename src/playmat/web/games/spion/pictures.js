// The artwork as elements for the stage.

import { html } from "../../shell/ui/dom.js";
import * as art from "./art/cards.js";
import { lot } from "./art/city.js";
import * as emblems from "./art/emblems.js";
import { PAPER, SHADES } from "./art/palette.js";
import { picture } from "./art/picture.js";

/** @import { Face } from "./types.js" */

export const dossier = () =>
  html("img", { src: art.DOSSIER_FILE, alt: "", class: "spion-dossier", draggable: "false" });

export const medal = () => picture(art.MEDAL, 60, 60, "spion-medal");

/** @param {Face} face */
export const openCard = (face) => picture(art.openCard(face), 100, 120, "spion-face");

/** @param {string} colour */
export const portrait = (colour) => picture(art.portrait(colour), 100, 100, "spion-portrait");

/** @param {string} colour */
export const captureCard = (colour) =>
  picture(art.captureCard(colour), 70, 90, "spion-capture-card");

/** @param {string} colour */
export const emblem = (colour) => picture(emblems.emblem(colour), 24, 24);

/** A space from close up. @param {string} space @param {boolean} withCard */
export function closeUp(space, withCard) {
  const card = withCard ? `<g transform="translate(12 47) scale(.76)">${art.DOSSIER}</g>` : "";
  return picture(lot(space) + card, 100, 100, "spion-close-up");
}

/** A round sign in a player's colour. @param {"looked" | "taken"} deed @param {string} colour */
export function sign(deed, colour) {
  const { main, dark } = SHADES[colour];
  const symbol =
    deed === "looked"
      ? art.magnifier(PAPER)
      : `<g transform="translate(20 19.5) scale(.48)">${art.handcuffs(PAPER)}</g>`;
  const disc = `<circle cx="20" cy="20" r="18.5" fill="${dark}" stroke="${main}" stroke-width="3"/>`;
  return picture(disc + symbol, 40, 40, `spion-sign spion-sign-${deed}`);
}

/** A rubber stamp. @param {string} text */
export const stamp = (text) => html("span", { class: "spion-stamp", "aria-hidden": true }, text);

/** A colour's shades, for the style sheet. @param {string} colour */
export function tint(colour) {
  const { main, dark, light } = SHADES[colour];
  return {
    "--main": main,
    "--dark": dark,
    "--light": light,
    "--rim": `${main}8c`,
    "--haze": `${main}4d`,
  };
}

/** A long name is set smaller, so that more of it shows. @param {string} name */
export function nameLabel(name) {
  return html("bdi", { style: { "--letters": [...name].length } }, name);
}
