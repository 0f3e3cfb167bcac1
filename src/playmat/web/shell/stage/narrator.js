// What the voice says at a table: on which device, in which order, and what it keeps to itself.

import { canSpeak, hush, partsOf, readsAloud, say } from "../device/voice.js";

/** @import { Scene, Speech, SpeechPart } from "../types.js" */

/** @typedef {SpeechPart} Part */
/** @typedef {{kind: "news" | "prompt" | "asked", parts: Part[]}} Line */

/** @typedef {"here" | "elsewhere" | null} Tv Where a TV speaks for the room, if one does. */

// In milliseconds, at a voice's usual pace.
const TIME_PER_CHARACTER = 70;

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
  #scene;
  #tv;

  /**
   * @param {() => Scene} scene The one that is shown.
   * @param {() => Tv} tv
   */
  constructor(scene, tv) {
    this.#scene = scene;
    this.#tv = tv;
    this.#redraws.observe(document.body, {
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
    return readsAloud() || this.#tv() === "here" || here.some(listens);
  }

  /** @param {Speech} speech What to do now. It is said once, however often it is handed over. */
  prompt(speech) {
    const parts = this.#sayable(speech);
    if (this.#isBetweenScenes || JSON.stringify(parts) === JSON.stringify(this.#prompt)) return;
    this.#prompt = parts;
    this.#drop("prompt");
    if (this.#saysPrompt()) this.#add({ kind: "prompt", parts });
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
    if (this.hasListener() && canSpeak()) this.say(speech);
  }

  repeat() {
    this.say([...this.#news, ...this.#prompt]);
  }

  /** The player has acted, so nothing that was said before matters now. */
  hush() {
    this.#waiting = [];
    this.#news = [];
    this.#cutShort();
  }

  /** The player has begun a move, so that only what to do next is worth repeating. */
  forgetNews() {
    this.#news = [];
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

  /** A child hears what to do from the device in her hand. A TV calls on everybody else. */
  #saysPrompt() {
    const { turn, legal, seats } = this.#scene();
    if (turn === null) return this.hasListener();
    const { bot, standIn, preReader } = seats[turn];
    if (this.#tv() === "here") return !(bot || standIn || preReader);
    return legal.length > 0 && this.hasListener([turn]);
  }

  /** @param {Line} line */
  #isLeftToTv({ kind }) {
    const isForAll = kind === "news" || (kind === "prompt" && this.#scene().turn === null);
    return isForAll && this.#tv() === "elsewhere" && !readsAloud();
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
    if (this.#current?.kind === kind) this.#cutShort();
  }

  #cutShort() {
    hush();
    this.#playNext();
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
    if (this.#isLeftToTv(line)) {
      // What this device says next must not talk over the TV.
      const { length } = line.parts.map(({ text }) => text).join(" ");
      await new Promise((resolve) => setTimeout(resolve, TIME_PER_CHARACTER * length));
    } else {
      const onPart = (/** @type {Part} */ { lights }) => this.#light(lights);
      await say(line.parts, { unasked: line.kind !== "asked", onPart });
    }
    if (this.#current === line) this.#playNext();
  }

  /** @param {string | undefined} key */
  #light(key) {
    if (!key && !this.#litKey) return;
    this.#litKey = key;
    for (const element of document.querySelectorAll("[data-key], [data-item]")) {
      const name = element.getAttribute("data-key") ?? element.getAttribute("data-item");
      element.toggleAttribute("data-speaking", name === key);
    }
  }
}
