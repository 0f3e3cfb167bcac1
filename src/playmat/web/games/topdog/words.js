// Sentences for the log and the debrief, and the pieces that other sentences are built from.

import { hasText, language, listed, t } from "../../shell/ui/texts.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Tokens} Tokens */

export const TOKENS = /** @type {const} */ (["bone", "diamond", "heart"]);

/** @type {(token: string, count: number) => string} */
export const counted = (token, count) => t(`topdog.count.${token}`, { count });

/** @type {(token: string) => string} */
export const one = (token) => t(`topdog.a.${token}`);

/** @type {(tokens: Tokens) => number} */
export const total = (tokens) => tokens.bone + tokens.diamond + tokens.heart;

/**
 * "2 bones and 1 heart", or "nothing".
 * @param {Tokens} tokens
 * @param {(token: string, count: number) => string} [word]
 */
export function tokenList(tokens, word = counted) {
  const held = TOKENS.filter((token) => tokens[token] > 0);
  return listed(held.map((token) => word(token, tokens[token]))) || t("topdog.nothing");
}

/**
 * The same as the object of a sentence, where German changes the word: "a diamond and 2 hearts".
 * @param {Tokens} tokens
 */
export function tokenObjects(tokens) {
  return tokenList(tokens, (token, count) => (count === 1 ? one(token) : counted(token, count)));
}

/**
 * A question in this device's language, if its edition has that. If not, its language is unknown.
 * @param {import("./types.js").Question} question
 * @returns {import("./types.js").Wording & {language?: string}}
 */
export function translated(question) {
  const codes = Object.keys(question.translations).sort();
  const code = codes.find((code) => code.toLowerCase().split(/[-_]/)[0] === language());
  return code ? { ...question.translations[code], language: language() } : question;
}

/**
 * @param {import("./types.js").GameEvent} event
 * @param {Seat[]} seats
 * @returns {string | null}
 */
export function describe(event, seats) {
  /** @type {(key: string, values?: Record<string, string | number>) => string} */
  const say = (key, values) =>
    t(`topdog.log.${key}`, { name: seats[event.seat ?? 0].name, ...values });
  const { type } = event;
  switch (type) {
    case "setup":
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
      return say(type, { text: translated(questionOf(event)).text });
    case "answer": {
      const { choices } = translated(questionOf(event));
      const values = { choice: choices[event.choice], answer: choices[event.answer] };
      return say(event.right ? "answer.right" : "answer.wrong", values);
    }
    case "send":
    case "exit":
      return say(`${type}.${event.building}`);
    case "swap":
      return say(type, { tokens: counted(event.paid, 2) });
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
 * Events about a question carry all of it.
 * @param {import("./types.js").GameEvent} event
 * @returns {import("./types.js").Question}
 */
export function questionOf({ index, text, choices, translations }) {
  return { index, text, choices, translations };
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
 * The same in a line or two, however many share the win.
 * @param {number[]} winners
 * @param {Seat[]} seats
 */
export function headline(winners, seats) {
  const count = winners.length;
  return count > 2 ? t("topdog.end.shared", { count }) : victory(winners, seats);
}

/**
 * @param {import("../../shell/types.js").Remark} remark
 * @param {Seat[]} seats
 */
export function remark(remark, seats) {
  const { count, round, rounds, behind, partner, token, average } = remark;
  return t(`topdog.remark.${remark.kind}`, {
    name: seats[remark.seat].name,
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
 * Afterwards, the die says enough of the steps, and the last opening roll enough of the others.
 * @param {import("./types.js").GameEvent[]} events
 * @param {Seat[]} seats
 */
export function retell(events, seats) {
  const isWorthTelling = (/** @type {{type: string}} */ { type }, /** @type {number} */ index) =>
    type !== "walk" && !(type === "opening-die" && events[index + 1]?.type === type);
  return events.filter(isWorthTelling).flatMap((event) => describe(event, seats) ?? []);
}
