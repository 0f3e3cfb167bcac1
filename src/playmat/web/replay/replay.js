// The board of a finished game with what lies under it: the timeline, or else one lesson.

import { readsAloud, say } from "../shell/device/voice.js";
import { ringControls } from "../shell/hints/review-module.js";
import { retell } from "../shell/stage/retell.js";
import { fill, html } from "../shell/ui/dom.js";
import { announce } from "../shell/ui/notes.js";
import { t } from "../shell/ui/texts.js";
import { lessonButtons, lessonCaption } from "./lesson-panel.js";
import { Timeline } from "./timeline.js";

/** @import { Lesson } from "./lessons.js" */
/** @import { Scene } from "../shell/types.js" */

/**
 * @typedef {object} ReplayParts
 * @property {import("../shell/protocol.js").Debrief} debrief
 * @property {import("../shell/types.js").GameModule} module
 * @property {import("../shell/types.js").ReviewModule} review
 * @property {import("../shell/types.js").Seat[]} seats
 * @property {import("./remarks.js").PlacedRemark[]} remarks
 * @property {import("./lessons.js").Lessons} lessons
 * @property {import("./retry.js").Retry} retry
 * @property {import("../shell/stage/stage-host.js").StageHost} stageHost
 * @property {() => void} onLessonsDone
 */

export class Replay {
  /** Whose review is open, and whose eyes the switch lends. */
  player = 0;
  #frame = 0;
  /** @type {Lesson | null} */
  #lesson = null;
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

  /** @param {ReplayParts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#timeline = new Timeline({
      last: parts.debrief.frames.length - 1,
      marks: parts.remarks.flatMap(({ frame }) => frame ?? []),
      onMove: (frame, isStep) => {
        this.#frame = frame;
        this.#lesson = null;
        return this.#draw(isStep);
      },
    });
    this.element = html(
      "section",
      { class: "debrief-controls", "aria-label": t("debrief.timeline") },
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

  /** @param {Lesson} lesson */
  showFault(lesson) {
    this.#timeline.stop();
    this.#lesson = lesson;
    this.#frame = lesson.moment.frame;
    this.#draw();
    this.#caption.focus();
    if (readsAloud()) say([lesson.text, lesson.better], { unasked: true });
  }

  /** @param {boolean} [isStep] One turn on, which is worth animating. */
  async #draw(isStep = false) {
    const { debrief, stageHost } = this.#parts;
    this.#drawControls();
    stageHost.queue.add(this.#scene(), isStep ? debrief.frames[this.#frame].events : []);
    await (isStep ? stageHost.queue.settled() : stageHost.queue.hurry());
    ringControls(stageHost.element, () => this.#lesson?.controls ?? []);
  }

  /** @returns {Scene} */
  #scene() {
    const { debrief, review, seats } = this.#parts;
    const { frames } = debrief;
    const moment = this.#lesson?.moment;
    let view = moment?.view ?? frames[this.#frame].view;
    if (this.#isAsSeen) view = review.asSeen?.(view, this.player);
    const findings = moment && [moment, ...(moment.also ?? [])];
    return {
      version: this.#frame,
      view,
      turn: view.turn,
      legal: [],
      advice: { blocked: {}, risky: {} },
      seats,
      here: [],
      result: this.#frame === frames.length - 1 ? debrief.result : null,
      lastRound: view.last_round ?? null,
      debrief: true,
      remarks: findings ?? this.#remarksHere().map((one) => one.remark),
    };
  }

  #remarksHere() {
    return this.#parts.remarks.filter(({ frame }) => frame === this.#frame);
  }

  #drawControls() {
    const { debrief, module, seats } = this.#parts;
    const player = seats[this.player];
    this.#switch.textContent = t("review.as-seen", { name: player.name });
    this.#switch.setAttribute("aria-checked", String(this.#isAsSeen));
    if (this.#lesson) {
      fill(this.#caption, lessonCaption(this.#lesson, debrief.game, player));
      fill(this.#buttons, this.#buttonsFor(this.#lesson));
    } else {
      const { events } = debrief.frames[this.#frame];
      fill(
        this.#caption,
        this.#remarksHere().map(({ text }) => html("strong", {}, `${text} `)),
        retell(module, events, seats, debrief.setup) || t("debrief.beginning"),
      );
      // Putting it back in would take the slider from under the finger.
      if (!this.#timeline.element.parentElement) fill(this.#buttons, this.#timeline.element);
    }
    this.#caption.scrollTop = 0;
  }

  /** @param {Lesson} lesson */
  #buttonsFor(lesson) {
    const { lessons, retry, onLessonsDone } = this.#parts;
    const next = lessons.after(lesson);
    return lessonButtons({
      retry: retry.isOpenTo(lesson.seat) ? () => retry.from(lesson.seat, lesson.moment.at) : null,
      next: next ? () => this.showFault(next) : null,
      finish: () => {
        this.#timeline.jumpTo(this.#frame);
        this.#timeline.focus();
        onLessonsDone();
      },
    });
  }
}
