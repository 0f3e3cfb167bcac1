// The board of a finished game, and which turn or fault it shows.

import { readsAloud, say } from "../shell/device/voice.js";
import { ringControls } from "../shell/hints/review-module.js";
import { html } from "../shell/ui/dom.js";
import { findByKey } from "../shell/ui/focus.js";
import { announce } from "../shell/ui/notes.js";
import { render } from "../shell/ui/render.js";
import { t } from "../shell/ui/texts.js";
import { controls } from "./controls.js";

/** @import { Scene } from "../shell/types.js" */
/** @import { Fault } from "./faults.js" */
/** @import { Story } from "./screen.js" */

const BETWEEN_TURNS = 900;

export class Viewer {
  element = html("section", { class: "replay-controls", "aria-label": t("replay.timeline") });
  /** Whose review is open, and whose view the switch shows. */
  player = 0;
  frame = 0;
  /** @type {Fault | null} */
  fault = null;
  isAsSeen = false;
  /** @type {object | null} */
  playback = null;
  #stageHost;

  /**
   * @param {Story} story
   * @param {import("../shell/stage/stage-host.js").StageHost} stageHost
   */
  constructor(story, stageHost) {
    this.story = story;
    this.last = story.frames.length - 1;
    this.#stageHost = stageHost;
  }

  /** The praise for the turn that is shown. */
  get praises() {
    return this.story.praises.filter(({ frame }) => frame === this.frame);
  }

  get #caption() {
    return /** @type {HTMLElement} */ (this.element.querySelector(".caption"));
  }

  /** @param {number} player */
  open(player) {
    this.player = player;
    this.#stageHost.open(this.#scene());
    this.showTimeline();
  }

  showTimeline() {
    this.slideTo(this.frame);
    findByKey(this.element, "play")?.focus();
  }

  /** @param {number} frame */
  slideTo(frame) {
    this.playback = null;
    this.#show(Math.max(frame, 0));
  }

  /** @param {number} frame */
  showPraised(frame) {
    this.slideTo(frame);
    announce(this.#caption.innerText);
  }

  /** @param {Fault} fault */
  showFault(fault) {
    this.playback = null;
    this.#show(fault.moment.frame, { fault });
    this.#caption.focus();
    if (readsAloud()) say([fault.text, fault.better], { unasked: true });
  }

  /** @param {number} player */
  choose(player) {
    this.player = player;
    this.slideTo(this.frame);
  }

  toggleAsSeen() {
    this.isAsSeen = !this.isAsSeen;
    this.#show(this.frame, { fault: this.fault });
  }

  stepOn() {
    this.stop();
    if (this.frame < this.last) this.#show(this.frame + 1, { animated: true });
  }

  async play() {
    // Each run has its own mark, so that a pause and a quick restart don't leave two running.
    const playback = (this.playback = {});
    if (this.frame === this.last) await this.#show(0);
    while (this.playback === playback) {
      await this.#show(this.frame + 1, { animated: true });
      if (this.frame === this.last) return this.stop();
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_TURNS));
    }
  }

  stop() {
    this.playback = null;
    render(this.element, controls(this));
  }

  /**
   * Resolves once the board shows the frame.
   * @param {number} frame
   * @param {{fault?: Fault | null, animated?: boolean}} [how]
   */
  async #show(frame, { fault = null, animated = false } = {}) {
    this.frame = frame;
    this.fault = fault;
    render(this.element, controls(this));
    this.#caption.scrollTop = 0;
    const { queue, element } = this.#stageHost;
    queue.add(this.#scene(), animated ? this.story.frames[frame].events : []);
    await (animated ? queue.settled() : queue.hurry());
    ringControls(element, () => this.fault?.controls ?? []);
  }

  /** @returns {Scene} */
  #scene() {
    const { frames, result, review, seats } = this.story;
    const moment = this.fault?.moment;
    const faceUp = moment?.view ?? frames[this.frame].view;
    const view = this.isAsSeen ? review.asSeen?.(faceUp, this.player) : faceUp;
    return {
      version: this.frame,
      view,
      turn: view.turn,
      legal: [],
      guidance: { blocked: {}, risky: {} },
      seats,
      here: [],
      result: this.frame === this.last ? result : null,
      replay: true,
      moments: moment ? [moment, ...(moment.also ?? [])] : this.praises,
    };
  }
}
