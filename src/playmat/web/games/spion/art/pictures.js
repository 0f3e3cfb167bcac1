// The artwork as elements for the stage.

import { html, setAttributes } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import * as art from "./cards.js";
import { city, lot } from "./city.js";
import { PAPER, SHADES } from "./palette.js";
import { image, picture } from "./markup.js";

/** @import { Plan } from "../board/plan.js" */
/** @import { Face, Help, Note } from "../types.js" */

export const dossier = () =>
  html("img", { src: art.DOSSIER_FILE, alt: "", class: "spion-dossier", draggable: "false" });

export const medal = () => picture(art.MEDAL, 60, 60, "spion-medal");

/** @param {Face} face */
export const openCard = (face) => picture(art.openCard(face), 100, 120, "spion-face");

/** @param {string} colour @param {import("./moods.js").Mood} [mood] */
export function portrait(colour, mood) {
  const element = picture(art.portrait(colour, mood), 100, 100, "spion-portrait");
  setAttributes(element, { "data-mood": mood });
  return element;
}

/** @param {string} colour */
export const captureCard = (colour) =>
  picture(art.captureCard(colour), 70, 90, "spion-capture-card");

/** @param {string} colour */
export const emblem = (colour) => picture(art.emblem(colour), 24, 24);

const TOWN_FILE = new URL("town.svg", import.meta.url).href;

/** The picture under the cards. @param {Plan} plan */
export function backdrop(plan) {
  const attributes = { alt: "", class: "spion-city", draggable: "false" };
  if (plan.isTown) return html("img", { ...attributes, src: TOWN_FILE });
  return image(city(plan), plan.columns * 100, plan.rows * 100, attributes);
}

/** What the board shows on a space. @param {Plan} plan @param {string} space */
function ground(plan, space) {
  if (!plan.isTown) return lot(plan, space);
  const { column, row } = plan.position(space);
  return `<image href="${TOWN_FILE}" x="${-column * 100}" y="${-row * 100}" width="500" height="500"/>`;
}

/** A space from close up. @param {Plan} plan @param {string} space @param {boolean} withCard */
export function closeUp(plan, space, withCard) {
  const card = withCard ? `<g transform="translate(12 47) scale(.76)">${art.DOSSIER}</g>` : "";
  return picture(ground(plan, space) + card, 100, 100, "spion-close-up");
}

/** The upper half of a space, where its landmark stands. @param {Plan} plan @param {string} space */
export const landmark = (plan, space) => picture(ground(plan, space), 100, 52, "spion-landmark");

/** @param {Note} note */
export const noteMark = (note) => picture(art.noteMark(note), 40, 40, "spion-note");

/** A magnifying glass with the number of looks, and a pencil for notes.
 * @param {Help} help */
export function helpBadge({ looks, notes }) {
  const glass = picture(art.magnifier("currentColor"), 36, 36);
  const attributes = { class: "spion-help", "aria-hidden": true };
  return html("span", attributes, looks && [glass, looks], notes && icon("pencil"));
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
