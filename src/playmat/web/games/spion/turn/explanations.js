// What a tap tells when it makes no move.

import { t, withColon } from "../../../shell/ui/texts.js";
import { planOf } from "../board/plan.js";
import { homeSummary } from "../homes.js";
import { closeUp, openCard, portrait } from "../art/pictures.js";
import { nameOnTurn } from "./steps.js";
import { faceName, placeName, pointValues } from "../words.js";

/** @import { Scene, Table } from "../types.js" */

/** Says why a tap on this space made no move. @param {Table} table @param {Scene} scene @param {string} space */
function whyNot(table, scene, space) {
  const { view, legal, guidance, here } = scene;
  const hasCard = view.cards.includes(space);
  if (!legal.length) {
    if (!hasCard) return t("spion.why.empty");
    if (!here.length) return t("spion.why.face-down");
    if (here.every((seat) => view.players[seat].out)) return t("spion.why.out");
    return t("spion.why.not-your-turn", { name: nameOnTurn(scene) });
  }
  const reason = guidance.spaces?.[hasCard ? "card" : "empty"];
  return t(`spion.why.${reason}`, { moves: table.setup.moves_per_capture });
}

/**
 * @param {Table} table @param {Scene} scene @param {string} space
 * @param {import("../../../shell/types.js").SpeechPart[]} wayBack
 */
export function explainSpace(table, scene, space, wayBack) {
  const { view, replay, result } = scene;
  const plan = planOf(table.setup);
  const place = placeName(plan, space);
  const where = withColon(plan.isTown ? place : `${space}, ${place}`);
  // The bubble outlasts a look, so it names a face only once all of them are public.
  const face = replay || result ? view.faces[space] : undefined;
  if (face) {
    const text = t(`spion.about.${face.kind}`, {
      face: faceName(face),
      ...pointValues(table.setup.points),
    });
    table.explain(`${where} ${text}`, openCard(face), text);
  } else {
    const text = whyNot(table, scene, space);
    table.explain(`${where} ${text}`, closeUp(plan, space, view.cards.includes(space)), [
      text,
      ...wayBack,
    ]);
  }
}

/** @param {Table} table @param {Scene} scene @param {number} seat */
export function explainHome(table, scene, seat) {
  table.explain(homeSummary(scene, seat, table.setup), portrait(scene.view.players[seat].colour));
}
