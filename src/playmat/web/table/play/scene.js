/**
 * @param {import("../../shell/protocol.js").Snapshot} snapshot One of a game that has begun.
 * @returns {import("../../shell/types.js").Scene}
 */
export function sceneOf({ version, view, turn, legal, guidance, seats, you, result, notes }) {
  return {
    version,
    view,
    turn,
    legal,
    result,
    notes,
    guidance: guidance ?? { blocked: {}, risky: {} },
    seats: seats.map((seat) => ({
      name: seat.name ?? "",
      piece: seat.piece ?? "",
      bot: seat.bot,
      program: seat.program,
      preReader: seat.pre_reader,
      away: seat.away,
      help: seat.help ?? null,
      standIn: seat.stand_in !== null,
    })),
    here: you.seats,
    replay: false,
  };
}
