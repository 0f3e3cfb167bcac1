// What one space shows, as a picture and in words.

import { t } from "../../../shell/ui/texts.js";
import { dossier, noteMark, openCard, sign } from "../art/pictures.js";
import { faceName, placeName } from "../words.js";

/** @import { Face, Note, View } from "../types.js" */

/**
 * @typedef {object} Spot
 * @property {"card" | "picked" | "lifted" | "empty"} holds
 * @property {Face} [face]
 * @property {Note} [note]
 * @property {"looked" | "taken" | "moved"} [mark]
 */

/** @param {View} view @param {string} space @param {string[]} picked @returns {Spot} */
export function spotOn({ cards, faces, lifted, marks }, space, picked) {
  const face = faces[space];
  if (picked.includes(space)) return { holds: "picked", mark: "taken" };
  if (lifted === space) return { holds: "lifted", face };
  if (!cards.includes(space)) {
    return { holds: "empty", mark: marks.taken.includes(space) ? "taken" : undefined };
  }
  if (marks.looked.includes(space)) return { holds: "card", face, mark: "looked" };
  const wasMoved = marks.moved.some(([, target]) => target === space);
  return { holds: "card", face, mark: wasMoved ? "moved" : undefined };
}

/** @param {Spot} spot @param {string} colour That of the player who left the mark. */
export function spotPictures({ holds, face, note, mark }, colour) {
  if (face) return [openCard(face)];
  return [
    holds !== "empty" && dossier(),
    note && noteMark(note),
    mark && mark !== "moved" && sign(mark, colour),
  ];
}

/**
 * @param {import("./plan.js").Plan} plan @param {string} space @param {Spot} spot
 * @param {string} name Who left the mark.
 */
export function spotLabel(plan, space, { holds, face, note, mark }, name) {
  const parts = [space, placeName(plan, space), face ? faceName(face) : t(`spion.space.${holds}`)];
  if (note && !face) {
    const noted = note.worth === "own" ? t("spion.own-agent") : faceName(note);
    parts.push(t("spion.space.note", { face: noted }));
  }
  if (mark && holds !== "picked") parts.push(t(`spion.mark.${mark}`, { name }));
  return parts.join(", ");
}
