// Guards a stage's taps, so that none is lost to an animation or a slow network, and none carries
// over to another player.

import { html } from "../ui/dom.js";
import { REACTION_TIME, forbidRepeat, isTap, noteAnswer, now, swallow } from "./double-tap.js";
import { controlOf, findByKey, keyOf } from "../ui/focus.js";

/** For this many milliseconds after a move, a tap is still taken for its player's. */
const HAND_OVER_TIME = 1200;

/** One ring takes this many milliseconds, as in notes.css. */
const RING_TIME = 600;

export class TapGuard {
  /** @type {MouseEvent | null} */
  #lastTap = null;
  /** The seat that this device asked last. @type {number | null} */
  #player = null;
  #sentAt = -Infinity;
  #handedOverAt = -Infinity;
  #awaitsAnswer = false;
  /** @type {Element | null} */
  #pressed = null;
  /** @type {string | undefined} */
  #lastKey;
  /** @type {{key: string | undefined, answered: Promise<unknown>} | null} */
  #sending = null;
  /** @type {Promise<unknown> | null} */
  #previewing = null;
  #stage;
  #queue;

  /**
   * @param {HTMLElement} stage
   * @param {import("./queue.js").Queue} queue
   */
  constructor(stage, queue) {
    this.#stage = stage;
    this.#queue = queue;
    const first = { capture: true };
    stage.addEventListener(
      "pointerdown",
      (event) => (this.#pressed = controlOf(event.target)),
      first,
    );
    stage.addEventListener("pointerup", (event) => this.#onRelease(event), first);
    stage.addEventListener("click", (event) => this.#onClick(event), first);
    stage.addEventListener("keydown", (event) => this.#onKey(event), first);
  }

  /**
   * A move has gone out, so a second tap on the same spot may already mean something else.
   * @param {Promise<unknown>} answered
   */
  async holdUntil(answered) {
    if (this.#sending) return;
    forbidRepeat();
    this.#sentAt = now();
    this.#awaitsAnswer = true;
    this.#sending = { key: this.#lastKey, answered };
    await answered;
    this.#sending = null;
  }

  /**
   * A draft has gone out, and what the next tap means depends on the answer.
   * @param {Promise<unknown>} answered
   */
  async holdForPreview(answered) {
    // The timer lets the stage draw the answer first.
    this.#previewing = answered.then(() => new Promise((drawn) => setTimeout(drawn)));
    await this.#previewing;
    this.#previewing = null;
  }

  /** @param {import("../types.js").Scene} scene The stage has just drawn it. */
  noteShown({ legal, turn }) {
    if (this.#awaitsAnswer) noteAnswer();
    this.#awaitsAnswer = false;
    if (legal.length === 0) return;
    if (this.#player !== null && this.#player !== turn) {
      this.#handedOverAt = Math.max(this.#sentAt + HAND_OVER_TIME, now() + REACTION_TIME);
    }
    this.#player = turn;
  }

  get #awaitsServer() {
    return this.#sending !== null || this.#previewing !== null;
  }

  get #isBehind() {
    return this.#awaitsServer || this.#queue.isBehind;
  }

  /**
   * Spreads rings until the server has answered. They say that the tap was heard, and no more.
   * @param {{x: number, y: number}} place In the window.
   */
  #ripple({ x, y }) {
    document.querySelector(".ripple")?.remove();
    const style = { left: `${x}px`, top: `${y}px` };
    const ring = html("div", { class: "ripple", "aria-hidden": true, style });
    document.body.append(ring);
    const timer = setInterval(() => {
      if (ring.isConnected && this.#awaitsServer) return;
      clearInterval(timer);
      ring.remove();
    }, RING_TIME);
  }

  /**
   * Some browsers make no click of a mouse's press if the control was drawn anew under it.
   * @param {PointerEvent} event
   */
  #onRelease(event) {
    const key = keyOf(this.#pressed);
    const wasRedrawn = this.#pressed?.isConnected === false && keyOf(event.target) === key;
    if (!wasRedrawn || event.pointerType !== "mouse" || event.button !== 0) return;
    if (event.timeStamp < this.#handedOverAt) return;
    const earlierTap = this.#lastTap;
    setTimeout(() => this.#lastTap === earlierTap && this.#passOn(event, key));
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const byPointer = isTap(event);
    if (byPointer && event.timeStamp < this.#handedOverAt) return swallow(event);
    if (event.isTrusted) this.#lastTap = byPointer ? event : null;

    // If the stage was redrawn between press and release, the click lands beside the control.
    const wasReplaced = byPointer && this.#pressed?.isConnected === false;
    const key = keyOf(wasReplaced ? this.#pressed : event.target);
    if (byPointer && key) this.#ripple(event);
    if (this.#isBehind || key !== keyOf(event.target)) this.#passOn(event, key);
    else this.#lastKey = key;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key !== "Enter" && event.key !== " ") return;
    // A key that is held down would play on by itself.
    if (event.repeat) return swallow(event);
    const box = controlOf(event.target)?.getBoundingClientRect();
    if (box) this.#ripple({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    if (this.#isBehind) this.#passOn(event, keyOf(event.target));
    else this.#lastKey = keyOf(event.target);
  }

  /**
   * Only the control that the player aimed at gets the tap, never one that has taken its place.
   * @param {Event} event
   * @param {string | undefined} key
   */
  async #passOn(event, key) {
    swallow(event);
    // Tapping again because the answer is slow is impatience, and not a second move.
    if (this.#sending && this.#sending.key === key) return;
    const tapper = this.#player;
    await this.#sending?.answered;
    await this.#previewing;
    await this.#queue.hurry();
    // A child who taps on while their move is acted out mustn't play the next person's turn.
    if (tapper !== null && tapper !== this.#player) return;
    const click = new MouseEvent("click", { bubbles: true, cancelable: true });
    findByKey(this.#stage, key)?.dispatchEvent(click);
  }
}
