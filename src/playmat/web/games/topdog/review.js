// The review and the hints in sentences.

import { listed, t } from "../../shell/ui/texts.js";
import { counted, one, tokenObjects } from "./words/tokens.js";

export { controlsOf } from "./decisions/controls.js";

/** @import { Finding, Hint, Seat } from "../../shell/types.js" */
/** @import { Setup } from "./types.js" */

/** Kinds of fault that share a remedy. @type {Record<string, string>} */
const REMEDIES = {
  "no-theft": "spare-token",
  "needless-loop": "went-onward",
  "early-card": "wrong-token",
  "needless-park": "missed-park",
  "left-park": "missed-trade",
  "idled-in-park": "missed-trade",
};

/** @param {Finding} found @param {Seat[]} seats @param {Setup} setup */
export function finding({ kind, token, wanted, missing, hint: given }, seats, setup) {
  const values = { token: token && one(token), wanted: wanted && one(wanted), count: missing };
  const sentence = t(`topdog.review.${kind}`, values);
  // The better move stands beside it, but not what would have followed.
  const plan = given?.then?.length && t("topdog.review.plan", { move: steps(given, seats, setup) });
  return plan ? `${sentence} ${plan}` : sentence;
}

/** @param {string} kind */
export const remedy = (kind) => t(`topdog.remedy.${REMEDIES[kind] ?? kind}`);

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

/** @param {Hint} given @param {Seat[]} seats @param {Setup} setup */
export function hint(given, seats, setup) {
  const { reason, missing, partner, give, ask } = given;
  const sentences = [
    t("topdog.hint", { move: steps(given, seats, setup) }),
    t(`topdog.hint.${reason}`, { count: missing, name: seats[partner]?.name }),
    give && t("topdog.hint.terms", { give: tokenObjects(give), ask: tokenObjects(ask) }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * Words a hint's move, and the later ones that are its reason.
 * @param {Hint} given @param {Seat[]} seats @param {Setup} setup
 */
function steps({ lines, then = [] }, seats, setup) {
  const first = move(lines, seats, setup);
  const later = then.map((/** @type {string} */ line) => move([line], seats, setup));
  return later.length ? t("topdog.hint.then", { first, later: listed(later) }) : first;
}
