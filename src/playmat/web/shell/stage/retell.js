// Events of the past in sentences, for the log and the debrief.

/**
 * @param {import("../types.js").GameModule} game
 * @param {import("../types.js").GameEvent[]} events
 * @param {import("../types.js").Seat[]} seats
 */
export function retell(game, events, seats) {
  const sentences =
    game.retell?.(events, seats) ?? events.flatMap((event) => game.describe(event, seats) ?? []);
  return sentences.join("\n");
}
