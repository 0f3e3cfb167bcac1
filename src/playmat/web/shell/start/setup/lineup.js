// Who will sit at a new table. Each way of playing remembers its last line-up.

import { catalogue, pieceName } from "../../catalogue.js";
import { recall, remember } from "../../device/storage.js";

/** @typedef {"person" | "phone" | "bot"} Kind */

/**
 * @typedef {object} Player
 * @property {Kind} kind
 * @property {string} name As typed. An empty one is named after its piece.
 * @property {string | null} piece A phone's player picks one when joining.
 * @property {string} level
 */

/** @type {Record<string, {icon: import("../../ui/icons.js").IconName, kinds: Kind[]}>} */
export const WAYS = {
  bots: { icon: "bot", kinds: ["person", "bot"] },
  together: { icon: "people", kinds: ["person", "person"] },
  phones: { icon: "phone", kinds: ["person", "phone"] },
  tv: { icon: "tv", kinds: ["phone", "phone"] },
};

/**
 * Phones can only join through a server.
 * @param {Kind} kind
 */
export function isOnOffer(kind) {
  return kind !== "phone" || catalogue.server;
}

// A child should have a chance in the first game. Another choice is remembered.
const FIRST_LEVEL = "beginner";

export class Lineup {
  /** @type {Player[]} */
  players = [];
  #key;

  /**
   * @param {import("../../protocol.js").GameEntry} game
   * @param {string} way
   */
  constructor(game, way) {
    this.game = game;
    this.#key = `lineup.${game.name}.${way}`;
    this.players = recall(this.#key, this.players);
    if (this.players.length === 0) for (const kind of WAYS[way].kinds) this.add(kind);
  }

  /** @param {Kind} kind */
  add(kind) {
    const free = this.game.pieces.find((piece) => !this.#holder(piece)) ?? null;
    const isFirstPerson = kind === "person" && !this.players.some((player) => player.kind === kind);
    this.players.push({
      kind,
      name: isFirstPerson ? recall("name", "") : "",
      piece: kind === "phone" ? null : free,
      level: FIRST_LEVEL,
    });
  }

  /** @param {Player} player */
  remove(player) {
    this.players = this.players.filter((other) => other !== player);
  }

  /**
   * Whoever had that piece gets this player's in exchange.
   * @param {Player} player
   * @param {string} piece
   */
  givePiece(player, piece) {
    const holder = this.#holder(piece);
    if (holder) holder.piece = player.piece;
    player.piece = piece;
  }

  /** @param {Player} player */
  nameOf({ name, piece }) {
    return name.trim() || (piece ? pieceName(this.game.name, piece) : "");
  }

  /** As the server wants them. */
  seats() {
    return this.players.map((player) => {
      if (player.kind === "phone") return { open: true };
      const { piece, level } = player;
      return player.kind === "bot" ? { bot: level, piece } : { name: this.nameOf(player), piece };
    });
  }

  save() {
    remember(this.#key, this.players);
    const name = this.players.find((player) => player.kind === "person")?.name.trim();
    if (name) remember("name", name);
  }

  /** @param {string} piece */
  #holder(piece) {
    return this.players.find((player) => player.piece === piece);
  }
}
