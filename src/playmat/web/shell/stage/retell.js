// Events of the past in sentences, for the log and the replay.

/**
 * @param {import("../types.js").GameModule} game
 * @param {import("../types.js").GameEvent[]} events
 * @param {import("../types.js").Seat[]} seats
 * @param {unknown} [setup]
 */
export function retell(game, events, seats, setup) {
  const sentences =
    game.retell?.(events, seats, setup) ??
    events.flatMap((event) => game.describe(event, seats, setup) ?? []);
  return sentences.join("\n");
}
