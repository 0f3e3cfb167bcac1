// The shapes that the engine sends. This file holds types only.

/** @typedef {{colour: string, kind: "agent" | "trail"}} Face */
/** @typedef {Face & {points: number}} PileCard */
/** @typedef {"enemy" | "own" | "trail"} Worth */
/** @typedef {{looks?: number, notes?: boolean}} Help */
/** @typedef {Face & {worth: Worth}} Note A face that a player has seen, and what it is to them. */

/**
 * @typedef {object} Setup
 * @property {string[]} colours The players', by seat.
 * @property {string[]} colours_in_play
 * @property {number} columns
 * @property {number} rows
 * @property {string[]} gaps
 * @property {string[]} spaces
 * @property {number} agents Of each colour.
 * @property {number} trails Likewise.
 * @property {number} capture_cards
 * @property {number} moves_per_capture
 * @property {number} max_rounds
 * @property {(Help | null)[]} help By seat.
 * @property {Record<Worth, number>} points
 */

/**
 * @typedef {object} Player
 * @property {string} colour
 * @property {number} capture_cards
 * @property {number} pile_size
 * @property {boolean} retired
 * @property {boolean} out
 * @property {PileCard[]} [pile] Only once the cards are face up.
 * @property {number} [pile_seen] Looking back as one player: how many of `pile` they had seen.
 * @property {{cards: string[], piles: number[][]}} [seen] Only in a replay: the spaces of the cards
 *   that this player has looked at, and their places in each pile.
 * @property {number} [score] Only once the cards are face up.
 */

/**
 * What `seat` did in its turn. The marks stay until the next player acts.
 * @typedef {{seat: number | null, looked: string[], taken: string[], moved: string[][]}} Marks
 */

/**
 * @typedef {object} View
 * @property {number | null} turn
 * @property {number} round
 * @property {number | null} last_round
 * @property {"start" | "second-look" | "looking" | "taking" | "lifted" | "moving" | "over"} phase
 * @property {string[]} cards The spaces that hold a card.
 * @property {Record<string, Face>} faces
 * @property {Record<string, Face>} [notes] Only in the own view of a seat with that help.
 * @property {number} [looks_left] Only if somebody has help. Otherwise a look is two cards.
 * @property {string | null} lifted
 * @property {number} moves_left
 * @property {Marks} marks
 * @property {Player[]} players
 */

/**
 * What the engine tells the deciding seat, beyond what it does in every game.
 * @typedef {object} Guidance
 * @property {boolean} [last_turn]
 * @property {{card?: string, empty?: string}} [spaces] Why a space that isn't offered can't be used.
 * @property {{lines: string[]} | null} [highlight]
 */

/** @typedef {import("../../shell/types.js").Scene<View> & {guidance: Guidance}} Scene */
/** @typedef {import("../../shell/types.js").Table<Setup>} Table */
/** @typedef {import("../../shell/types.js").Seat} Seat */
/** @typedef {import("../../shell/types.js").GameEvent} GameEvent */

export {};
