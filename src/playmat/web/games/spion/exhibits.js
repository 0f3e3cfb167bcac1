// The panel's pictures of a turn.

import { html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { captureCard, closeUp, dossier, openCard, portrait, sign } from "./pictures.js";
import { faceName, placeName, signed, worth } from "./words.js";

/** @import { Face, Setup, View } from "./types.js" */

const WIDEST_FAN = 7;

/** @param {View} view */
export const colourOnTurn = (view) => view.players[view.turn ?? 0].colour;

/** @param {number} points */
export function pointsTag(points) {
  return html("span", { class: "spion-points", "data-gain": points > 0 }, signed(points));
}

/** @param {Element[]} pictures @param {string} [space] @param {string} [name] */
function slot(pictures, space, name) {
  const place = space && html("small", {}, `${space} · ${placeName(space)}`);
  return html(
    "div",
    { class: "spion-slot", "data-open": name !== undefined },
    html("div", { class: "spion-frame" }, pictures),
    html("span", { class: "spion-caption" }, name, " ", place),
  );
}

/** @param {string} space @param {Face} face @param {string} colour @param {Setup} setup */
function faceSlot(space, face, colour, { points }) {
  const kind = worth(face, colour);
  const caption = kind === "own" ? t("spion.own-agent") : faceName(face);
  return slot([openCard(face), pointsTag(points[kind])], space, caption);
}

/** The cards of a look: open if the view has their faces, else where they lie. @param {View} view @param {Setup} setup */
export function lookExhibit(view, setup) {
  const colour = colourOnTurn(view);
  const slots = view.marks.looked.map((space) =>
    view.faces[space]
      ? faceSlot(space, view.faces[space], colour, setup)
      : slot([closeUp(space, true)], space),
  );
  if (view.phase === "second-look") {
    slots.push(slot([html("div", { class: "spion-blank" }, sign("looked", colour))]));
  }
  return slots;
}

/** The capture card, and what it has caught. @param {View} view */
export function captureExhibit(view) {
  const { length } = view.marks.taken;
  const fan = Array.from({ length: Math.min(length, WIDEST_FAN) }, dossier);
  return html(
    "div",
    { class: "spion-haul", "aria-hidden": true },
    captureCard(colourOnTurn(view)),
    length > 0 && [html("span", { class: "spion-fan" }, fan), html("b", {}, length)],
  );
}

/** @param {View} view */
export function playerExhibit(view) {
  return html("div", { class: "spion-spotlight" }, portrait(colourOnTurn(view)));
}
