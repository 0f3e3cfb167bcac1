// This device at one table: its token, the newest snapshot, and the calls that it can make.

import { Refusal, request } from "../api.js";
import { forgetToken, keepToken, tokenFor } from "../device/places.js";
import { toast } from "../ui/notes.js";
import { keyHeader, noteHosted } from "../device/owner.js";
import { t } from "../ui/texts.js";
import { Connection } from "./connection.js";

/** @typedef {import("../protocol.js").Snapshot} Snapshot */

/**
 * @typedef {object} Listener
 * @property {(snapshot: Snapshot) => void} onSnapshot
 * @property {(seat: number, phrase: string) => void} onPhrase
 * @property {(trouble: string | null) => void} onTrouble Why the board may be stale, or null.
 * @property {() => void} onGone
 */

export class Session {
  /** @type {Snapshot | null} */
  #snapshot = null;
  /** @type {string | null} */
  token = null;
  #isLive = false;
  #isClaiming = false;
  /** @type {string | null} */
  #refusal = null;
  /** @type {{body: {version: number, id: number}, settle: (stored: boolean) => void} | null} */
  #unanswered = null;
  #sent = 0;
  /** @type {Set<() => void>} */
  #watchers = new Set();
  #listener;
  #connection;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.code = code;
    this.#listener = listener;
    this.#connection = new Connection(code, {
      hello: () => {
        this.#isLive = false;
        this.token = tokenFor(code);
        return this.token ? { token: this.token } : {};
      },
      onMessage: (message) => this.#receive(message),
      onLost: () => {
        this.#isLive = false;
        listener.onTrouble(this.#refusal ?? t("table.reconnecting"));
        this.#refusal = null;
      },
      onRefused: (why) => (why === "no-table" ? listener.onGone() : this.#becomeSpectator()),
    });
  }

  /** Nothing that is given a session exists before its first snapshot. */
  get snapshot() {
    return /** @type {Snapshot} */ (this.#snapshot);
  }

  /** Whether this device has a seat or is the host's. */
  get takesPart() {
    const { you } = this.snapshot;
    return you.host || you.seats.length > 0;
  }

  close() {
    this.#connection.close();
    this.#settle(false);
  }

  /**
   * Calls `redraw` now and after every snapshot, for as long as the dialog is open.
   * @param {import("../ui/dialogs.js").Dialog} dialog
   * @param {() => void} redraw
   */
  watch(dialog, redraw) {
    this.#watchers.add(redraw);
    dialog.closed.then(() => this.#watchers.delete(redraw));
    redraw();
  }

  /** @param {string} token From joining, or from asking for a seat. */
  adopt(token) {
    keepToken(this.code, token);
    this.#connection.reconnect();
  }

  /** @param {number} seat A person's, who has come with a new device. */
  async claim(seat) {
    const { token } = await this.post("claims", { seat });
    // The answer may come before the new socket's first snapshot.
    this.#isClaiming = true;
    this.adopt(token);
  }

  /** Takes the host's role and seats from whichever device has them, by the owner's key. */
  async becomeHost() {
    const call = { method: "POST", headers: keyHeader() };
    const { token } = await request(`ui/tables/${this.code}/host`, call);
    this.adopt(token);
  }

  /** @param {string} path Under the table's private calls. */
  get(path) {
    return request(`ui/tables/${this.code}/${path}`, { token: this.token });
  }

  /**
   * The change that follows comes over the socket.
   * @param {string} path Under the table's private calls.
   * @param {object} [body]
   */
  post(path, body = {}) {
    return request(`ui/tables/${this.code}/${path}`, { body, token: this.token });
  }

  /** @param {string} [path] Under the table's private calls, or the table itself. */
  delete(path) {
    const table = `ui/tables/${this.code}`;
    return request(path ? `${table}/${path}` : table, { method: "DELETE", token: this.token });
  }

  /**
   * @param {number} version
   * @param {string[]} moves
   * @returns {Promise<Snapshot>}
   */
  preview(version, moves) {
    const body = { version, moves };
    return request(`api/tables/${this.code}/preview`, { body, token: this.token });
  }

  /**
   * @param {number} version
   * @param {string[]} moves
   * @returns {Promise<boolean>} Whether the game has moved on.
   */
  async send(version, moves) {
    if (this.#unanswered) return false;
    if (!this.#isLive) {
      toast(t("error.offline"));
      return false;
    }
    const body = { version, moves, id: ++this.#sent };
    this.#connection.send(body);
    return new Promise((settle) => (this.#unanswered = { body, settle }));
  }

  /** @param {any} message */
  #receive(message) {
    if ("version" in message) this.#take(message);
    else if (message.kind === "phrase") this.#listener.onPhrase(message.seat, message.phrase);
    else if (message.kind === "error") this.#refused(new Refusal(message));
  }

  /** @param {Snapshot} snapshot */
  #take(snapshot) {
    const isBack = !this.#isLive;
    const hasEnded = snapshot.status === "over";
    if (this.token && (isBack || hasEnded)) {
      keepToken(this.code, this.token, { done: hasEnded });
      noteHosted(this.code, snapshot.you.host && !hasEnded);
    }
    this.#isLive = true;
    this.#isClaiming = Boolean(snapshot.you.claim);
    this.#snapshot = snapshot;
    this.#listener.onSnapshot(snapshot);
    for (const redraw of this.#watchers) redraw();
    if (isBack) this.#listener.onTrouble(null);

    // Not by the ack, which may come when the next decision is already on the screen.
    const body = this.#unanswered?.body;
    if (body?.version !== snapshot.version) this.#settle(true);
    // Moves that went into a dead socket go again. Their version keeps them from counting twice.
    else if (isBack) this.#connection.send(body);
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    const { error, id } = refusal.body;
    if (!this.#isLive) {
      this.#refusal = refusal.message;
    } else if (error !== "bad-token" && error !== "no-table") {
      // After a stale version the board itself shows what has happened.
      if (error !== "stale-version") toast(refusal.message);
      if (id === this.#unanswered?.body.id) this.#settle(false);
    }
  }

  /** @param {boolean} stored */
  #settle(stored) {
    this.#unanswered?.settle(stored);
    this.#unanswered = null;
  }

  #becomeSpectator() {
    const you = this.#snapshot?.you;
    if (this.#isClaiming) toast(t("claim.refused"));
    else if (!you || you.seats.length > 0) toast(t("error.bad-token"));
    this.#isLive = this.#isClaiming = false;
    this.#refusal = null;
    this.#settle(false);
    forgetToken(this.code, this.token);
    this.#connection.reconnect();
  }
}
