// The one sentence on what to do, and the buttons under it.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art.js";
import { die } from "../things.js";
import { headline } from "../words.js";
import { button, linesOf, move } from "./controls.js";

/** @typedef {import("./controls.js").Desk} Desk */

const CARD_VERBS = ["choice", "steal", "redeem"];
export const TRADE_VERBS = ["swap", "buy", "offer"];

const WAITING = /** @type {Record<string, string>} */ ({
  turn: "turn",
  "roll-again": "turn",
  arrow: "arrow",
  question: "question",
  offer: "offer",
  reply: "reply",
});

/** @param {Desk} desk */
export function sentence(desk) {
  const { view, seats, turn, legal, result, debrief } = desk.scene;
  if (result) return headline(result.winners, seats);
  const values = {
    name: seats[turn ?? view.active].name,
    count: view.steps_left,
    round: view.round,
  };
  if (debrief) return t("topdog.wait.debrief", values);
  if (!legal.length) return t(`topdog.wait.${WAITING[view.phase] ?? "pick"}`, values);
  if (view.phase !== "turn") return t(`topdog.ask.${view.phase}`, values);
  const { place } = view.dogs[view.active];
  if (place === "park" && !canAny(desk, TRADE_VERBS)) return t("topdog.ask.park-done", values);
  return t(`topdog.ask.${place === "path" ? "roll" : place}`, values);
}

/**
 * @param {Desk} desk
 * @param {boolean} hasOverlay The overlay's own options are then the obvious ones.
 * @returns {Element[]}
 */
export function turnButtons(desk, hasOverlay) {
  const { view, legal, here, result, debrief } = desk.scene;
  if (result) {
    const look = { kind: "td-main", primary: !debrief && !hasOverlay };
    return [button(desk, "scores", look, () => desk.open("scores"), labelled("crown", "scores"))];
  }
  const rollFace = [die(5), html("span", {}, t("topdog.do.roll"))];
  if (!legal.length) {
    // The button stays under the finger, and keeps the focus, until this device's turn comes.
    const look = { kind: "td-main", blocked: sentence(desk) };
    return here.length && !debrief ? [button(desk, "roll", look, () => {}, rollFace)] : [];
  }
  /** @type {(line: string, image: string, label: string, primary: boolean) => Element} */
  const wide = (line, image, label, primary) =>
    move(desk, line, { kind: "td-half", primary }, labelled(image, label));
  if (view.phase === "arrow") {
    return [wide("onward", "onward", "onward", false), wide("loop", "arrow", "loop", true)];
  }
  if (legal.includes("wait")) {
    return [wide("wait", "asleep", "wait", false), wide("park", "park-mark", "to-park", true)];
  }
  if (!legal.includes("roll")) return [];

  const canTrade = canAny(desk, TRADE_VERBS);
  const roll = move(desk, "roll", { kind: "td-main", primary: !hasOverlay && !canTrade }, rollFace);
  if (view.phase !== "turn") return [roll];
  const side = { kind: "td-side" };
  const cards = menuButton(desk, "cards", CARD_VERBS, false);
  if (!legal.includes("stay")) {
    return [cards, move(desk, "park", side, labelled("park-mark", "park")), roll];
  }
  const trade = menuButton(desk, "trade", TRADE_VERBS, !hasOverlay && canTrade);
  roll.classList.replace("td-main", "td-side");
  return [cards, trade, move(desk, "stay", side, labelled("park-mark", "stay")), roll];
}

/**
 * @param {Desk} desk
 * @param {string[]} verbs
 */
function canAny(desk, verbs) {
  return verbs.some((verb) => linesOf(desk, verb).length > 0);
}

/**
 * @param {Desk} desk
 * @param {string} menu
 * @param {string[]} verbs
 * @param {boolean} primary
 */
function menuButton(desk, menu, verbs, primary) {
  // A card that the dog has, but can't play, says more than those that it hasn't got.
  const reasons = verbs.map((verb) => desk.scene.advice.blocked[verb]);
  const reason = reasons.find((reason) => reason !== "no-card") ?? "no-card";
  const blocked = !canAny(desk, verbs) && t(`topdog.blocked.${reason}`);
  const look = { kind: "td-side", primary, blocked };
  return button(desk, menu, look, () => desk.open(menu), labelled(menu, menu));
}

/**
 * @param {string} image
 * @param {string} label
 */
function labelled(image, label) {
  return [picture(image), html("span", {}, t(`topdog.do.${label}`))];
}
