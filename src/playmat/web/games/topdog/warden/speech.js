// The Warden's speech bubble: the one sentence on what happens, or on what to do.

import { html } from "../../../shell/ui/dom.js";
import { finishReading, timeToRead } from "../../../shell/ui/motion.js";

const SIZES = [1, 0.88, 0.78, 0.7, 0.62];

export class Speech {
  element = html("p", { class: "td-prompt" });
  // Fitting can resize the bubble, which a browser reports as an error inside the observer.
  #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

  constructor() {
    this.#observer.observe(this.element);
  }

  /** @param {string} text */
  say(text) {
    this.element.textContent = text;
    this.#fit();
  }

  /**
   * Says a sentence that will pass, once the one before it has been read.
   * @param {string} text
   * @param {boolean} holds Whether the game waits until this one has been read.
   */
  async narrate(text, holds) {
    if (!(await finishReading())) return;
    this.say(text);
    if (holds) timeToRead(text);
  }

  destroy() {
    this.#observer.disconnect();
  }

  /** A long name makes the sentence smaller, and never the board. */
  #fit() {
    for (const size of SIZES) {
      this.element.style.setProperty("--fit", String(size));
      if (this.element.scrollHeight <= this.element.clientHeight) return;
    }
  }
}
