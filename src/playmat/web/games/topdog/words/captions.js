// What the Warden says while an event is acted out.

import { t } from "../../../shell/ui/texts.js";
import { verdictOn } from "../questions/answer.js";
import { helpSentence } from "./help.js";
import { describe, headline } from "./log.js";
import { numbersOf } from "./numbers.js";

/**
 * Each sentence takes time to read, so there is none for what the board or an overlay shows.
 * @param {import("../types.js").GameEvent} event
 * @param {import("../types.js").Scene} next
 * @param {import("../types.js").Setup} setup
 * @returns {string[]}
 */
export function captionsOf(event, { seats }, setup) {
  switch (event.type) {
    case "setup": {
      const help = seats.flatMap((_, seat) => helpSentence(setup, seats, seat) ?? []);
      return [...help, t("topdog.opening", numbersOf(setup))];
    }
    case "opening-die":
    case "walk":
    case "question":
      return [];
    case "answer":
      return [verdictOn(event, seats)];
    case "end":
      return [headline(event.winners, seats)];
    default: {
      const sentence = describe(event, seats, setup);
      return sentence ? [sentence] : [];
    }
  }
}
