// What the Warden says while an event is acted out.

import { prefersStillness } from "../../../shell/ui/motion.js";
import { t } from "../../../shell/ui/texts.js";
import { isBot } from "../decisions/controls.js";
import { verdictOn } from "../questions/answer.js";
import { describe, headline, helpSentences } from "./log.js";
import { numbersOf } from "./tokens.js";

/** @import { GameEvent, Scene, Seat, Setup } from "../types.js" */

const PLAIN_TO_SEE = [
  "die",
  "paw",
  "door",
  "keep",
  "loop",
  "onward",
  "swap",
  "buy",
  "skip",
  "stay",
  "exit",
  "stuck",
];
// Only words say why these tokens come.
const HIDDEN_SOURCES = ["choice", "door", "steal-bone"];

/**
 * Says whether an event's animation tells all of it, so that nobody need wait for a sentence.
 * @param {GameEvent} event
 * @param {Seat[]} seats
 */
export function isPlainToSee({ type, seat, source, building }, seats) {
  if (prefersStillness()) return false;
  // Of a bot it is enough to see where it goes and what it gets.
  if (isBot(seats[seat ?? 0]) && (type === "send" || type === "gain")) return true;
  if (type === "send") return building === "park";
  return type === "gain" ? !HIDDEN_SOURCES.includes(source) : PLAIN_TO_SEE.includes(type);
}

/**
 * Each sentence takes time to read, so there is none for what the board or an overlay shows.
 * @param {GameEvent} event
 * @param {Scene} next
 * @param {Setup} setup
 * @returns {string[]}
 */
export function captionsOf(event, { seats }, setup) {
  // The roll's sentence stands through the whole move, and says whose it is.
  if (event.type !== "die" && isPlainToSee(event, seats)) return [];
  switch (event.type) {
    case "setup":
      return [...helpSentences(setup, seats), t("topdog.opening", numbersOf(setup))];
    case "opening-die":
    case "walk":
    case "question":
      return [];
    case "answer":
      return isBot(seats[event.seat ?? 0]) ? [] : [verdictOn(event, seats)];
    case "end":
      return [headline(event.winners, seats)];
    default: {
      const sentence = describe(event, seats, setup);
      return sentence ? [sentence] : [];
    }
  }
}
