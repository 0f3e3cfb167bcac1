// A table's socket, which finds its way back after sleep, a lost network or a restart.

import { transport } from "../api.js";
import { reloadIfUpgraded } from "../reload.js";

const HEARTBEAT = 10_000;
// A socket that stays silent this long when it owes an answer is dead, whatever it says itself.
const PATIENCE = 4000;
const LONGEST_PATIENCE = 20_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 3000;

/** @type {Record<number, "bad-token" | "no-table" | undefined>} */
const FINAL_CLOSES = { 4403: "bad-token", 4404: "no-table" };

/**
 * @typedef {object} Listener
 * @property {() => object} hello The first message of each socket.
 * @property {(message: any) => void} onMessage
 * @property {() => void} onLost
 * @property {(why: "bad-token" | "no-table") => void} onRefused No retry follows.
 */

/** @type {Map<string, WebSocket>} */
const openedAhead = new Map();

/**
 * A socket takes up to three round trips to open, which can pass while the table's page loads.
 * @param {string} code
 */
export function openSocketAhead(code) {
  if (!transport.isLocal) openedAhead.set(code, transport.openSocket(code));
}

/** @param {string} code */
function socketFor(code) {
  const ahead = openedAhead.get(code);
  openedAhead.delete(code);
  // The server hangs up on a socket that has been silent for long.
  return ahead && ahead.readyState <= WebSocket.OPEN ? ahead : transport.openSocket(code);
}

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #heartbeat = setInterval(() => this.send({ kind: "ping" }), HEARTBEAT);
  #listeners = new AbortController();
  #code;
  #listener;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    const { signal } = this.#listeners;
    const wake = () => document.hidden || this.#check();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    addEventListener("online", wake, { signal });
    if (!transport.isLocal) addEventListener("offline", () => this.#lost(), { signal });
    this.reconnect();
  }

  /**
   * Sends a message that the server answers, if the socket is open.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#expectAnswer();
  }

  reconnect() {
    this.#hangUp();
    const socket = socketFor(this.#code);
    this.#socket = socket;
    this.#expectAnswer();
    const greet = () => {
      this.send(this.#listener.hello());
      if (this.#failures > 0) reloadIfUpgraded();
    };
    socket.onopen = greet;
    if (socket.readyState === WebSocket.OPEN) greet();
    socket.onmessage = ({ data }) => {
      this.#stopExpecting();
      const message = JSON.parse(data);
      // A server that answers each new socket with an error is not to be hurried.
      if (message.kind !== "error") this.#failures = 0;
      this.#listener.onMessage(message);
    };
    socket.onclose = ({ code }) => {
      const why = FINAL_CLOSES[code];
      if (!why) return this.#lost();
      this.#hangUp();
      this.#listener.onRefused(why);
    };
  }

  close() {
    clearInterval(this.#heartbeat);
    this.#listeners.abort();
    this.#hangUp();
  }

  #check() {
    if (this.#socket) this.send({ kind: "ping" });
    else this.reconnect();
  }

  #lost() {
    this.#hangUp();
    const wait = Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** this.#failures++);
    // A whole class comes back after a restart, and had better not do so in the same instant.
    this.#retry = setTimeout(() => this.reconnect(), wait * (0.5 + Math.random() / 2));
    this.#listener.onLost();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#stopExpecting();
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #expectAnswer() {
    // A worker's silence only means that it is starting or thinking.
    if (transport.isLocal) return;
    // A network that is merely slow gets longer with each try.
    const patience = Math.min(LONGEST_PATIENCE, PATIENCE + 1000 * this.#failures);
    this.#deadline ||= setTimeout(() => this.#lost(), patience);
  }

  #stopExpecting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }
}
