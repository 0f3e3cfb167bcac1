// This device in one class: it keeps asking how things stand, and makes the class's calls.

import { Refusal, reason, request } from "../shell/api.js";
import { keepToken } from "../shell/device/places.js";
import { go } from "../shell/screens.js";
import { toast } from "../shell/ui/notes.js";
import { t } from "../shell/ui/texts.js";
import { forgetClass, isUnattended, keepClass, membershipOf } from "./stored.js";

/** @import { PupilView, View } from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} onView
 * @property {() => void} onGone
 * @property {(trouble: string | null) => void} [onTrouble] Why the view may be stale, or null.
 */

export class ClassSession {
  /** @type {View | undefined} The newest. */
  view;
  #timer = 0;
  // Counts the questions to the server, so that a slow answer never replaces a newer one.
  #asked = 0;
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
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => this.#noteUse(), { capture: true, signal: this.closed });
    }
    this.#noteUse();
    this.refresh();
  }

  get token() {
    return membershipOf(this.code)?.token ?? null;
  }

  /** Whether nobody has touched the device for long. Its people then count as away. */
  get isUnattended() {
    return isUnattended(membershipOf(this.code));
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
    const path = `ui/classes/${this.code}${this.isUnattended ? "/unattended" : ""}`;
    /** @type {View | Error} */
    const answer = await request(path, { token }).catch((error) => error);
    if (this.closed.aborted || number !== this.#asked) return;
    this.#timer = setTimeout(() => this.refresh(), this.#interval);
    if (answer instanceof Error) return this.#refused(answer, token);
    this.view = answer;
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

  /** Takes the pupils' word that they are the ones who had this device before. */
  async attend() {
    if (this.token) await this.adopt(this.token);
  }

  /** Makes this device a visitor again. */
  async leave() {
    const { token } = this;
    await request(`ui/classes/${this.code}/leave`, { method: "POST", token });
    forgetClass(this.code, token);
    await this.refresh();
  }

  /**
   * Takes this device to its table, where the class's token counts too.
   * @param {PupilView} view
   */
  sitDown({ table, group, names }) {
    toast(t("class.seated", { count: names.length, number: group ?? "" }));
    this.close();
    if (table && this.token) keepToken(table, this.token);
    // Going back would only send the device on again.
    go(`t/${table}`, { replace: true });
  }

  /** A tap shows that the teacher is back. Pupils have to say who they are. */
  #noteUse() {
    const membership = membershipOf(this.code);
    if (membership && (membership.teaches || !isUnattended(membership))) {
      keepClass(this.code, membership.token, membership);
    }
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
      toast(t(this.view?.role === "claimant" ? "class.claim.refused" : "class.removed"));
      this.refresh();
    } else {
      this.#listener.onTrouble?.(refusal?.status === 0 ? t("table.reconnecting") : reason(error));
    }
  }
}
