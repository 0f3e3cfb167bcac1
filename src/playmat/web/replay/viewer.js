// The board of a finished game with what lies under it: the timeline, or else one fault.

import { readsAloud, say } from "../shell/device/voice.js";
import { ringControls } from "../shell/hints/review-module.js";
import { retell } from "../shell/stage/retell.js";
import { fill, html } from "../shell/ui/dom.js";
import { announce } from "../shell/ui/notes.js";
import { t } from "../shell/ui/texts.js";
import { faultButtons, faultCaption } from "./fault-panel.js";
import { Timeline } from "./timeline.js";

/** @import { Fault } from "./faults.js" */
/** @import { Scene } from "../shell/types.js" */

/**
 * @typedef {object} ViewerParts
 * @property {import("../shell/protocol.js").Replay} replay
 * @property {import("../shell/types.js").GameModule} module
 * @property {import("../shell/types.js").ReviewModule} review
 * @property {import("../shell/types.js").Seat[]} seats
 * @property {import("./praises.js").PlacedPraise[]} praises
 * @property {import("./faults.js").Faults} faults
 * @property {import("./retry.js").Retry} retry
 * @property {import("../shell/stage/stage-host.js").StageHost} stageHost
 * @property {() => void} onFaultsDone
 */

export class Viewer {
  /** Whose review is open, and whose eyes the switch lends. */
  player = 0;
  #frame = 0;
  /** @type {Fault | null} */
  #fault = null;
  #isAsSeen = false;
  #caption = html("p", { class: "caption", tabindex: 0, translate: "no" });
  #switch = html("button", {
    class: "as-seen",
    role: "switch",
    "data-key": "as-seen",
    onclick: () => {
      this.#isAsSeen = !this.#isAsSeen;
      this.#draw();
    },
  });
  #buttons = html("div", {});
  #parts;
  #timeline;

  /** @param {ViewerParts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#timeline = new Timeline({
      last: parts.replay.frames.length - 1,
      marks: parts.praises.flatMap(({ frame }) => frame ?? []),
      onMove: (frame, isStep) => {
        this.#frame = frame;
        this.#fault = null;
        return this.#draw(isStep);
      },
    });
    this.element = html(
      "section",
      { class: "replay-controls", "aria-label": t("replay.timeline") },
      html("div", { class: "caption-row" }, this.#caption, parts.review.asSeen && this.#switch),
      this.#buttons,
    );
  }

  /** @param {number} player */
  open(player) {
    this.player = player;
    this.#parts.stageHost.open(this.#scene());
    this.#drawControls();
    this.#timeline.focus();
  }

  stop() {
    this.#timeline.stop();
  }

  /** @param {number} frame */
  jumpTo(frame) {
    this.#timeline.jumpTo(frame);
    announce(this.#caption.innerText);
  }

  /** @param {number} player */
  choose(player) {
    this.player = player;
    this.#timeline.jumpTo(this.#frame);
  }

  /** @param {Fault} fault */
  showFault(fault) {
    this.#timeline.stop();
    this.#fault = fault;
    this.#frame = fault.moment.frame;
    this.#draw();
    this.#caption.focus();
    if (readsAloud()) say([fault.text, fault.better], { unasked: true });
  }

  /** @param {boolean} [isStep] One turn on, which is worth animating. */
  async #draw(isStep = false) {
    const { replay, stageHost } = this.#parts;
    this.#drawControls();
    stageHost.queue.add(this.#scene(), isStep ? replay.frames[this.#frame].events : []);
    await (isStep ? stageHost.queue.settled() : stageHost.queue.hurry());
    ringControls(stageHost.element, () => this.#fault?.controls ?? []);
  }

  /** @returns {Scene} */
  #scene() {
    const { replay, review, seats } = this.#parts;
    const { frames } = replay;
    const moment = this.#fault?.moment;
    let view = moment?.view ?? frames[this.#frame].view;
    if (this.#isAsSeen) view = review.asSeen?.(view, this.player);
    const findings = moment && [moment, ...(moment.also ?? [])];
    return {
      version: this.#frame,
      view,
      turn: view.turn,
      legal: [],
      guidance: { blocked: {}, risky: {} },
      seats,
      here: [],
      result: this.#frame === frames.length - 1 ? replay.result : null,
      lastRound: view.last_round ?? null,
      replay: true,
      moments: findings ?? this.#praisesHere().map((one) => one.praise),
    };
  }

  #praisesHere() {
    return this.#parts.praises.filter(({ frame }) => frame === this.#frame);
  }

  #drawControls() {
    const { replay, module, seats } = this.#parts;
    const player = seats[this.player];
    this.#switch.textContent = t("review.as-seen", { name: player.name });
    this.#switch.setAttribute("aria-checked", String(this.#isAsSeen));
    if (this.#fault) {
      fill(this.#caption, faultCaption(this.#fault, replay.game, player));
      fill(this.#buttons, this.#buttonsFor(this.#fault));
    } else {
      const { events } = replay.frames[this.#frame];
      fill(
        this.#caption,
        this.#praisesHere().map(({ text }) => html("strong", {}, `${text} `)),
        retell(module, events, seats, replay.setup) || t("replay.beginning"),
      );
      // Putting it back in would take the slider from under the finger.
      if (!this.#timeline.element.parentElement) fill(this.#buttons, this.#timeline.element);
    }
    this.#caption.scrollTop = 0;
  }

  /** @param {Fault} fault */
  #buttonsFor(fault) {
    const { faults, retry, onFaultsDone } = this.#parts;
    const next = faults.after(fault);
    return faultButtons({
      retry: retry.isOpenTo(fault.seat) ? () => retry.from(fault.seat, fault.moment.at) : null,
      next: next ? () => this.showFault(next) : null,
      finish: () => {
        this.#timeline.jumpTo(this.#frame);
        this.#timeline.focus();
        onFaultsDone();
      },
    });
  }
}
