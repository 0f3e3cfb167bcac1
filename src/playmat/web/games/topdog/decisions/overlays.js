// Every overlay. The first move is a roll and needs none, so `loadOverlays` fetches them later.

import { questionOverlay } from "../questions/question.js";
import { isBot, picksAmongSpares } from "./controls.js";
import { menuOverlay } from "./menus.js";
import { composeOverlay, replyOverlay } from "./offer.js";
import { pickOverlay } from "./picks.js";

export { answerOverlay } from "../questions/quiz.js";
export { Draft, offerInWords } from "./offer.js";

/**
 * @param {import("./controls.js").Context} context
 * @param {string | null} menu What the player has opened.
 * @param {import("./offer.js").Draft | null} draft
 */
export function overlayFor(context, menu, draft) {
  const { view, seats, legal, result, replay } = context.scene;
  if (result || replay) return null;
  const drafted = draft?.scene.view.offer;
  if (draft && drafted) return composeOverlay(context, draft, drafted);
  // Nobody waits to read a bot's question.
  if (view.question && !legal.length && isBot(seats[view.active])) return null;
  if (view.question) return questionOverlay(context, view.question, menu);
  if (view.offer && view.phase === "reply") return replyOverlay(context, view.offer);
  if (menu) return menuOverlay(context, menu);
  return legal.length && !picksAmongSpares(context.scene) ? pickOverlay(context) : null;
}
