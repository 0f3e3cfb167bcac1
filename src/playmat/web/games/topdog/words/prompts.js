// What the voice says about a decision. To a player who can't read, it also names the buttons.

import { t } from "../../../shell/ui/texts.js";
import { isSaidAloud, sentence } from "../decisions/turn.js";
import { counted, lacking, one, tokenObjects } from "./tokens.js";

/** @import { Context, Overlay } from "../decisions/controls.js" */

/**
 * @param {Context} context
 * @param {Overlay | null} overlay
 * @param {HTMLElement} holder The element with the decision's buttons.
 * @returns {import("../../../shell/types.js").Speech}
 */
export function spokenPrompt(context, overlay, holder) {
  const { seats, turn, legal } = context.scene;
  if (!legal.length || !seats[turn ?? 0].preReader) return overlay?.speech ?? sentence(context);
  const keys = overlay?.named ?? keysToName(holder, context.scene);
  const options = keys.map((key, index) => {
    const option = optionInWords(context, key);
    const isAlternative = index > 0 && !overlay?.named;
    return { text: isAlternative ? t("topdog.say.or", { option }) : option, lights: key };
  });
  return [...(overlay?.speech ?? [opening(context)]), ...options];
}

/**
 * Lists the obvious button alone, or all that can be used where the choice is open or, as in the
 * park, the buttons are new. A child takes the first that she hears, so that one does no harm.
 * @param {HTMLElement} holder
 * @param {Context["scene"]} scene
 */
function keysToName(holder, { view }) {
  const usable = [...holder.querySelectorAll('.button:not([aria-disabled="true"])')];
  const obvious = usable.filter((button) => button.classList.contains("primary"));
  const isInPark = holder.querySelector('[data-key="stay"]') !== null;
  const named = obvious.length && !isInPark ? obvious : [...new Set([...obvious, ...usable])];
  const keys = named.flatMap((button) => button.getAttribute("data-key") ?? []);
  if (obvious.length) return keys;
  const safe = view.dogs[view.active].complete ? "roll" : "loop";
  return keys.includes(safe) ? [safe, ...keys.filter((key) => key !== safe)] : keys;
}

/**
 * The buttons are named next, so a sentence that lists them gives way to a shorter one.
 * @param {Context} context
 */
function opening(context) {
  const { view, seats, guidance } = context.scene;
  const { name } = seats[view.active];
  const dog = view.dogs[view.active];
  if (view.phase === "arrow" && !dog.complete) {
    return t("topdog.say.at-arrow", { name, tokens: tokenObjects(lacking(dog, view.goal)) });
  }
  const hasReason = guidance.highlight && isSaidAloud(guidance.highlight);
  const isPlain = view.phase === "turn" && dog.place !== "doghouse";
  return isPlain && !hasReason ? t("topdog.say.your-turn", { name }) : sentence(context);
}

/**
 * @param {Context} context
 * @param {string} key A line, or a menu's button.
 */
function optionInWords({ scene, table }, key) {
  const [verb, first, second] = key.split(" ");
  switch (verb) {
    case "roll":
      return t(scene.legal.includes("stay") ? "topdog.say.leave" : "topdog.say.roll");
    case "take":
    case "choice":
    case "redeem":
      return t("topdog.say.take", { token: one(first) });
    case "buy":
    case "give":
    case "ask":
      return t(`topdog.say.${verb}`, { token: one(first) });
    case "steal":
    case "offer":
      return t(`topdog.say.${verb}`, { other: scene.seats[Number(first)].name });
    case "swap":
      return t("topdog.say.swap", {
        paid: counted(first, table.setup.swap_price),
        got: one(second),
      });
    default:
      return t(`topdog.say.${verb}`);
  }
}
