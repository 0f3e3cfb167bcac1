// Who will sit at a new table. Each way of playing remembers its last line-up.

import { catalogue, pieceName } from "../catalogue.js";
import {
  isPreReader,
  mayGuestNeedHelp,
  picturePack,
  rememberPack,
  rememberPreReader,
  rememberStep,
  usualPack,
  usualStep,
} from "../help/memory.js";
import { recall, remember } from "./storage.js";

/** @typedef {"person" | "phone" | "bot"} Kind */

/**
 * @typedef {object} Player
 * @property {Kind} kind
 * @property {string} name As typed. An empty one is named after its piece.
 * @property {string | null} piece A phone's player picks one when joining.
 * @property {string} level
 * @property {number} [step] The step of help, if one has been chosen for this seat.
 * @property {string | null} [pack] The pack of questions, or null, if that has been chosen.
 * @property {boolean} [preReader] Whether the person can't read yet, if that has been said.
 */

/** @type {Record<string, {icon: import("../ui/icons.js").IconName, kinds: Kind[]}>} */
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
   * @param {import("../protocol.js").GameEntry} game
   * @param {string} way
   */
  constructor(game, way) {
    this.game = game;
    this.#key = storageKey(game.name, way);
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

  /**
   * Keeps the names and help that were entered before the way to play was changed.
   * @param {Lineup} former
   */
  takeOverPeople(former) {
    const people = this.players.filter(({ kind }) => kind === "person");
    for (const person of former.players.filter((one) => one.kind === "person" && !isBlank(one))) {
      const name = former.nameOf(person);
      const heir = people.find((one) => this.nameOf(one) === name) ?? people.find(isBlank);
      if (!heir) continue;
      const { step = heir.step, pack = heir.pack, preReader = heir.preReader } = person;
      Object.assign(heir, { name: person.name, step, pack, preReader });
    }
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

  /**
   * Until a step of help is chosen, a name has that of last time. A guest has no name yet.
   * @param {Player} player
   * @param {number} steps How many there are.
   */
  stepOf(player, steps) {
    if (player.kind === "bot") return 0;
    const usual = player.kind === "person" ? usualStep(this.game.name, this.nameOf(player)) : 0;
    return Math.min(player.step ?? usual, steps - 1);
  }

  /**
   * Until a pack is chosen, a name has that of last time.
   * @param {Player} player
   */
  packOf(player) {
    if (player.pack !== undefined) return player.pack;
    if (player.kind !== "person") return null;
    const first = this.isPreReader(player) ? picturePack(this.game.name) : null;
    return usualPack(this.game.name, this.nameOf(player)) ?? first;
  }

  /**
   * A guest says so on their own phone, or the host does in the lobby.
   * @param {Player} player
   */
  isPreReader(player) {
    return player.kind === "person" && (player.preReader ?? isPreReader(this.nameOf(player)));
  }

  get hasYoungChild() {
    return this.players.some((one) => this.stepOf(one, Infinity) > 0 || this.isPreReader(one));
  }

  /** Whether a guest may get help, so that the host must see who it is before play begins. */
  get waitsForHost() {
    const guests = this.players.filter(({ kind }) => kind === "phone");
    const people = this.players.filter(({ kind }) => kind === "person");
    const names = people.map((person) => this.nameOf(person));
    if (guests.length === 0) return false;
    return guests.some(({ step, pack }) => step || pack) || mayGuestNeedHelp(this.game.name, names);
  }

  /**
   * Lists the seats as the server wants them.
   * @param {number} steps How many steps of help there are.
   */
  seats(steps) {
    return this.players.map((player) => {
      const { kind, piece, level } = player;
      if (kind === "bot") return { bot: level, piece };
      const pack = this.packOf(player) ?? undefined;
      if (kind === "phone" && player.step === undefined) return { open: true, pack };
      const seat = kind === "phone" ? { open: true } : { name: this.nameOf(player), piece };
      const pre_reader = this.isPreReader(player) || undefined;
      return { ...seat, pack, pre_reader, help_step: this.stepOf(player, steps) };
    });
  }

  save() {
    for (const player of this.players) {
      if (player.kind !== "person") continue;
      rememberPreReader(this.nameOf(player), this.isPreReader(player));
      if (player.step !== undefined) rememberStep(this.game.name, this.nameOf(player), player.step);
      if (player.pack !== undefined) rememberPack(this.game.name, this.nameOf(player), player.pack);
    }
    // Help of every kind goes with its name, and not with the line-up.
    const seats = this.players.map(({ kind, name, piece, level }) => ({
      kind,
      name,
      piece,
      level,
    }));
    remember(this.#key, seats);
    const name = this.players.find((player) => player.kind === "person")?.name.trim();
    if (name) remember("name", name);
  }

  /** @param {string} piece */
  #holder(piece) {
    return this.players.find((player) => player.piece === piece);
  }
}

/** @param {Player} player */
function isBlank({ name, step, pack, preReader }) {
  return !name.trim() && [step, pack, preReader].every((choice) => choice === undefined);
}

/**
 * Whether this device has set the game up before.
 * @param {string} game
 */
export function hasLineup(game) {
  return Object.keys(WAYS).some((way) => recall(storageKey(game, way), []).length > 0);
}

/**
 * Gives the bots of one level another, in each of a game's remembered line-ups.
 * @param {string} game
 * @param {string} from
 * @param {string} to
 */
export function raiseInLineups(game, from, to) {
  for (const way in WAYS) {
    /** @type {Player[]} */
    const players = recall(storageKey(game, way), []);
    const bots = players.filter(({ kind, level }) => kind === "bot" && level === from);
    for (const bot of bots) bot.level = to;
    if (bots.length > 0) remember(storageKey(game, way), players);
  }
}

/**
 * @param {string} game
 * @param {string} way
 */
function storageKey(game, way) {
  return `lineup.${game}.${way}`;
}
