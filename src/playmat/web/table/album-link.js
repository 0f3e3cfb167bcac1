// Puts a table into this device's album, which then knows the new stickers and the next level.

import { lookUp, pastGames } from "../shell/device/album.js";

export class AlbumLink {
  /** @type {import("../album/next-level.js").Suggestion | null} */
  suggestion = null;
  #noted = "";
  /** @type {Promise<unknown> | undefined} */
  #filing;
  #session;
  #onSuggestion;

  /**
   * @param {import("../shell/session/session.js").Session} session
   * @param {() => void} onSuggestion
   */
  constructor(session, onSuggestion) {
    this.#session = session;
    this.#onSuggestion = onSuggestion;
  }

  /** It can't be left to the start page, which a guest may not see before storage is cleared. */
  async update() {
    const { code, token, snapshot, takesPart } = this.#session;
    const isOver = snapshot.status === "over";
    if (!token || !takesPart || snapshot.class || this.#noted === `${token} ${isOver}`) return;
    this.#noted = `${token} ${isOver}`;
    this.#filing = lookUp([{ code, token }]);
    await this.#filing;

    const hasBots = snapshot.seats.some(({ bot }) => bot);
    if (!isOver || !hasBots || !snapshot.you.host || pastGames().length < 2) return;
    const { afterGame } = await import("../album/next-level.js");
    this.suggestion = await afterGame(code);
    if (this.suggestion) this.#onSuggestion();
  }

  /** The stickers that the finished game has brought. */
  async gifts() {
    if (!this.#filing) return [];
    const [{ giftsOf }] = await Promise.all([import("../album/stickers.js"), this.#filing]);
    return giftsOf(this.#session.code);
  }
}
