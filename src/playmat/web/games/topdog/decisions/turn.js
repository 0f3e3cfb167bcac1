// The one sentence on what to do, and the buttons under it.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { die } from "../art/things.js";
import { headline } from "../words/log.js";
import { button, linesOf, move } from "./controls.js";

/** @typedef {import("./controls.js").Context} Context */

const CARD_VERBS = ["choice", "steal", "redeem"];
export const TRADE_VERBS = ["swap", "buy", "offer"];

const WAITING = /** @type {Record<string, string>} */ ({
  turn: "turn",
  "roll-again": "turn",
  arrow: "arrow",
  question: "question",
  judge: "judge",
  offer: "offer",
  reply: "reply",
});

/** @param {Context} context */
export function sentence(context) {
  const { view, seats, turn, legal, result, debrief } = context.scene;
  if (result) return headline(result.winners, seats);
  const values = {
    name: seats[turn ?? view.active].name,
    player: seats[view.active].name,
    count: view.steps_left,
    round: view.round,
  };
  if (debrief) return t("topdog.wait.debrief", values);
  if (!legal.length) {
    const others = t(`topdog.wait.${WAITING[view.phase] ?? "pick"}`, values);
    return hasNoMoreTurns(context.scene) ? t("topdog.wait.for-good", { others }) : others;
  }
  if (view.phase === "steal" && legal.length === 1) return t("topdog.ask.steal-later", values);
  if (view.phase !== "turn") return t(`topdog.ask.${view.phase}`, values);
  const { place } = view.dogs[view.active];
  if (place === "park" && !canAny(context, TRADE_VERBS)) return t("topdog.ask.park-done", values);
  return t(`topdog.ask.${place === "path" ? "roll" : place}`, values);
}

/**
 * @param {Context} context
 * @param {boolean} hasOverlay The overlay's own options are then the obvious ones.
 * @returns {Element[]}
 */
export function turnButtons(context, hasOverlay) {
  const { view, legal, here, result, debrief } = context.scene;
  if (result) {
    const options = { kind: "td-main", primary: !debrief && !hasOverlay };
    return [
      button(context, "scores", options, () => context.open("scores"), labelled("crown", "scores")),
    ];
  }
  const rollFace = [die(5), html("span", {}, t("topdog.do.roll"))];
  if (!legal.length) {
    // The button stays under the finger, and keeps the focus, until this device's turn comes.
    const options = { kind: "td-main", blocked: sentence(context) };
    const face = hasNoMoreTurns(context.scene) ? labelled("asleep", "waiting") : rollFace;
    return here.length && !debrief ? [button(context, "roll", options, () => {}, face)] : [];
  }
  /** @type {(line: string, image: string, label: string, primary: boolean) => Element} */
  const wide = (line, image, label, primary) =>
    move(context, line, { kind: "td-half", primary }, labelled(image, label));
  if (view.phase === "arrow") {
    return [wide("onward", "onward", "onward", false), wide("loop", "arrow", "loop", true)];
  }
  if (legal.includes("wait")) {
    return [wide("wait", "asleep", "wait", false), wide("park", "park-mark", "to-park", true)];
  }
  if (!legal.includes("roll")) return [];

  const canTrade = canAny(context, TRADE_VERBS);
  const roll = move(
    context,
    "roll",
    { kind: "td-main", primary: !hasOverlay && !canTrade },
    rollFace,
  );
  if (view.phase !== "turn") return [roll];
  const side = { kind: "td-side" };
  const cards = menuButton(context, "cards", CARD_VERBS, false);
  if (!legal.includes("stay")) {
    return [cards, move(context, "park", side, labelled("park-mark", "park")), roll];
  }
  const trade = menuButton(context, "trade", TRADE_VERBS, !hasOverlay && canTrade);
  roll.classList.replace("td-main", "td-side");
  return [cards, trade, move(context, "stay", side, labelled("park-mark", "stay")), roll];
}

/**
 * Whether all dogs that are played on this device wait by the podium.
 * @param {import("../types.js").Scene} scene
 */
function hasNoMoreTurns({ here, view }) {
  return here.length > 0 && here.every((seat) => view.dogs[seat].place === "waiting");
}

/**
 * @param {Context} context
 * @param {string[]} verbs
 */
function canAny(context, verbs) {
  return verbs.some((verb) => linesOf(context, verb).length > 0);
}

/**
 * @param {Context} context
 * @param {string} menu
 * @param {string[]} verbs
 * @param {boolean} primary
 */
function menuButton(context, menu, verbs, primary) {
  // A card that the dog has, but can't play, says more than those that it hasn't got.
  const reasons = verbs.map((verb) => context.scene.advice.blocked[verb]);
  const reason = reasons.find((reason) => reason !== "no-card") ?? "no-card";
  const blocked = !canAny(context, verbs) && t(`topdog.blocked.${reason}`);
  const options = { kind: "td-side", primary, blocked };
  return button(context, menu, options, () => context.open(menu), labelled(menu, menu));
}

/**
 * @param {string} image
 * @param {string} label
 */
function labelled(image, label) {
  return [picture(image), html("span", {}, t(`topdog.do.${label}`))];
}
