// Tokens and the rules' numbers, as sentences need them.

import { entryOf } from "../../../shell/catalogue.js";
import { listed, t } from "../../../shell/ui/texts.js";

/** @import { Dog, Setup, Tokens } from "../types.js" */

export const TOKENS = /** @type {const} */ (["bone", "diamond", "heart"]);

/** @type {(token: string, count: number) => string} */
export const counted = (token, count) => t(`topdog.count.${token}`, { count });

/** @type {(token: string) => string} */
export const one = (token) => t(`topdog.a.${token}`);

/** @type {(tokens: Partial<Tokens>) => number} */
export const total = (tokens) => Object.values(tokens).reduce((sum, count) => sum + count, 0);

/**
 * The empty slots in a dog's home.
 * @param {Dog} dog
 * @param {number} goal
 * @returns {Tokens}
 */
export function lacking({ tokens }, goal) {
  /** @param {keyof Tokens} token */
  const short = (token) => Math.max(0, goal - tokens[token]);
  return { bone: short("bone"), diamond: short("diamond"), heart: short("heart") };
}

/**
 * Lists tokens, as in "2 bones and 1 heart", or says "nothing".
 * @param {Partial<Tokens>} tokens
 * @param {(token: string, count: number) => string} [word]
 */
export function tokenList(tokens, word = counted) {
  const held = TOKENS.flatMap((token) => (tokens[token] ? word(token, tokens[token]) : []));
  return listed(held) || t("topdog.nothing");
}

/**
 * Lists tokens as the object of a sentence, where German changes the word: "a diamond and 2 hearts".
 * @param {Partial<Tokens>} tokens
 */
export function tokenObjects(tokens) {
  return tokenList(tokens, (token, count) => (count === 1 ? one(token) : counted(token, count)));
}

/**
 * Gives the numbers that sentences about the rules need. They all come from the server.
 * Before play begins a table has no setup, so the printed game's is used.
 * @param {Setup | null} [setup]
 */
export function numbersOf(setup) {
  /** @type {{setup: Setup}[]} */
  const [printed] = entryOf("topdog").editions;
  const { goal, swap_price, offers_per_turn, opening_pips, max_rounds } = setup ?? printed.setup;
  return {
    goal,
    price: swap_price,
    offers: offers_per_turn,
    pips: opening_pips,
    rounds: max_rounds,
  };
}
