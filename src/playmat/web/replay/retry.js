// Playing on from a position of the finished game, at a new table against bots.

import { catalogue } from "../shell/catalogue.js";
import { keepToken } from "../shell/device/places.js";
import { go } from "../shell/screens.js";

export class Retry {
  #session;

  /** @param {import("../shell/session/session.js").Session} [session] A file has none. */
  constructor(session) {
    this.#session = session;
  }

  /** @param {number} seat */
  isOpenTo(seat) {
    const you = this.#session?.snapshot.you;
    // A second try is a new table, which nobody opens through the tunnel.
    return Boolean(!catalogue.far_away && you?.may_retry && you.seats.includes(seat));
  }

  /**
   * @param {number} seat
   * @param {number} lines How many of the game's lines to keep.
   */
  async from(seat, lines) {
    const { code, token } = await this.#session?.post("retry", { seat, lines });
    keepToken(code, token);
    go(`t/${code}`);
  }
}
