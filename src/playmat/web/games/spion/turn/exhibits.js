// The panel's pictures of a turn.

import { html, setAttributes } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { captureCard, closeUp, dossier, openCard, portrait, sign } from "../art/pictures.js";
import { planOf } from "../board/plan.js";
import { faceName, placeName, signed, worth } from "../words.js";

/** @import { Setup, View } from "../types.js" */

const WIDEST_FAN = 7;

/** @param {View} view */
export const colourOnTurn = (view) => view.players[view.turn ?? 0].colour;

/** @param {number} points */
export function pointsTag(points) {
  return html("span", { class: "spion-points", "data-gain": points > 0 }, signed(points));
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
 * The cards of a look: open if the view has their faces, else where they lie, and a blank for each
 * that is still to be picked.
 * @param {View} view @param {Setup} setup
 */
export function lookExhibit(view, setup) {
  const plan = planOf(setup);
  const colour = colourOnTurn(view);
  const slots = view.marks.looked.map((space) => {
    const face = view.faces[space];
    const place = `${space} · ${placeName(plan, space)}`;
    if (!face) return slot([closeUp(plan, space, true)], place);
    const kind = worth(face, colour);
    const name = kind === "own" ? t("spion.own-agent") : faceName(face);
    return slot([openCard(face), pointsTag(setup.points[kind])], place, name);
  });
  for (let left = view.phase === "second-look" ? (view.looks_left ?? 1) : 0; left > 0; left--) {
    slots.push(slot([html("div", { class: "spion-blank" }, sign("looked", colour))]));
  }
  for (const one of slots) {
    setAttributes(one, { "data-many": slots.length > 2, style: { "--slots": slots.length } });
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
