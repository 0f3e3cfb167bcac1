// Puts the stage together: the board with its overlay, the homes, and the Warden's panel.

import { fill, html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { Animator } from "./animator.js";
import { Board } from "./board/board.js";
import { coachEvent, coachScene } from "./coach.js";
import { Decisions } from "./decisions/decisions.js";
import { rightAnswer, verdictOn } from "./decisions/question.js";
import { OverlayHost } from "./decisions/overlay.js";
import { Effects } from "./effects.js";
import { Homes } from "./homes.js";
import { Warden } from "./warden.js";
import { describe, headline } from "./words.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").Table} Table */
/** @typedef {import("../../shell/types.js").Stage<import("./types.js").View>} Stage */

/**
 * @param {HTMLElement} element
 * @param {Table} table
 * @returns {Stage}
 */
export function mount(element, table) {
  /** @type {Stage | null} The seats come with the first scene. */
  let stage = null;
  return {
    show: (scene) => (stage ??= build(element, table, scene)).show(scene),
    notice: (event, next) => stage?.notice?.(event, next),
    animate: async (event, next) => stage?.animate(event, next),
    destroy: () => stage?.destroy(),
  };
}

/**
 * @param {HTMLElement} element
 * @param {Table} table
 * @param {Scene} first
 * @returns {Stage}
 */
function build(element, table, first) {
  const root = html("div", { class: "td", "data-players": first.seats.length });
  const board = new Board(table, first.seats);
  const homes = new Homes(table.setup, first);
  const warden = new Warden(first.view);
  const effects = new Effects();
  const tips = html("div", { class: "td-tips", "data-tips": true });
  const overlay = new OverlayHost((isOpen) => {
    board.element.inert = isOpen;
    element.toggleAttribute("data-overlay", isOpen);
    const place = isOpen ? panel : field;
    if (tips.parentElement !== place) place.append(tips);
  });
  const decisions = new Decisions(root, table, overlay, first);
  const animator = new Animator({ table, board, homes, warden, effects, overlay }, first);
  // The right answer stays up for slow readers, until the next dog but one rolls.
  const answer = html("p", { class: "td-last-answer", hidden: true });
  let rollsSinceAnswer = 0;
  let shown = "";

  const field = html("div", { class: "td-field" }, [
    board.element,
    answer,
    effects.spotlight,
    overlay.element,
    tips,
  ]);
  const panel = html(
    "section",
    { class: "td-panel", "aria-label": t("topdog.panel") },
    html("div", { class: "td-talk" }, warden.portrait, decisions.prompt, board.zoom),
    decisions.buttons,
  );
  fill(root, field, homes.element, warden.stall, panel, effects.air);
  fill(element, root);

  return {
    show(scene) {
      // A stand-in can take a decision over, or give it back, under the same version.
      const decision = [scene.version, scene.debrief, scene.legal.length].join();
      const isNew = decision !== shown;
      shown = decision;
      root.toggleAttribute("data-watching", scene.debrief || !scene.here.length);
      root.toggleAttribute("data-deciding", scene.legal.length > 0);
      root.toggleAttribute("data-over", scene.result !== null);
      if (scene.debrief || scene.result) answer.hidden = true;
      animator.reset(scene);
      homes.show(scene);
      warden.show(scene.view);
      decisions.show(scene, isNew);
      board.show(scene, isNew);
      coachScene(table, scene);
    },

    notice(event) {
      if (event.type === "die" && ++rollsSinceAnswer > 1) answer.hidden = true;
      if (event.type !== "answer") return;
      answer.textContent = rightAnswer(event);
      answer.hidden = false;
      rollsSinceAnswer = 0;
    },

    async animate(event, next) {
      const caption = captionOf(event, next);
      if (caption) decisions.say(caption);
      coachEvent(table, event, next);
      await animator.animate(event);
    },

    destroy() {
      board.destroy();
      decisions.destroy();
      overlay.show(null);
      root.remove();
    },
  };
}

/**
 * What the Warden says while an event is acted out. A question's words are on the overlay.
 * @param {import("./types.js").GameEvent} event
 * @param {Scene} next
 */
function captionOf(event, { seats }) {
  switch (event.type) {
    case "setup":
      return t("topdog.opening");
    case "question":
      return null;
    case "answer":
      return verdictOn(event, seats);
    case "end":
      return headline(event.winners, seats);
    default:
      return describe(event, seats);
  }
}
