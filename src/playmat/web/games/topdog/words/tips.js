// The sentences of the tutorial, which the shell gives once each. Those written here explain rules.
// What to play is left to the server's highlight, and told in the words of its hint.

import { loadTexts, t } from "../../../shell/ui/texts.js";
import { isSaidAloud } from "../decisions/turn.js";

/** @typedef {import("../types.js").Scene} Scene */
/** @typedef {import("../types.js").Table} Table */

const BY_PHASE = /** @type {Record<string, string>} */ ({
  question: "question",
  judge: "judge",
  arrow: "arrow",
  reply: "reply",
});

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {() => boolean} isShown Whether that decision is still the one on the screen.
 */
export function coachScene(table, scene, isShown) {
  if (!scene.legal.length) return;
  const topics = scene.view.phase === "turn" ? turnTopics(scene) : [BY_PHASE[scene.view.phase]];
  for (const topic of topics) if (topic) tell(table, topic);
  if (scene.legal.length > 1) explainHighlight(table, scene, isShown);
}

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {() => boolean} isShown
 */
async function explainHighlight(table, { advice: { highlight }, seats }, isShown) {
  if (!highlight || highlight.lines[0] === "roll" || isSaidAloud(highlight)) return;
  const loading = Promise.all([import("../review.js"), loadTexts("games/topdog/texts/review")]);
  // Nobody asked for this sentence, so it is left out if its words can't be fetched.
  const [words] = await loading.catch(() => []);
  if (words && isShown()) table.coach(highlight.reason, words.hint(highlight, seats, table.setup));
}

/**
 * @param {Table} table
 * @param {import("../types.js").GameEvent} event
 * @param {Scene} next
 */
export function coachEvent(table, event, next) {
  if (next.debrief || event.seat === null || !next.here.includes(event.seat)) return;
  if (event.type === "paw") tell(table, "paw");
  if (event.type === "send" && ["clinic", "spa"].includes(event.building)) tell(table, "rest");
}

/** @param {Scene} scene */
function turnTopics({ view, legal }) {
  const dog = view.dogs[view.active];
  return [
    "goal",
    view.round > 2 && "explain",
    dog.place !== "path" && dog.place,
    dog.place === "path" && legal.includes("park") && "sign",
    legal.some((line) => /^(choice|steal|redeem) /.test(line)) && "cards",
    dog.complete && "complete",
  ];
}

/**
 * @param {Table} table
 * @param {string} topic
 */
function tell(table, topic) {
  table.coach(topic, t(`topdog.coach.${topic}`));
}
