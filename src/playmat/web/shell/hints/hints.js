// Hints against bots.

import { keptDraft } from "../stage/drafts.js";
import { confirm } from "../ui/dialogs.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/texts.js";
import { loadReview, ringControls } from "./review-module.js";

/** @import { Session } from "../session/session.js" */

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

  const draftNow = () => (stageHost.scene ? keptDraft(stageHost.scene) : []);
  const draft = draftNow();
  let answer = await session.post("hint", { draft });
  if (answer.needs_agreement) {
    if (!(await agreesToPractise())) return;
    answer = await session.post("hint", { draft, agreed: true });
  }
  const { version, hint } = answer;
  await stageHost.queue.hurry();
  const { scene, element } = stageHost;
  if (!scene || scene.version !== version || String(draftNow()) !== String(draft)) return;
  if (!hint) return say(t("hint.none"));
  say(review.hint(hint, scene.seats, setup));

  let isFollowed = true;
  ringControls(element, () => {
    const rest = stageHost.scene?.version === version && restOf(hint, draft, draftNow());
    isFollowed &&= Boolean(rest);
    return rest && isFollowed ? review.controlsOf(rest.lines, rest.takeBack) : [];
  });
}

/**
 * Finds what is left to do of a hint, or nothing once the draft has gone another way.
 * @param {import("../types.js").Hint} hint
 * @param {string[]} asked The draft that the hint was given for.
 * @param {string[]} draft
 */
function restOf({ lines, take_back = [] }, asked, draft) {
  const dropped = without(asked, draft);
  const added = without(draft, asked);
  const rest = { lines: without(lines, added), takeBack: without(take_back, dropped) };
  const hasStrayed = without(added, lines).length > 0 || without(dropped, take_back).length > 0;
  return hasStrayed || rest.lines.length === 0 ? null : rest;
}

/** Removes one line for each of the others. @param {string[]} lines @param {string[]} others */
function without(lines, others) {
  const rest = [...lines];
  for (const other of others) {
    if (rest.includes(other)) rest.splice(rest.indexOf(other), 1);
  }
  return rest;
}

function agreesToPractise() {
  const words = { title: t("hint.first"), text: t("hint.first-why"), yes: t("hint.yes") };
  return confirm({ ...words, sign: icon("bulb") });
}
