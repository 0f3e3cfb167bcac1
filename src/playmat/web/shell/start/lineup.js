// Who will sit at a new table. Each way of playing remembers its last line-up.

import { pieceName } from "../catalogue.js";
import { recall, remember } from "../device/storage.js";

/** @typedef {"person" | "phone" | "bot"} Kind */

/**
 * @typedef {object} Chair
 * @property {Kind} kind
 * @property {string} name As typed. An empty one is named after its piece.
 * @property {string | null} piece A phone's player picks one when joining.
 * @property {string} level
 */

/** @type {Record<string, {icon: import("../ui/icons.js").IconName, kinds: Kind[]}>} */
export const WAYS = {
  bots: { icon: "bot", kinds: ["person", "bot"] },
  together: { icon: "people", kinds: ["person", "person"] },
  phones: { icon: "phone", kinds: ["person", "phone"] },
  tv: { icon: "tv", kinds: ["phone", "phone"] },
};

// A child should have a chance in the first game. Another choice is remembered.
const FIRST_LEVEL = "beginner";

export class Lineup {
  /** @type {Chair[]} */
  chairs = [];
  #key;

  /**
   * @param {import("../protocol.js").GameEntry} game
   * @param {string} way
   */
  constructor(game, way) {
    this.game = game;
    this.#key = `lineup.${game.name}.${way}`;
    this.chairs = recall(this.#key, this.chairs);
    if (this.chairs.length === 0) for (const kind of WAYS[way].kinds) this.add(kind);
  }

  /** @param {Kind} kind */
  add(kind) {
    const free = this.game.pieces.find((piece) => !this.#holder(piece)) ?? null;
    const isFirstPerson = kind === "person" && !this.chairs.some((chair) => chair.kind === kind);
    this.chairs.push({
      kind,
      name: isFirstPerson ? recall("name", "") : "",
      piece: kind === "phone" ? null : free,
      level: FIRST_LEVEL,
    });
  }

  /** @param {Chair} chair */
  remove(chair) {
    this.chairs = this.chairs.filter((other) => other !== chair);
  }

  /**
   * Whoever had that piece gets this chair's in exchange.
   * @param {Chair} chair
   * @param {string} piece
   */
  givePiece(chair, piece) {
    const holder = this.#holder(piece);
    if (holder) holder.piece = chair.piece;
    chair.piece = piece;
  }

  /** @param {Chair} chair */
  nameOf({ name, piece }) {
    return name.trim() || (piece ? pieceName(this.game.name, piece) : "");
  }

  /** As the server wants them. */
  seats() {
    return this.chairs.map((chair) => {
      if (chair.kind === "phone") return { open: true };
      const { piece, level } = chair;
      return chair.kind === "bot" ? { bot: level, piece } : { name: this.nameOf(chair), piece };
    });
  }

  save() {
    remember(this.#key, this.chairs);
    const name = this.chairs.find((chair) => chair.kind === "person")?.name.trim();
    if (name) remember("name", name);
  }

  /** @param {string} piece */
  #holder(piece) {
    return this.chairs.find((chair) => chair.piece === piece);
  }
}
