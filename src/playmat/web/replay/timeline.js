// The replay's slider, with its buttons to step and to play on.

import { fill, html, setAttributes } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { t } from "../shell/ui/texts.js";

const BETWEEN_TURNS = 900;

export class Timeline {
  #index = 0;
  /** @type {object | null} */
  #playback = null;
  #count = html("span", { class: "count", "aria-hidden": true });
  #back = control("step-back", () => this.jumpTo(this.#index - 1));
  #forward = control("step-on", () => this.#stepByHand());
  #player = control("play", () => (this.#playback ? this.stop() : this.#play()));
  #slider;
  #last;
  #onMove;

  /**
   * @param {object} parts
   * @param {number} parts.last The number of the last frame.
   * @param {number[]} parts.marks The frames that have a praise.
   * @param {(index: number, isStep: boolean) => Promise<void>} parts.onMove Resolves once shown.
   */
  constructor({ last, marks, onMove }) {
    this.#last = last;
    this.#onMove = onMove;
    this.#slider = html("input", {
      type: "range",
      min: 0,
      max: last,
      value: 0,
      "aria-label": t("replay.timeline"),
      "data-key": "timeline",
      oninput: () => this.jumpTo(this.#slider.valueAsNumber),
    });
    const stars = [...new Set(marks)].map((frame) =>
      html("span", { class: "mark", style: { "--at": frame / last } }, icon("star")),
    );
    this.#player.classList.add("primary");
    this.element = html(
      "div",
      { class: "timeline" },
      html("div", { class: "track" }, stars, this.#slider),
      this.#count,
      html("div", { class: "buttons" }, this.#back, this.#player, this.#forward),
    );
    fill(this.#back, icon("back"));
    fill(this.#forward, icon("next"));
    this.#draw();
    this.stop();
  }

  focus() {
    this.#player.focus();
  }

  /** @param {number} index */
  jumpTo(index) {
    this.stop();
    if (index >= 0) this.#moveTo(index, false);
  }

  stop() {
    this.#setPlayback(null);
  }

  #stepByHand() {
    this.stop();
    if (this.#index < this.#last) this.#moveTo(this.#index + 1, true);
  }

  async #play() {
    // Each run has its own mark, so that a pause and a quick restart don't leave two running.
    const playback = {};
    this.#setPlayback(playback);
    if (this.#index === this.#last) await this.#moveTo(0, false);
    while (this.#playback === playback) {
      await this.#moveTo(this.#index + 1, true);
      if (this.#index === this.#last) return this.stop();
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_TURNS));
    }
  }

  /** @param {object | null} playback */
  #setPlayback(playback) {
    this.#playback = playback;
    const state = playback ? "pause" : "play";
    this.#player.setAttribute("aria-label", t(`replay.${state}`));
    fill(this.#player, icon(state));
  }

  /**
   * @param {number} index
   * @param {boolean} isStep
   */
  #moveTo(index, isStep) {
    this.#index = index;
    this.#draw();
    return this.#onMove(index, isStep);
  }

  #draw() {
    const numbers = { number: this.#index, last: this.#last };
    const place = t(this.#index === 0 ? "replay.start" : "replay.turn", numbers);
    this.#slider.valueAsNumber = this.#index;
    this.#slider.setAttribute("aria-valuetext", place);
    this.#count.textContent = place;
    setAttributes(this.#back, { "aria-disabled": this.#index === 0 });
    setAttributes(this.#forward, { "aria-disabled": this.#index === this.#last });
  }
}

/**
 * @param {string} key
 * @param {() => void} onclick
 */
function control(key, onclick) {
  const label = t(`replay.${key}`);
  return html("button", { class: "button", "data-key": key, "aria-label": label, onclick });
}
