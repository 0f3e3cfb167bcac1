// This device in one class: it keeps asking how things stand, and makes the class's calls.

import { Refusal, reason, request } from "../shell/api.js";
import { toast } from "../shell/ui/notes.js";
import { t } from "../shell/ui/texts.js";
import { classToken, forgetClass, keepClass } from "./stored.js";

/** @typedef {import("./types.js").View} View */

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} onView
 * @property {() => void} onGone
 * @property {(trouble: string | null) => void} [onTrouble] Why the view may be stale, or null.
 */

export class ClassSession {
  #timer = 0;
  // Counts the questions to the server, so that a slow answer never replaces a newer one.
  #asked = 0;
  /** @type {View["role"] | null} */
  #role = null;
  #closed = new AbortController();
  #interval;
  #listener;

  /**
   * @param {string} code
   * @param {number} interval Milliseconds between an answer and the next question.
   * @param {Listener} listener
   */
  constructor(code, interval, listener) {
    this.code = code;
    this.#interval = interval;
    this.#listener = listener;
    const wake = () => document.hidden || this.refresh();
    document.addEventListener("visibilitychange", wake, { signal: this.closed });
    addEventListener("online", wake, { signal: this.closed });
    this.refresh();
  }

  get token() {
    return classToken(this.code);
  }

  get closed() {
    return this.#closed.signal;
  }

  close() {
    this.#closed.abort();
    clearTimeout(this.#timer);
  }

  async refresh() {
    if (this.closed.aborted) return;
    clearTimeout(this.#timer);
    const number = ++this.#asked;
    const { token } = this;
    /** @type {View | Error} */
    const answer = await request(`ui/classes/${this.code}`, { token }).catch((error) => error);
    if (this.closed.aborted || number !== this.#asked) return;
    this.#timer = setTimeout(() => this.refresh(), this.#interval);
    if (answer instanceof Error) return this.#refused(answer, token);
    this.#role = answer.role;
    this.#listener.onTrouble?.(null);
    this.#listener.onView(answer);
  }

  /**
   * Resolves once the change is on the screen.
   * @param {string} path Under the class.
   * @param {object} [body]
   * @param {"ui" | "api"} [prefix] The calls that programs use too lie under "api".
   */
  async post(path, body = {}, prefix = "ui") {
    await request(`${prefix}/classes/${this.code}/${path}`, { body, token: this.token });
    await this.refresh();
  }

  /** @param {string} path Under the class. */
  async delete(path) {
    await request(`ui/classes/${this.code}/${path}`, { method: "DELETE", token: this.token });
    await this.refresh();
  }

  /**
   * Takes a token that the server has just given to this device.
   * @param {string} token
   */
  async adopt(token, { teaches = false } = {}) {
    if (!keepClass(this.code, token, { teaches })) toast(t("class.not-kept"));
    await this.refresh();
  }

  /** Makes this device a visitor again. */
  async forget() {
    forgetClass(this.code, this.token);
    await this.refresh();
  }

  /**
   * @param {Error} error
   * @param {string | null} token
   */
  #refused(error, token) {
    const refusal = error instanceof Refusal ? error : null;
    if (refusal?.status === 404) {
      this.close();
      this.#listener.onGone();
    } else if (refusal?.body.error === "bad-token") {
      forgetClass(this.code, token);
      toast(t(this.#role === "claimant" ? "class.claim.refused" : "class.removed"));
      this.refresh();
    } else {
      this.#listener.onTrouble?.(refusal?.status === 0 ? t("table.reconnecting") : reason(error));
    }
  }
}
