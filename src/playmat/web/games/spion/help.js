// Learning by playing: the coach's sentences, and what a tap that makes no move tells.

import { t } from "../../shell/ui/texts.js";
import { homeSummary } from "./homes.js";
import { closeUp, openCard, portrait } from "./pictures.js";
import { isLooking, nameOnTurn } from "./steps.js";
import { faceName, placeName, signed } from "./words.js";

/** @import { Scene, Setup, Table } from "./types.js" */

const BY_ROUND = ["goal", "points", "places"];

/** The points as texts need them. @param {Setup["points"]} points */
function pointValues({ enemy, own, trail }) {
  return { enemy: signed(enemy), own: signed(own), trail: signed(trail) };
}

/** What matters now. No topic depends on a face: the coach is seen, and heard, by everybody.
 * @param {Scene} scene @param {boolean} isMoving */
function topic({ view, legal, here }, isMoving) {
  if (!legal.length) {
    if (!here.length) return null;
    if (here.every((seat) => view.players[seat].out)) return "out";
    if (view.marks.moved.length) return "moved";
    return isLooking(view) && !here.includes(view.turn ?? 0) ? "watch" : null;
  }
  // A tip would take the room of the open cards.
  if (Object.keys(view.faces).length) return null;
  if (isLooking(view)) return here.length > 1 ? "secret" : null;
  if (view.phase !== "start") return isMoving ? "move" : "take";
  if (view.players[view.turn ?? 0].capture_cards === 1) return "last-capture";
  if (view.round >= 12) return "retire";
  return BY_ROUND[view.round - 1] ?? "capture";
}

/** @param {Table} table @param {Scene} scene @param {boolean} isMoving */
export function coach(table, scene, isMoving) {
  // Whoever isn't first learns the goal while waiting, before any tip on the others' moves.
  if (scene.view.round === 1 && !scene.legal.length) table.coach("goal", t("spion.coach.goal"));
  const name = topic(scene, isMoving);
  if (name) table.coach(name, t(`spion.coach.${name}`, pointValues(table.setup.points)));
}

/** Why a tap on this space made no move. @param {Scene} scene @param {string} space */
function whyNot(scene, space) {
  const { view, legal, advice, here } = scene;
  const hasCard = view.cards.includes(space);
  if (!legal.length) {
    if (!hasCard) return t("spion.why.empty");
    if (!here.length) return t("spion.why.face-down");
    if (here.every((seat) => view.players[seat].out)) return t("spion.why.out");
    return t("spion.why.not-your-turn", { name: nameOnTurn(scene) });
  }
  if (view.lifted) return t("spion.why.occupied");
  if (!hasCard)
    return t(
      legal.some((line) => line.startsWith("lift ")) ? "spion.why.card-first" : "spion.why.empty",
    );
  if (view.phase === "second-look") return t("spion.why.same-card");
  if (view.phase === "looking") return t("spion.why.two-cards");
  return t(`spion.why.${advice.blocked.lift ?? advice.blocked.take}`);
}

/** @param {Table} table @param {Scene} scene @param {string} space */
export function explainSpace(table, scene, space) {
  const { view, debrief, result } = scene;
  const where = `${space}, ${placeName(space)}:`;
  // The bubble outlasts a look, so it names a face only once all of them are public.
  const face = debrief || result ? view.faces[space] : undefined;
  if (face) {
    const text = t(`spion.about.${face.kind}`, {
      face: faceName(face),
      ...pointValues(table.setup.points),
    });
    table.explain(`${where} ${text}`, openCard(face));
  } else {
    table.explain(`${where} ${whyNot(scene, space)}`, closeUp(space, view.cards.includes(space)));
  }
}

/** @param {Table} table @param {Scene} scene @param {number} seat */
export function explainHome(table, scene, seat) {
  table.explain(homeSummary(scene, seat), portrait(scene.view.players[seat].colour));
}
