// One sentence on each thing, when it first matters.

import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce, bubble, readingTime } from "../ui/notes.js";
import { recall, remember } from "../device/storage.js";
import { t } from "../ui/texts.js";
import { speak } from "../device/voice.js";
import { iconButton } from "../ui/widgets.js";

// A tip that was in sight for less than this can't have been read, and is given again.
const SHORTEST_LOOK = 2500;

export function isCoaching() {
  return recall("coach", true);
}

/**
 * Switching it on starts the tips afresh, for the next newcomer on this device.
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

/** @param {string} topic */
function markAsGiven(topic) {
  remember("coached", [...new Set([...coached(), topic])]);
}

export class Coach {
  /** @type {Map<string, string>} */
  #waiting = new Map();
  /** @type {{topic: string, text: string, element: HTMLElement} | null} */
  #tip = null;
  /** @type {number[]} */
  #timers = [];
  #visibility = new IntersectionObserver((changes) => {
    const change = changes.filter(({ target }) => target === this.#tip?.element).at(-1);
    if (change) this.#runTimers(change.isIntersecting);
  });
  #notes;
  #onDismissed;

  /**
   * @param {HTMLElement} notes Where the bubble goes, unless the stage has a place for tips.
   * @param {() => void} onDismissed A button in the bubble was used, and is gone.
   */
  constructor(notes, onDismissed) {
    this.#notes = notes;
    this.#onDismissed = onDismissed;
    new MutationObserver(() => this.#giveWay()).observe(notes, { childList: true });
  }

  /**
   * @param {string} topic
   * @param {string} text
   * @returns {boolean} Whether the tip is still to be given.
   */
  offer(topic, text) {
    if (!isCoaching() || coached().includes(topic)) return false;
    if (topic !== this.#tip?.topic) this.#waiting.set(topic, text);
    if (!this.#tip) this.#next();
    return true;
  }

  /** The player has acted. A tip that wasn't read yet comes up when it next matters. */
  clear() {
    this.#waiting.clear();
    this.#next();
  }

  #next() {
    this.#runTimers(false);
    this.#visibility.disconnect();
    const hadFocus = this.#tip?.element.contains(document.activeElement);
    this.#tip?.element.remove();
    this.#tip = null;
    if (hadFocus) this.#onDismissed();

    const [first] = this.#waiting;
    if (!first) return;
    const [topic, text] = first;
    this.#waiting.delete(topic);
    const element = this.#bubble(topic, text);
    this.#tip = { topic, text, element };
    const place = this.#notes.parentElement?.querySelector("[data-tips]") ?? this.#notes;
    place.append(element);
    this.#giveWay();
    this.#visibility.observe(element);
    announce(text);
    speak(text);
  }

  /**
   * @param {string} topic
   * @param {string} text
   */
  #bubble(topic, text) {
    const stop = () => {
      setCoaching(false);
      this.clear();
    };
    const dismiss = () => {
      markAsGiven(topic);
      this.#next();
    };
    const words = [
      text,
      " ",
      html("button", { class: "link", "data-key": "coach-off", onclick: stop }, t("coach.stop")),
    ];
    const understood = iconButton("coach-ok", "check", t("coach.ok"), dismiss);
    return bubble("coach", icon("bulb"), words, understood);
  }

  /** There is one thing to read at a time, and what the player asked for comes first. */
  #giveWay() {
    if (this.#tip) this.#tip.element.hidden = this.#notes.querySelector(".explanation") !== null;
  }

  /**
   * A tip's time runs only while it is in sight, since a stage may hide it to make room.
   * @param {boolean} isInSight
   */
  #runTimers(isInSight) {
    this.#timers.splice(0).forEach(clearTimeout);
    if (!isInSight || !this.#tip) return;
    const { topic, text } = this.#tip;
    this.#timers = [
      setTimeout(() => markAsGiven(topic), SHORTEST_LOOK),
      setTimeout(() => this.#next(), 2 * readingTime(text)),
    ];
  }
}
