// The review and the hints in sentences.

import { t } from "../../shell/ui/texts.js";
import { counted, one, tokenObjects } from "./words/tokens.js";

/** @import { Finding, Hint, Seat } from "../../shell/types.js" */
/** @import { Setup } from "./types.js" */

/** Kinds of fault that share a tip. @type {Record<string, string>} */
const TIPS = {
  "no-theft": "spare-token",
  "needless-park": "missed-park",
  "left-park": "missed-trade",
  "idled-in-park": "missed-trade",
};
/** The buttons that lead through the menus to a turn's line. @type {Record<string, string[]>} */
const MENUS = {
  choice: ["cards"],
  steal: ["cards"],
  redeem: ["cards"],
  swap: ["trade", "menu-swap"],
  buy: ["trade", "menu-buy"],
  offer: ["trade", "menu-offer"],
};

/** @param {Finding} found */
export function finding({ kind, token, wanted, missing }) {
  const values = { token: token && one(token), wanted: wanted && one(wanted), count: missing };
  return t(`topdog.review.${kind}`, values);
}

/** @param {string} kind */
export const tip = (kind) => t(`topdog.advice.${TIPS[kind] ?? kind}`);

/** @param {number} count @param {string} number */
export const amount = (count, number) => t("topdog.review.amount", { count, number });

export const againLabel = () => t("topdog.review.again");

/** @param {string[]} lines @param {Seat[]} seats @param {Setup} setup */
export function move([line], seats, setup) {
  const [verb, word, other] = line.split(" ");
  /** @type {Record<string, string>} */
  let values = {};
  if (other) values = { paid: counted(word, setup.swap_price), token: one(other) };
  else if (/\d/.test(word)) values = { name: seats[Number(word)].name };
  else if (word) values = { token: one(word) };
  return t(`topdog.move.${verb}`, values);
}

/** @param {string[]} lines */
export function controlsOf([line]) {
  return [line, ...(MENUS[line.split(" ")[0]] ?? [])];
}

/** @param {Hint} given @param {Seat[]} seats @param {Setup} setup */
export function hint({ lines, reason, missing, give, ask }, seats, setup) {
  const sentences = [
    t("topdog.hint", { move: move(lines, seats, setup) }),
    give && t("topdog.hint.terms", { give: tokenObjects(give), ask: tokenObjects(ask) }),
    t(`topdog.hint.${reason}`, { count: missing }),
  ];
  return sentences.filter(Boolean).join(" ");
}
