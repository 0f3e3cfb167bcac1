// This device at one table: its token, the newest snapshot, and the calls that it can make.

import { Refusal, reason, request } from "../api.js";
import { forgetToken, hasRetryKey, keepToken, retryKey, tokenFor } from "../device/places.js";
import { go } from "../screens.js";
import { toast } from "../ui/notes.js";
import { keyHeader, noteHosted } from "../device/owner.js";
import { listed, t } from "../ui/texts.js";
import { Connection } from "./connection.js";

/** @import { Snapshot } from "../protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(snapshot: Snapshot) => void} onSnapshot
 * @property {(seat: number, phrase: string) => void} onPhrase
 * @property {(trouble: string | null) => void} onTrouble Why the board may be stale, or null.
 * @property {(why: "bad-token" | "no-table") => void} onGone This device can't see the table.
 */

// The next request waits for this long, so that a second tap on Allow can't grant it unread.
const BETWEEN_CLAIMS = 1000;

export class Session {
  /** @type {Snapshot | null} */
  #snapshot = null;
  /** @type {string | null} */
  token = null;
  /** False if the browser refuses to store the token. */
  survivesReload = true;
  #isLive = false;
  #speaks = false;
  #isClosed = false;
  #isClaiming = false;
  #isWithdrawing = false;
  #claimPause = 0;
  /** @type {Promise<unknown> | undefined} */
  #joining;
  /** @type {string | null} */
  #refusal = null;
  /** @type {{body: {version: number, id: number}, settle: (stored: boolean) => void} | null} */
  #unanswered = null;
  /** The socket sends this before the first snapshot of a game under way.
   * @type {{setup: any, log: any} | undefined} */
  #opening;
  #sent = 0;
  #receivedAt = 0;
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
        const opening = this.#opening ? undefined : true;
        return { token: this.token ?? undefined, speaks: this.#speaks || undefined, opening };
      },
      onMessage: (message) => this.#receive(message),
      onLost: () => {
        this.#isLive = false;
        listener.onTrouble(this.#refusal ?? t("table.reconnecting"));
        this.#refusal = null;
      },
      onRefused: (why) => {
        // A class's table takes no spectators from outside.
        const mayWatch = why === "bad-token" && this.token && !this.#snapshot?.class;
        if (mayWatch) this.#becomeSpectator();
        else listener.onGone(why);
      },
    });
  }

  /** The newest one. No other part gets the session before the first has come. */
  get snapshot() {
    return /** @type {Snapshot} */ (this.#snapshot);
  }

  /** Whether this device has a seat or is the host's. */
  get takesPart() {
    const { you } = this.snapshot;
    return you.host || you.seats.length > 0;
  }

  /** The request for a seat that this device is to answer now, if any. */
  get claimToAnswer() {
    return this.#claimPause ? undefined : this.snapshot.you.claims.at(0);
  }

  /** Until a time limit calls the last round, or null. */
  get secondsLeft() {
    const seconds = this.snapshot.time_left;
    return seconds === null ? null : seconds - (Date.now() - this.#receivedAt) / 1000;
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#claimPause);
    this.#connection.close();
    this.#settle(false);
  }

  /** @param {boolean} speaks Whether this screen speaks for the room, as its socket's greeting says. */
  setSpeaks(speaks) {
    if (speaks === this.#speaks || this.#isClosed) return;
    this.#speaks = speaks;
    this.#connection.reconnect();
  }

  /**
   * Calls `redraw` now and after every snapshot, for as long as the dialog is open.
   * @param {import("../ui/dialogs.js").Dialog} dialog
   * @param {() => void} redraw
   */
  watch(dialog, redraw) {
    // The table may have been left while the dialog's code was loading.
    if (this.#isClosed) return dialog.close();
    this.#watchers.add(redraw);
    dialog.closed.then(() => this.#watchers.delete(redraw));
    redraw();
  }

  /**
   * Takes a seat. Asking again gives the same one, also from another tab or after a lost answer.
   * @param {{name: string, piece?: string, pack?: string | null, pre_reader?: boolean}} guest
   */
  join(guest) {
    const body = { ...guest, retry_key: retryKey(this.code) };
    const answer = request(`api/tables/${this.code}/join`, { body });
    this.#joining = answer.then(({ token }) => this.#adopt(token));
    return this.#joining;
  }

  /**
   * Once play has begun, finds out whether a join whose answer never came did get a seat.
   * @returns {Promise<boolean>} Whether this device has a token now.
   */
  async recoverSeat() {
    await this.#joining?.catch(() => {});
    if (this.token) return true;
    // No seat is free any more, so the name can't be taken for a new guest's.
    if (hasRetryKey(this.code)) await this.join({ name: "?" }).catch(() => {});
    return this.token !== null;
  }

  /**
   * Asks for seats for a person who has come with a new device. If a rematch has begun, the server
   * takes the request there, and this device follows it.
   * @param {number[]} seats One seat, or all of the old device's.
   */
  async claim(seats) {
    const body = { seat: seats[0], together: seats.length > 1, retry_key: retryKey(this.code) };
    const { code, token } = await this.post("claims", body);
    if (code !== this.code) {
      keepToken(code, token);
      if (!this.#isClosed) go(`t/${code}`, { replace: true });
      return;
    }
    this.#isWithdrawing = false;
    // The answer may come before the new socket's first snapshot.
    this.#isClaiming = true;
    this.#adopt(token);
  }

  /**
   * Names the players of some seats, as in "Ada and Ben".
   * @param {number[]} seats
   */
  namesOf(seats) {
    return listed(seats.map((seat) => this.snapshot.seats[seat].name ?? ""));
  }

  /** @param {number} id This device's request for a seat. */
  async withdraw(id) {
    this.#isWithdrawing = true;
    await this.delete(`claims/${id}`);
  }

  /** Takes the host's role and seats from a device that has gone, by the owner's key. */
  async becomeHost() {
    const call = { method: "POST", headers: keyHeader() };
    const { token } = await request(`ui/tables/${this.code}/host`, call);
    this.#adopt(token);
  }

  /** Fetches what is public and fixed for the whole game. */
  async setup() {
    return this.#opening?.setup ?? request(`api/tables/${this.code}/setup`, { token: this.token });
  }

  /** Fetches the log of a game in which nobody has decided anything yet. */
  async openingLog() {
    return this.#opening?.log ?? this.get("log");
  }

  callLastRound() {
    return request(`api/tables/${this.code}/last-round`, { body: {}, token: this.token });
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
    const address = path ? `ui/tables/${this.code}/${path}` : `api/tables/${this.code}`;
    return request(address, { method: "DELETE", token: this.token });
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

  /** @param {string} token From joining, or from asking for a seat. */
  #adopt(token) {
    keepToken(this.code, token);
    this.token = token;
    if (!this.#isClosed) this.#connection.reconnect();
  }

  /** @param {any} message */
  #receive(message) {
    if ("version" in message) this.#take(message);
    else if (message.kind === "opening") this.#opening = message;
    else if (message.kind === "phrase") this.#listener.onPhrase(message.seat, message.phrase);
    else if (message.kind === "error") this.#refused(new Refusal(message));
  }

  /** @param {Snapshot} snapshot */
  #take(snapshot) {
    const isBack = !this.#isLive;
    const hasEnded = snapshot.status === "over";
    if (this.token && (isBack || hasEnded)) {
      this.survivesReload = keepToken(this.code, this.token, { done: hasEnded });
      noteHosted(this.code, snapshot.you.host && !hasEnded);
    }
    this.#isLive = true;
    this.#isClaiming = Boolean(snapshot.you.claim);
    const asked = this.#snapshot?.you.claims.at(0);
    if (asked && asked.id !== snapshot.you.claims.at(0)?.id) this.#pauseClaims();
    this.#snapshot = snapshot;
    this.#receivedAt = Date.now();
    this.#tell();
    this.#takeClaimToRematch();
    if (isBack) this.#listener.onTrouble(null);

    // The snapshot settles a move, since its ack may come when the next decision is on the screen.
    const body = this.#unanswered?.body;
    if (body && isOnlyLastRound(snapshot, body.version)) {
      // The call overtook the moves, and left their decision as it was.
      this.#connection.send(Object.assign(body, { version: snapshot.version, id: ++this.#sent }));
    } else if (body?.version !== snapshot.version) {
      this.#settle(true);
    } else if (isBack) {
      // Moves that went into a dead socket go again. Their version keeps them from counting twice.
      this.#connection.send(body);
    }
  }

  #tell() {
    this.#listener.onSnapshot(this.snapshot);
    for (const redraw of this.#watchers) redraw();
  }

  #pauseClaims() {
    clearTimeout(this.#claimPause);
    this.#claimPause = setTimeout(() => {
      this.#claimPause = 0;
      this.#tell();
    }, BETWEEN_CLAIMS);
  }

  #takeClaimToRematch() {
    const { you, next } = this.snapshot;
    if (!you.claim || !next || this.#isWithdrawing) return;
    this.#isWithdrawing = true;
    this.claim(you.claim.seats).catch((error) => toast(reason(error)));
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
    const hadSeat = !this.#isClaiming && (!you || you.seats.length > 0);
    if (hadSeat) toast(t("error.bad-token"));
    else if (this.#isClaiming && !this.#isWithdrawing) toast(t("claim.refused"));
    this.#isLive = this.#isClaiming = false;
    this.#refusal = null;
    this.#settle(false);
    forgetToken(this.code, this.token);
    this.#connection.reconnect();
  }
}

/**
 * Whether nothing has happened since that version but the call of the last round.
 * @param {Snapshot} snapshot
 * @param {number} earlier
 */
function isOnlyLastRound({ version, since, events }, earlier) {
  return since === earlier && version === earlier + 1 && events[0]?.type === "last-round";
}
