// What the voice says at a table: on which device, in which order, and what it keeps to itself.

import { hush, partsOf, readsAloud, say } from "../device/voice.js";

/** @typedef {import("../types.js").Scene} Scene */
/** @typedef {import("../types.js").Speech} Speech */
/** @typedef {import("../types.js").SpeechPart} Part */
/** @typedef {{kind: "news" | "prompt" | "asked", parts: Part[]}} Line */

export class Narrator {
  /** @type {Line[]} There is at most one of each kind. */
  #waiting = [];
  /** @type {Line | undefined} */
  #current;
  /** @type {Part[]} What has happened since the player last acted. */
  #news = [];
  /** @type {Part[]} */
  #prompt = [];
  #isBetweenScenes = false;
  /** @type {string | undefined} */
  #litKey;
  // A redraw takes the light off.
  #redraws = new MutationObserver(() => this.#light(this.#litKey));
  #stage;
  #scene;

  /**
   * @param {HTMLElement} stage
   * @param {() => Scene} scene The one that is shown.
   */
  constructor(stage, scene) {
    this.#stage = stage;
    this.#scene = scene;
    this.#redraws.observe(stage, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-speaking"],
    });
  }

  /**
   * Whether the voice is for somebody at this device.
   * @param {number[]} [among] Only these seats count.
   */
  hasListener(among) {
    const { seats, here } = this.#scene();
    const listens = (/** @type {number} */ seat) =>
      seats[seat].preReader && (among?.includes(seat) ?? true);
    return readsAloud() || here.some(listens);
  }

  /** @param {Speech} speech What to do now. It is said once, however often it is handed over. */
  prompt(speech) {
    const parts = this.#sayable(speech);
    if (this.#isBetweenScenes || JSON.stringify(parts) === JSON.stringify(this.#prompt)) return;
    this.#prompt = parts;
    this.#drop("prompt");
    const { turn, legal, result } = this.#scene();
    const isDue = result ? this.hasListener() : legal.length > 0 && this.hasListener([turn ?? -1]);
    if (isDue) this.#add({ kind: "prompt", parts });
  }

  /**
   * @param {Speech} speech What has just happened.
   * @param {number[]} [seats] Those whom it concerns, if not everybody.
   */
  tell(speech, seats) {
    const parts = this.#sayable(speech);
    if (parts.length === 0 || !this.hasListener(seats)) return;
    this.#news = parts;
    this.#add({ kind: "news", parts });
  }

  /** @param {Speech} speech What somebody has asked for with a tap. */
  say(speech) {
    this.#waiting = [];
    this.#play({ kind: "asked", parts: this.#sayable(speech) });
  }

  /** @param {Speech} speech The answer to a tap, which only a listener needs to hear. */
  answer(speech) {
    if (this.hasListener()) this.say(speech);
  }

  repeat() {
    this.say([...this.#news, ...this.#prompt]);
  }

  /** The player has acted, so nothing that was said before matters now. */
  hush() {
    this.#waiting = [];
    this.#news = [];
    hush();
  }

  /** The board moves on, so what there was to do is no longer said. */
  leaveScene() {
    this.#isBetweenScenes = true;
    this.#drop("prompt");
    this.#drop("asked");
  }

  /** A new decision is announced, even if it has the same words as the last. */
  enterScene() {
    if (this.#isBetweenScenes && this.#scene().legal.length > 0) this.#prompt = [];
    this.#isBetweenScenes = false;
  }

  close() {
    this.hush();
    this.#redraws.disconnect();
  }

  /**
   * Leaves secrets out wherever another person plays, since their phone may be in the same room.
   * @param {Speech} speech
   */
  #sayable(speech) {
    const { seats, here } = this.#scene();
    const isAlone = here.length === 1 && seats.filter(({ bot }) => !bot).length === 1;
    return partsOf(speech).filter(({ secret }) => isAlone || !secret);
  }

  /** @param {Line} line */
  #add(line) {
    this.#waiting = [...this.#waiting.filter(({ kind }) => kind !== line.kind), line];
    if (!this.#current) this.#playNext();
  }

  /** @param {Line["kind"]} kind */
  #drop(kind) {
    this.#waiting = this.#waiting.filter((line) => line.kind !== kind);
    if (this.#current?.kind === kind) hush();
  }

  #playNext() {
    this.#current = undefined;
    this.#light(undefined);
    const line = this.#waiting.shift();
    if (line) this.#play(line);
  }

  /** @param {Line} line */
  async #play(line) {
    this.#current = line;
    await say(line.parts, ({ lights }) => this.#light(lights));
    if (this.#current === line) this.#playNext();
  }

  /** @param {string | undefined} key */
  #light(key) {
    if (!key && !this.#litKey) return;
    this.#litKey = key;
    for (const element of this.#stage.querySelectorAll("[data-key], [data-item]")) {
      const name = element.getAttribute("data-key") ?? element.getAttribute("data-item");
      element.toggleAttribute("data-speaking", name === key);
    }
  }
}
