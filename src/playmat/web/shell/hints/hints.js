// Hints against bots.

import { confirm } from "../ui/dialogs.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/texts.js";
import { loadReview, ringControls } from "./review-module.js";

/** @typedef {import("../session/session.js").Session} Session */

/**
 * @param {Session} session
 * @param {import("../stage/stage-host.js").StageHost | undefined} stageHost
 * @param {unknown} setup
 */
export async function giveHint(session, stageHost, setup) {
  if (!stageHost) return;
  const review = await loadReview(session.snapshot.game);
  /** @param {string} text */
  const say = (text) => stageHost.explain(text, icon("bulb"));
  if (!session.snapshot.legal.length) return say(t("hint.wait"));

  let answer = await session.post("hint");
  if (answer.needs_agreement) {
    if (!(await agreesToPractise())) return;
    answer = await session.post("hint", { agreed: true });
  }
  const { version, hint } = answer;
  await stageHost.queue.hurry();
  const { scene, element } = stageHost;
  if (!scene || scene.version !== version) return;
  if (!hint) return say(t("hint.none"));
  say(review.hint(hint, scene.seats, setup));
  ringControls(element, review.controlsOf(hint.lines));

  const nextMove = new MutationObserver(() => {
    if (stageHost.scene?.version === version) return;
    ringControls(element, []);
    nextMove.disconnect();
  });
  nextMove.observe(element, { subtree: true, attributeFilter: ["data-version"] });
}

function agreesToPractise() {
  return confirm({ title: t("hint.first"), text: t("hint.first-why"), yes: t("hint.yes") });
}
