// Which of the coach's sentences matters now. The shell gives each tip only once.

import { t } from "../../../shell/ui/texts.js";

/** @typedef {import("../types.js").Scene} Scene */
/** @typedef {import("../types.js").Table} Table */

const BY_PHASE = /** @type {Record<string, string>} */ ({
  "pup-cup": "pick",
  choice: "pick",
  reward: "pick",
  question: "question",
  judge: "judge",
  arrow: "arrow",
  reply: "reply",
});

/**
 * @param {Table} table
 * @param {Scene} scene
 */
export function coachScene(table, scene) {
  if (!scene.legal.length) return;
  const topics = scene.view.phase === "turn" ? turnTopics(scene) : [BY_PHASE[scene.view.phase]];
  for (const topic of topics) if (topic) tell(table, topic);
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
