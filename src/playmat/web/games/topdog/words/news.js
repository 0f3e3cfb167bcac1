// What the voice tells a player of what has just happened to their dog, or to the race.

import { t } from "../../../shell/ui/texts.js";
import { isBot } from "../decisions/controls.js";
import { spokenVerdict } from "../questions/answer.js";
import { describe } from "./log.js";
import { numbersOf } from "./tokens.js";

/** @import { GameEvent, Scene, Seat, Table } from "../types.js" */

const TOLD_AS_IN_THE_LOG = ["gain", "run-out", "stuck", "accept", "decline", "arrive", "wait"];
const MOVES_TOKENS = ["gain", "steal", "accept"];
const QUIET_SPACES = ["plain", "park-sign", "cross", "spa-exit", "doghouse-exit", "park-exit"];

export class News {
  /** @type {boolean[]} By seat, whether the dog was last known to have a full set. */
  #complete = [];
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Scene} scene */
  show({ view }) {
    this.#complete = view.dogs.map(({ complete }) => complete);
  }

  /**
   * @param {GameEvent} event
   * @param {Scene} next
   */
  notice(event, next) {
    if (next.replay) return;
    if (event.type === "setup") return this.#introduce(next.seats);
    const isDeal = event.type === "accept" || event.type === "decline";
    const concerned = [event.seat, isDeal ? event.from : event.victim].filter(Number.isInteger);
    const parts = this.#partsOf(event, next.seats);
    const filled = MOVES_TOKENS.includes(event.type) ? this.#newlyComplete(concerned, next) : [];
    for (const { name, preReader } of filled.map((seat) => next.seats[seat])) {
      parts.push(t(preReader ? "topdog.news.complete" : "topdog.news.rival-complete", { name }));
    }
    // A full set and a lost turn change the race, so a rival's are told too.
    const isForAll = filled.length > 0 || (event.type === "send" && event.building !== "park");
    if (parts.length) this.#table.tell(parts, isForAll ? undefined : concerned);
  }

  /**
   * @param {number[]} seats
   * @param {Scene} next
   */
  #newlyComplete(seats, next) {
    const filled = seats.filter((seat) => next.view.dogs[seat].complete && !this.#complete[seat]);
    this.show(next);
    return filled;
  }

  /** @param {Seat[]} seats */
  #introduce(seats) {
    // The news calls a bot by its name, which she can't read on its home.
    const hasPreReader = seats.some(({ preReader }) => preReader);
    const dogs = seats.flatMap((player, seat) => {
      const text = t("topdog.news.whose-dog", { name: player.name });
      const isNamed = player.preReader || (hasPreReader && isBot(player));
      return isNamed ? { text, lights: `home-${seat}` } : [];
    });
    // The opening rolls come first, and look like a turn that has been played for her.
    const opening = t("topdog.opening", numbersOf(this.#table.setup));
    this.#table.tell([opening, ...dogs, t("topdog.news.goal")]);
  }

  /**
   * @param {GameEvent} event
   * @param {Seat[]} seats
   * @returns {(string | import("../../../shell/types.js").SpeechPart)[]}
   */
  #partsOf(event, seats) {
    const { name, preReader } = seats[event.seat ?? 0];
    const logged = describe(event, seats, this.#table.setup) ?? "";
    switch (event.type) {
      case "walk": {
        if (!preReader) return [];
        const space = this.#table.setup.path[event.to];
        // Her dog leaves this space at once, so she may not see why it is sent away.
        if (space === "bad-dog") return [t("topdog.news.bad-dog")];
        // An exit's picture seems to promise something, so silence would puzzle her.
        return QUIET_SPACES.includes(space) ? [t("topdog.space.plain.does")] : [];
      }
      case "steal":
        return [{ text: logged, lights: `home-${event.victim}` }];
      case "send":
        return [preReader ? t(`topdog.news.${event.building}`, { name }) : logged];
      case "paw":
        return event.card === "park" ? [logged] : [];
      case "propose":
        // A person hears an offer with their decision on it.
        return isBot(seats[event.to]) ? [logged] : [];
      case "answer":
        return spokenVerdict(event, seats);
      default:
        return TOLD_AS_IN_THE_LOG.includes(event.type) ? [logged] : [];
    }
  }
}
