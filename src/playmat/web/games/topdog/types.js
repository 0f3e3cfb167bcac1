// The shapes that games/topdog/rules/view.py sends. This file holds types only.

/** @typedef {"bone" | "diamond" | "heart"} Token */
/** @typedef {Record<Token, number>} Tokens */
/** @typedef {"clinic" | "spa" | "doghouse" | "park"} Building */

/**
 * @typedef {object} Setup
 * @property {number} goal
 * @property {string[]} path
 * @property {number} arrow_to
 * @property {Record<Building, number>} exits
 * @property {Record<string, number>} paw
 * @property {number} swap_price
 * @property {number} offers_per_turn
 * @property {number} opening_pips
 * @property {number} max_rounds
 * @property {boolean} spoken
 * @property {boolean} practice
 * @property {({easy?: boolean, pack?: string, head_start?: Partial<Tokens>} | null)[]} help By seat.
 */

/**
 * @typedef {object} Dog
 * @property {"path" | "centre" | "waiting" | Building} place
 * @property {number} space
 * @property {Tokens} tokens
 * @property {boolean} complete
 * @property {{park: number, choice: number, steal: number}} cards
 * @property {Tokens} door_cards
 */

/** @typedef {{text?: string, choices?: string}} Languages */

/**
 * @typedef {object} Question
 * @property {number} index
 * @property {string} text
 * @property {string[]} [choices] Of a spoken question, only its judge has them.
 * @property {number} [answer] Only a judge has it.
 * @property {Record<string, {text: string, choices?: string[]}>} translations
 * @property {Languages} [languages]
 * @property {string} [picture]
 * @property {string[]} [pictures] One for each choice.
 * @property {string} [pack]
 * @property {boolean} [easy] It is marked as easy, and the dog has that help.
 * @property {boolean} [repeat] The dog missed it before, and gets another go.
 */

/** @typedef {{from: number, to: number, give: Tokens, ask: Tokens}} Offer */
/** @typedef {{cards: Record<string, number>, discards: Record<string, number>}} Deck */

/**
 * @typedef {object} View
 * @property {number} active Whose turn it is, also while another seat answers an offer or judges.
 * @property {number} round
 * @property {number | null} last_round
 * @property {string} phase
 * @property {number} goal
 * @property {Dog[]} dogs
 * @property {Tokens} warden
 * @property {Deck} paw
 * @property {Deck} door
 * @property {number | null} die
 * @property {number} steps_left
 * @property {Question | null} question
 * @property {Token | null} door_card
 * @property {Offer | null} offer
 */

/** @typedef {import("../../shell/types.js").Hint} Hint */
/** @typedef {import("../../shell/types.js").Scene<View> & {guidance: {highlight?: Hint | null}}} Scene */
/** @typedef {import("../../shell/types.js").Table<Setup>} Table */
/** @typedef {import("../../shell/types.js").Seat} Seat */
/** @typedef {import("../../shell/types.js").GameEvent} GameEvent */

export {};
