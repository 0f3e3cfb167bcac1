// The numbers that sentences about the rules need. They all come from the server.

import { entryOf } from "../../../shell/catalogue.js";

/** @typedef {import("../types.js").Setup} Setup */

/**
 * Before play begins a table has no setup, so the printed game's is used.
 * @param {Setup | null} [setup]
 */
export function numbersOf(setup) {
  /** @type {{setup: Setup}[]} */
  const [printed] = entryOf("topdog").editions;
  const { goal, swap_price, offers_per_turn, opening_pips, max_rounds } = setup ?? printed.setup;
  return {
    goal,
    price: swap_price,
    offers: offers_per_turn,
    pips: opening_pips,
    rounds: max_rounds,
  };
}
