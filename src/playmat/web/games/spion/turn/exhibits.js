// The panel's pictures of a turn.

import { html, setAttributes } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import {
  captureCard,
  closeUp,
  dossier,
  landmark,
  openCard,
  portrait,
  sign,
} from "../art/pictures.js";
import { arrow, smiley, tablet } from "../art/signs.js";
import { planOf } from "../board/plan.js";
import { faceName, placeName, signed, worth } from "../words.js";

/** @import { Scene, Setup, View } from "../types.js" */

const WIDEST_FAN = 7;

/** @param {View} view */
export const colourOnTurn = (view) => view.players[view.turn ?? 0].colour;

/** @param {number} points */
export function pointsTag(points) {
  return html(
    "span",
    { class: "spion-points", "data-gain": points > 0 },
    smiley(points),
    signed(points),
  );
}

/** @param {Element[]} pictures @param {string} [place] @param {string} [name] That of an open card. */
function slot(pictures, place, name) {
  return html(
    "div",
    { class: "spion-slot", "data-open": name !== undefined },
    html("div", { class: "spion-frame" }, pictures),
    html("span", { class: "spion-caption" }, name, " ", place && html("small", {}, place)),
  );
}

/**
 * The cards of a look: open under their landmarks if the view has their faces, else where they lie, and a blank for each
 * that is still to be picked.
 * @param {View} view @param {Setup} setup
 */
export function lookExhibit(view, setup) {
  const plan = planOf(setup);
  const colour = colourOnTurn(view);
  const slots = view.marks.looked.map((space) => {
    const face = view.faces[space];
    const place = (plan.isTown ? "" : `${space} · `) + placeName(plan, space);
    if (!face) return slot([closeUp(plan, space, true)], place);
    const kind = worth(face, colour);
    const name = kind === "own" ? t("spion.own-agent") : faceName(face);
    return slot(
      [landmark(plan, space), openCard(face), pointsTag(setup.points[kind])],
      place,
      name,
    );
  });
  for (let left = view.phase === "second-look" ? (view.looks_left ?? 1) : 0; left > 0; left--) {
    slots.push(slot([html("div", { class: "spion-blank" }, sign("looked", colour))]));
  }
  for (const one of slots) {
    setAttributes(one, { "data-many": slots.length > 2, style: { "--slots": slots.length } });
  }
  return slots;
}

/** Pictures in a row, to be read like a sentence. @param {import("../../../shell/ui/dom.js").Child[]} pictures */
export function rebus(...pictures) {
  const row = html("div", { class: "spion-rebus", "aria-hidden": true }, ...pictures);
  setAttributes(row, { style: { "--pictures": row.children.length } });
  return row;
}

/** The capture card, and what it has caught. @param {View} view */
export function captureExhibit(view) {
  const { length } = view.marks.taken;
  const card = captureCard(colourOnTurn(view));
  if (length === 0) return rebus(card);
  const fan = Array.from({ length: Math.min(length, WIDEST_FAN) }, dossier);
  return html(
    "div",
    { class: "spion-haul", "aria-hidden": true },
    card,
    html("span", { class: "spion-fan" }, fan),
    html("b", {}, length),
  );
}

/** @param {View} view */
export function playerExhibit(view) {
  return html("div", { class: "spion-spotlight" }, portrait(colourOnTurn(view)));
}

/** Whose turn it is and how it begins, after the device if that is to be passed on. @param {Scene} scene */
export function startExhibit({ view, here }) {
  const isPassedOn = here.length > 1 && view.marks.seat !== view.turn;
  const colour = colourOnTurn(view);
  return rebus(isPassedOn && [tablet(), arrow()], portrait(colour), sign("looked", colour));
}

/** The others at this device, with their hands over their eyes. @param {Scene} scene */
export function othersLookingAway({ view, here }) {
  const others = here.filter((seat) => seat !== view.turn);
  return others.map((seat) => portrait(view.players[seat].colour, "looking-away"));
}

/** A capture as a TV shows it: who, and at which landmarks. @param {View} view @param {Setup} setup */
export function capturePoster({ marks, players }, setup) {
  const { colour } = players[marks.seat ?? 0];
  const places = marks.taken.map((space) => closeUp(planOf(setup), space, true));
  const columns = Math.max(3, Math.ceil(Math.sqrt(2 * places.length)));
  return html(
    "div",
    { class: "spion-showcase spion-poster", "aria-hidden": true },
    html("div", {}, portrait(colour, "glad"), captureCard(colour), html("b", {}, places.length)),
    html("div", { style: { "--across": columns } }, places),
  );
}
