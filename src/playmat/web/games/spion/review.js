// The review and the hints in sentences, and the board as one player had seen it.

import { listed, t } from "../../shell/ui/texts.js";
import { planOf } from "./board/plan.js";
import { spaceName } from "./words.js";

/** @import { Finding, Frame, Hint } from "../../shell/types.js" */
/** @import { Seat, Setup, View } from "./types.js" */

/** Kinds of fault that share a tip. @type {Record<string, string>} */
const TIPS = {
  "took-bad": "neighbour",
  swapped: "lost-track",
  "captured-nothing": "captured-early",
  "retired-with-agents": "left-agent",
};

/** @param {string[]} spaces @param {Setup} setup */
function named(spaces, setup) {
  return listed(spaces.map((space) => spaceName(planOf(setup), space)));
}

/** @param {string[]} lines */
function spacesOf(lines) {
  return lines.flatMap((line) => line.split(" ").slice(1));
}

/** @param {Finding} found @param {Seat[]} seats @param {Setup} setup */
export function finding({ kind, spaces = [], meant = [], count, percent, rival }, seats, setup) {
  return t(`spion.review.${kind}`, {
    spaces: named(spaces, setup),
    meant: named(meant, setup),
    rival: seats[rival]?.name,
    count,
    percent,
  });
}

/** @param {string} kind */
export const tip = (kind) => t(`spion.tip.${TIPS[kind] ?? kind}`);

/** @param {number} count @param {string} number */
export const amount = (count, number) => t("spion.review.amount", { count, number });

export const againLabel = () => t("spion.review.again");

/**
 * @param {string[]} lines @param {Seat[]} _seats @param {Setup} setup
 * @param {string} [fault] The kind of fault that the move would have avoided.
 */
export function move(lines, _seats, setup, fault) {
  const [verb] = lines[0].split(" ");
  const spaces = named(spacesOf(lines), setup);
  const tookTooMuch = fault === "took-bad" || fault === "took-unseen";
  if (verb === "capture" && tookTooMuch) return t("spion.move.capture-only", { spaces });
  return t(`spion.move.${verb === "take" ? "capture" : verb}`, { spaces });
}

/** @param {string[]} lines */
export function controlsOf(lines) {
  const spaces = spacesOf(lines).map((space) => `space-${space}`);
  return lines[0].includes(" ") ? spaces : [lines[0], ...spaces];
}

/** @param {Hint} given @param {Seat[]} seats @param {Setup} setup */
export function hint({ lines, reason, rival, guesses = [] }, seats, setup) {
  const sentences = [
    t("spion.hint", { move: move(lines, seats, setup) }),
    t(`spion.hint.${reason}`, { rival: seats[rival]?.name }),
  ];
  if (guesses.length && reason !== "good-odds") {
    sentences.push(t("spion.hint.guess", { spaces: named(guesses, setup), count: guesses.length }));
  }
  return sentences.join(" ");
}

/**
 * @param {View} view With everything face up.
 * @param {Frame[]} frames Those that led to it.
 * @param {number} seat
 * @returns {View} With only the cards face up that this seat had looked at.
 */
export function asSeen(view, frames, seat) {
  const seen = new Set();
  /** For each pile, whether this seat had seen each of its cards. @type {boolean[][]} */
  const piles = view.players.map(() => []);
  for (const event of frames.flatMap((frame) => frame.events)) {
    if (event.type === "look" && event.seat === seat) seen.add(event.space);
    if (event.type === "take") piles[event.seat ?? 0].push(seen.delete(event.space));
    if (event.type === "drop" && seen.delete(event.from)) seen.add(event.space);
  }
  const players = view.players.map((player, number) => {
    const { pile = [] } = player;
    const known = pile.filter((_, index) => piles[number][index]);
    const unknown = pile.filter((_, index) => !piles[number][index]);
    return { ...player, pile: [...known, ...unknown], pile_seen: known.length };
  });
  const faces = Object.entries(view.faces).filter(([space]) => seen.has(space));
  return { ...view, players, faces: Object.fromEntries(faces) };
}
