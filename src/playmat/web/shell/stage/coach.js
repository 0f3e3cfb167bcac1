// One sentence on each thing, when it first matters.

import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce, bubble, readingTime } from "../ui/notes.js";
import { recall, remember } from "../device/storage.js";
import { t } from "../ui/texts.js";
import { speak } from "../device/voice.js";
import { iconButton } from "../ui/widgets.js";

export function isCoaching() {
  return recall("coach", true);
}

/**
 * Switching it on starts the lessons afresh, for the next newcomer on this device.
 * @param {boolean} on
 */
export function setCoaching(on) {
  remember("coach", on);
  if (on) remember("coached", []);
}

/** @returns {string[]} */
function coached() {
  return recall("coached", []);
}

export class Coach {
  /** @type {Map<string, string>} */
  #waiting = new Map();
  /** @type {HTMLElement | null} */
  #bubble = null;
  #timer = 0;
  #notes;
  #onDismissed;

  /**
   * @param {HTMLElement} notes Where the bubble goes, unless the stage has a place for tips.
   * @param {() => void} onDismissed A button in the bubble was used, and is gone.
   */
  constructor(notes, onDismissed) {
    this.#notes = notes;
    this.#onDismissed = onDismissed;
  }

  /**
   * @param {string} topic
   * @param {string} text
   */
  offer(topic, text) {
    if (!isCoaching() || coached().includes(topic)) return;
    this.#waiting.set(topic, text);
    if (!this.#bubble) this.#next();
  }

  /** The player has acted. What wasn't said yet comes up when it next matters. */
  clear() {
    this.#waiting.clear();
    this.#next();
  }

  #next() {
    clearTimeout(this.#timer);
    const hadFocus = this.#bubble?.contains(document.activeElement);
    this.#bubble?.remove();
    this.#bubble = null;
    if (hadFocus) this.#onDismissed();

    const [lesson] = this.#waiting;
    if (!lesson) return;
    const [topic, text] = lesson;
    this.#waiting.delete(topic);
    remember("coached", [...coached(), topic]);

    const stop = () => {
      setCoaching(false);
      this.clear();
    };
    const words = [
      text,
      " ",
      html("button", { class: "link", "data-key": "coach-off", onclick: stop }, t("coach.stop")),
    ];
    const understood = iconButton("coach-ok", "check", t("coach.ok"), () => this.#next());
    this.#bubble = bubble("coach", icon("bulb"), words, understood);
    const place = this.#notes.parentElement?.querySelector("[data-tips]") ?? this.#notes;
    place.append(this.#bubble);
    announce(text);
    speak(text);
    this.#timer = setTimeout(() => this.#next(), 2 * readingTime(text));
  }
}
