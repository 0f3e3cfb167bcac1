// Sentences for the Warden, the log and the replay.

import { hasText, language, listed, t } from "../../../shell/ui/texts.js";
import { wordingOf } from "../questions/wording.js";
import { counted, numbersOf, one, tokenObjects, total } from "./tokens.js";

/** @import { GameEvent, Seat, Setup } from "../types.js" */

/**
 * @param {GameEvent} event
 * @param {Seat[]} seats
 * @param {Setup} [setup]
 * @returns {string | null}
 */
export function describe(event, seats, setup) {
  /** @type {(key: string, values?: Record<string, string | number>) => string} */
  const say = (key, values) =>
    t(`topdog.log.${key}`, { name: seats[event.seat ?? 0].name, ...values });
  const { type } = event;
  switch (type) {
    case "setup":
      return (setup && helpSentences(setup, seats).join(" ")) || null;
    case "offer":
    case "give":
    case "ask":
      return null;
    case "opening-die":
    case "die":
      return say(type, { pips: event.pips });
    case "walk":
      return say(type, { count: event.to - event.from });
    case "gain": {
      const special = `gain.${event.source}`;
      return say(hasText(`topdog.log.${special}`) ? special : type, { token: one(event.token) });
    }
    case "run-out":
      return say(event.token ? `run-out.${event.token}` : type);
    case "steal":
      return say(type, { other: seats[event.victim].name });
    case "paw":
      return say(type, { card: t(`topdog.card.${event.card}`) });
    case "question":
      return say(type, { text: wordingOf(event).text });
    case "answer": {
      const { choices } = wordingOf(event);
      const values = { choice: choices[event.choice], answer: choices[event.answer] };
      const miss = event.choice === null ? "answer.wrong-aloud" : "answer.wrong";
      return say(event.right ? "answer.right" : miss, values);
    }
    case "send":
    case "exit":
      return say(`${type}.${event.building}`);
    case "swap":
      return say(type, { tokens: counted(event.paid, numbersOf(setup).price) });
    case "buy":
      return say(type, { token: one(event.paid) });
    case "door":
      return say(type, { token: one(event.token) });
    case "propose": {
      const kind = !total(event.ask) ? "propose.gift" : !total(event.give) ? "propose.wish" : type;
      const terms = { give: tokenObjects(event.give), ask: tokenObjects(event.ask) };
      return say(kind, { other: seats[event.to].name, ...terms });
    }
    case "accept":
    case "decline":
      return say(type, { other: seats[event.from].name });
    case "arrive":
      return say(event.complete ? "arrive.complete" : "arrive.incomplete");
    case "end":
      return victory(event.winners, seats);
    default:
      return say(type);
  }
}

/**
 * @param {number[]} winners
 * @param {Seat[]} seats
 */
function victory(winners, seats) {
  const names = listed(winners.map((seat) => seats[seat].name));
  return t("topdog.end.wins", { names, count: winners.length });
}

/**
 * Names the winners in a line or two, however many share the win.
 * @param {number[]} winners
 * @param {Seat[]} seats
 */
export function headline(winners, seats) {
  const count = winners.length;
  return count > 2 ? t("topdog.end.shared", { count }) : victory(winners, seats);
}

/**
 * @param {import("../../../shell/types.js").Praise} praise
 * @param {Seat[]} seats
 */
export function praise(praise, seats) {
  const { count, round, rounds, behind, partner, token, average } = praise;
  return t(`topdog.praise.${praise.kind}`, {
    name: seats[praise.seat].name,
    other: seats[partner]?.name,
    average: average?.toLocaleString(language()),
    token: token && one(token),
    tokens: token && count && counted(token, count),
    count,
    round,
    rounds,
    behind,
  });
}

/**
 * Tells past events briefly: without the steps after a roll, and with only the last opening roll.
 * @param {GameEvent[]} events
 * @param {Seat[]} seats
 * @param {Setup} [setup]
 */
export function retell(events, seats, setup) {
  const isWorthTelling = (/** @type {{type: string}} */ { type }, /** @type {number} */ index) =>
    type !== "walk" && !(type === "opening-die" && events[index + 1]?.type === type);
  return events.filter(isWorthTelling).flatMap((event) => describe(event, seats, setup) ?? []);
}

/**
 * Says what makes the game easier for one dog, in words that its player likes to hear.
 * @param {Setup} setup
 * @param {Seat[]} seats
 * @param {number} seat
 * @returns {string | null} Null for a dog with no help.
 */
export function helpSentence(setup, seats, seat) {
  const { easy: wantsEasy, pack, head_start: headStart = {} } = setup.help[seat] ?? {};
  const easy = wantsEasy && !pack;
  const hasHeadStart = total(headStart) > 0;
  if (!easy && !hasHeadStart) return null;
  const kind = !hasHeadStart ? "easy" : easy ? "both" : "head-start";
  return t(`topdog.help.${kind}`, { name: seats[seat].name, tokens: tokenObjects(headStart) });
}

/**
 * @param {Setup} setup
 * @param {Seat[]} seats
 */
export function helpSentences(setup, seats) {
  return seats.flatMap((_, seat) => helpSentence(setup, seats, seat) ?? []);
}
