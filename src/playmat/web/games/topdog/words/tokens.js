// Tokens, counted and put into words.

import { listed, t } from "../../../shell/ui/texts.js";

/** @typedef {import("../types.js").Tokens} Tokens */

export const TOKENS = /** @type {const} */ (["bone", "diamond", "heart"]);

/** @type {(token: string, count: number) => string} */
export const counted = (token, count) => t(`topdog.count.${token}`, { count });

/** @type {(token: string) => string} */
export const one = (token) => t(`topdog.a.${token}`);

/** @type {(tokens: Partial<Tokens>) => number} */
export const total = (tokens) => Object.values(tokens).reduce((sum, count) => sum + count, 0);

/**
 * The empty slots in a dog's home.
 * @param {import("../types.js").Dog} dog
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
