// The one sentence on what to do, and the buttons under it.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { card, die, flow, heap } from "../art/things.js";
import { spacePicture } from "../board/garden.js";
import { headline } from "../words/log.js";
import { TOKENS, lacking } from "../words/tokens.js";
import { button, linesOf, move, picksAmongSpares, unseen } from "./controls.js";

/** @import { Hint, Scene } from "../types.js" */
/** @import { Context } from "./controls.js" */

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
 * @param {Hint} highlight
 */
export const isSaidAloud = ({ reason }) => reason === "short-cut" || reason === "last-turn";

/** @param {Context} context */
export function sentence(context) {
  const { view, seats, turn, legal, guidance, result, replay } = context.scene;
  if (result) return headline(result.winners, seats);
  const values = {
    name: seats[turn ?? view.active].name,
    player: seats[view.active].name,
    count: view.steps_left,
    round: view.round,
  };
  if (replay) return t("topdog.wait.replay", values);
  if (!legal.length) {
    const others = t(`topdog.wait.${WAITING[view.phase] ?? "pick"}`, values);
    return hasNoMoreTurns(context.scene) ? t("topdog.wait.for-good", { others }) : others;
  }
  if (picksAmongSpares(context.scene)) return t("topdog.ask.spare", values);
  if (view.phase === "steal" && guidance.blocked.steal) return t("topdog.ask.steal-later", values);
  if (view.phase !== "turn") return t(`topdog.ask.${view.phase}`, values);
  const { highlight } = guidance;
  if (highlight && isSaidAloud(highlight)) return t(`topdog.ask.${highlight.reason}`, values);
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
  const buttons = allButtons(hasOverlay ? { ...context, highlighted: [] } : context, hasOverlay);
  const { seats, view } = context.scene;
  // One who can't read meets a button only once it does something, and the voice can name it.
  const isIdle = (/** @type {Element} */ one) => one.matches('.td-side[aria-disabled="true"]');
  return seats[view.active].preReader ? buttons.filter((one) => !isIdle(one)) : buttons;
}

/**
 * @param {Context} context
 * @param {boolean} hasOverlay
 * @returns {Element[]}
 */
function allButtons(context, hasOverlay) {
  const { view, legal, here, result, replay } = context.scene;
  if (result) {
    const options = { kind: "td-main", primary: !replay && !hasOverlay };
    return [
      button(context, "scores", options, () => context.open("scores"), labelled("crown", "scores")),
    ];
  }
  const rollFace = [die(5), html("span", {}, t("topdog.do.roll"))];
  if (!legal.length) {
    // The button stays under the finger, and keeps the focus, until this device's turn comes.
    const options = { kind: "td-main", blocked: sentence(context) };
    const face = hasNoMoreTurns(context.scene) ? labelled("hourglass", "waiting") : rollFace;
    return here.length && !replay ? [button(context, "roll", options, () => {}, face)] : [];
  }
  if (picksAmongSpares(context.scene)) return spareButtons(context);
  const { piece: breed, preReader } = context.scene.seats[view.active];
  const half = preReader ? "td-half td-wordless" : "td-half";
  /** @type {(line: string, image: Element, label: string, first?: boolean) => Element} */
  const wide = (line, image, label, first) =>
    move(context, line, { kind: half, first }, labelled(image, label));
  const dog = view.dogs[view.active];
  if (view.phase === "arrow") {
    const missing = lacking(dog, view.goal);
    const wanted = Object.fromEntries(TOKENS.map((token) => [token, Math.min(missing[token], 1)]));
    return [
      wide("onward", flow(picture(breed), picture("podium", "td-podium-sign")), "onward"),
      wide("loop", flow(spacePicture("arrow"), heap(wanted)), "loop", true),
    ];
  }
  if (legal.includes("wait")) {
    return [
      wide("wait", picture("hourglass"), "wait"),
      wide("park", flow(picture("park-mark"), picture("trade")), "to-park", true),
    ];
  }
  if (!legal.includes("roll")) return [];

  const evenDice = html("span", { class: "td-even" }, [2, 4, 6].map(die));
  const mainFace = dog.place === "doghouse" ? [evenDice, unseen(t("topdog.do.roll"))] : rollFace;
  const whose = here.length > 1 && picture(breed, "td-whose");
  /** @param {string} kind */
  const roll = (kind) => {
    const face = kind === "td-main" ? [whose, mainFace] : rollFace;
    return move(context, "roll", { kind, first: !hasOverlay }, face);
  };
  if (view.phase !== "turn") return [roll("td-main")];
  const cards = menuButton(context, "cards", CARD_VERBS);
  if (legal.includes("stay")) {
    const stay = move(context, "stay", { kind: "td-side" }, labelled("hourglass", "stay"));
    return [cards, menuButton(context, "trade", TRADE_VERBS), stay, roll("td-side")];
  }
  if (hasShortCut(context.scene)) {
    const face = [card("park"), html("span", {}, t("topdog.do.short-cut"))];
    return [cards, move(context, "park", { kind: "td-main td-glowing" }, face), roll("td-side")];
  }
  const park = move(context, "park", { kind: "td-side" }, labelled("park-mark", "park"));
  return [cards, park, roll("td-main")];
}

/**
 * It hardly matters which spare token a dog takes, so one of them lies where the die was.
 * @param {Context} context
 */
function spareButtons(context) {
  const { legal } = context.scene;
  const obvious = legal.find((line) => context.highlighted.includes(line)) ?? legal[0];
  return [...legal.filter((line) => line !== obvious), obvious].map((line) => {
    const [, token] = line.split(" ");
    const face = token
      ? [picture(token), html("span", {}, t(`topdog.token.${token}`))]
      : labelled("cards", "later");
    const primary = line === obvious;
    return move(context, line, { kind: primary ? "td-main" : "td-side", primary }, face);
  });
}

/**
 * Shows what a risky move throws away: all later turns, or a card.
 * @param {string} risk
 * @param {Scene} scene
 */
export function riskPicture(risk, { seats, view }) {
  const isAboutACard = risk === "unplayed-card" || risk === "last-turn";
  const dog = picture(seats[view.active].piece);
  const lost = isAboutACard ? picture("cards") : flow(picture("podium"), picture("hourglass"));
  return html("div", { class: "td-risk", "data-mood": "sad" }, dog, lost);
}

/** @param {Scene} scene */
export function hasShortCut({ guidance }) {
  return guidance.highlight?.reason === "short-cut";
}

/**
 * Whether all dogs that are played on this device wait by the podium.
 * @param {Scene} scene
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
  const reasons = verbs.map((verb) => context.scene.guidance.blocked[verb]);
  const reason = reasons.find((reason) => reason !== "no-card") ?? "no-card";
  const blocked = !canAny(context, verbs) && t(`topdog.blocked.${reason}`);
  const options = { kind: "td-side", blocked };
  return button(context, menu, options, () => context.open(menu), labelled(menu, menu));
}

/**
 * @param {string | Element} image
 * @param {string} label
 */
function labelled(image, label) {
  const drawn = typeof image === "string" ? picture(image) : image;
  return [drawn, html("span", {}, t(`topdog.do.${label}`))];
}
