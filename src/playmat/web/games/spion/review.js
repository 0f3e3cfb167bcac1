// The review and the hints in sentences, and the board as one player had seen it.

import { listed, t } from "../../shell/ui/texts.js";
import { planOf } from "./board/plan.js";
import { spaceName } from "./words.js";

/** @import { Finding, Hint } from "../../shell/types.js" */
/** @import { Seat, Setup, View } from "./types.js" */

/** Kinds of fault that share a remedy. @type {Record<string, string>} */
const REMEDIES = {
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
export const remedy = (kind) => t(`spion.remedy.${REMEDIES[kind] ?? kind}`);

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

/**
 * Names the controls of a move's next step. In play those go by their lines, and in a replay the
 * spaces go by their keys.
 * @param {string[]} lines @param {string[]} [takeBack] The drafted lines to take back first.
 */
export function controlsOf(lines, takeBack = []) {
  if (takeBack.some((line) => line.startsWith("lift "))) return ["undo move"];
  if (takeBack.includes("capture")) return ["undo move", "undo capture"];
  const spaces = spacesOf(lines).map((space) => `space-${space}`);
  if (lines[0] === "capture") return ["capture", ...spaces];
  const picks = [...takeBack.map((line) => `undo ${line}`), ...lines.filter(isTake)];
  return picks.length ? ["undo move", ...picks] : [lines[0], ...spaces];
}

/** @param {string} line */
const isTake = (line) => line.startsWith("take ");

/** @param {Hint} given @param {Seat[]} seats @param {Setup} setup */
export function hint(given, seats, setup) {
  const { lines, take_back: takeBack = [], reason, rival, patience, guesses = [] } = given;
  const opening = takeBack.includes("capture") ? "spion.hint.cancel" : "spion.hint";
  const wrong = takeBack.includes("capture") ? [] : spacesOf(takeBack.filter(isTake));
  const isGuessing = guesses.length > 0 && reason !== "good-odds";
  const sentences = [
    wrong.length && t("spion.hint.put-back", { spaces: named(wrong, setup), count: wrong.length }),
    t(wrong.length ? "spion.hint.then" : opening, { move: move(lines, seats, setup) }),
    t(`spion.hint.${reason}`, { rival: seats[rival]?.name }),
    patience && t(`spion.hint.${patience}`),
    isGuessing && t("spion.hint.guess", { spaces: named(guesses, setup), count: guesses.length }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * Turns down the cards that a seat had not looked at, by the engine's list of those that it had.
 * @param {View} view With everything face up.
 * @param {number} seat
 * @returns {View}
 */
export function asSeen(view, seat) {
  const { cards = [], piles = [] } = view.players[seat].seen ?? {};
  const players = view.players.map((player, number) => {
    const { pile = [] } = player;
    const known = pile.filter((_, place) => piles[number].includes(place));
    const unknown = pile.filter((card) => !known.includes(card));
    return { ...player, pile: [...known, ...unknown], pile_seen: known.length };
  });
  const faces = Object.fromEntries(cards.map((space) => [space, view.faces[space]]));
  return { ...view, players, faces };
}
