// The one sentence on what to do, and the buttons under it.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { card, die } from "../art/things.js";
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

/**
 * Whether the reason for a highlight is worth the Warden's own sentence, each time.
 * @param {import("../types.js").Hint} highlight
 */
export const isSaidAloud = ({ reason }) => reason === "short-cut" || reason === "last-turn";

/** @param {Context} context */
export function sentence(context) {
  const { view, seats, turn, legal, advice, result, debrief } = context.scene;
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
  if (view.phase === "steal" && advice.blocked.steal) return t("topdog.ask.steal-later", values);
  if (view.phase !== "turn") return t(`topdog.ask.${view.phase}`, values);
  const { highlight } = advice;
  if (highlight && isSaidAloud(highlight)) return t(`topdog.ask.${highlight.reason}`, values);
  const { place } = view.dogs[view.active];
  if (place === "park" && !canAny(context, TRADE_VERBS)) return t("topdog.ask.park-done", values);
  return t(`topdog.ask.${place === "path" ? "roll" : place}`, values);
}

/**
 * @param {Context} whole
 * @param {boolean} hasOverlay The overlay's own options are then the obvious ones.
 * @returns {Element[]}
 */
export function turnButtons(whole, hasOverlay) {
  const context = hasOverlay ? { ...whole, highlighted: [] } : whole;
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
  /** @type {(line: string, image: string, label: string, first?: boolean) => Element} */
  const wide = (line, image, label, first) =>
    move(context, line, { kind: "td-half", first }, labelled(image, label));
  if (view.phase === "arrow") {
    return [wide("onward", "onward", "onward"), wide("loop", "arrow", "loop", true)];
  }
  if (legal.includes("wait")) {
    return [wide("wait", "asleep", "wait"), wide("park", "park-mark", "to-park", true)];
  }
  if (!legal.includes("roll")) return [];

  /** @param {string} kind */
  const roll = (kind) => move(context, "roll", { kind, first: !hasOverlay }, rollFace);
  if (view.phase !== "turn") return [roll("td-main")];
  const cards = menuButton(context, "cards", CARD_VERBS);
  if (legal.includes("stay")) {
    const stay = move(context, "stay", { kind: "td-side" }, labelled("park-mark", "stay"));
    return [cards, menuButton(context, "trade", TRADE_VERBS), stay, roll("td-side")];
  }
  if (hasShortCut(context.scene)) {
    const face = [card("park"), html("span", {}, t("topdog.do.short-cut"))];
    return [cards, move(context, "park", { kind: "td-main td-glowing" }, face), roll("td-side")];
  }
  const park = move(context, "park", { kind: "td-side" }, labelled("park-mark", "park"));
  return [cards, park, roll("td-main")];
}

/** @param {import("../types.js").Scene} scene */
export function hasShortCut({ advice }) {
  return advice.highlight?.reason === "short-cut";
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
 */
function menuButton(context, menu, verbs) {
  // A card that the dog has, but can't play, says more than those that it hasn't got.
  const reasons = verbs.map((verb) => context.scene.advice.blocked[verb]);
  const reason = reasons.find((reason) => reason !== "no-card") ?? "no-card";
  const blocked = !canAny(context, verbs) && t(`topdog.blocked.${reason}`);
  const options = { kind: "td-side", blocked };
  return button(context, menu, options, () => context.open(menu), labelled(menu, menu));
}

/**
 * @param {string} image
 * @param {string} label
 */
function labelled(image, label) {
  return [picture(image), html("span", {}, t(`topdog.do.${label}`))];
}
