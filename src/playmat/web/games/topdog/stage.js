// Puts the stage together: the board with its overlay, the homes, and the Warden's panel.

import { decisionOf } from "../../shell/stage/drafts.js";
import { fill, html } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { t } from "../../shell/ui/texts.js";
import { Animator } from "./animation/animator.js";
import { Effects } from "./animation/effects.js";
import { Moods } from "./animation/moods.js";
import { Board } from "./board/board.js";
import { Decisions } from "./decisions/decisions.js";
import { OverlayHost } from "./decisions/overlay-host.js";
import { Homes } from "./homes/homes.js";
import { LastAnswer } from "./questions/answer.js";
import { Speech, Warden } from "./warden.js";
import { captionsOf, isPlainToSee } from "./words/captions.js";
import { News } from "./words/news.js";

/** @import { Scene, Table, View } from "./types.js" */

/** @typedef {import("../../shell/types.js").Stage<View>} Stage */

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
  const speech = new Speech();
  const effects = new Effects(board.pieces.dogs);
  const moods = new Moods(board.pieces.dogs, homes.buttons);
  const news = new News(table);
  const lastAnswer = new LastAnswer();
  const lastRound = html("p", { class: "td-last-round" });
  const overlay = new OverlayHost((isOpen) => {
    board.element.inert = isOpen;
    element.toggleAttribute("data-overlay", isOpen);
  });
  const decisions = new Decisions({ root, table, overlay, speech }, first);
  const animator = new Animator({ table, board, homes, warden, effects, overlay }, first);
  let shownDecision = "";

  const notices = html("div", { class: "td-notices" }, lastRound, warden.stock, lastAnswer.element);
  const field = html(
    "div",
    { class: "td-field" },
    board.element,
    effects.spotlight,
    overlay.element,
  );
  const panel = html(
    "section",
    { class: "td-panel", "aria-label": t("topdog.panel") },
    html("div", { class: "td-talk" }, warden.portrait, speech.element, board.zoom),
    decisions.buttons,
  );
  const mainArea = html("div", { class: "td-main-area" }, notices, field);
  fill(root, mainArea, homes.element, panel, effects.air);
  fill(element, root);

  return {
    show(scene) {
      const { view, here, result, replay } = scene;
      const decision = decisionOf(scene);
      const isNew = decision !== shownDecision;
      shownDecision = decision;
      root.toggleAttribute("data-watching", replay || !here.length);
      root.toggleAttribute("data-over", result !== null);
      if (replay || result) lastAnswer.clear();
      fill(lastRound, !result && lastRoundNotice(view));
      animator.reset(scene);
      homes.show(scene);
      moods.show(scene);
      news.show(scene);
      warden.show(view);
      decisions.show(scene, isNew);
      board.show(scene, isNew);
    },

    notice(event, next) {
      moods.notice(event);
      news.notice(event, next);
      lastAnswer.notice(event, next.seats);
    },

    async animate(event, next) {
      for (const caption of captionsOf(event, next, table.setup)) {
        await speech.narrate(caption, !isPlainToSee(event, next.seats));
      }
      await animator.animate(event, next.view);
      effects.uncoverDog();
    },

    destroy() {
      board.destroy();
      speech.destroy();
      decisions.destroy();
      overlay.show(null);
      root.remove();
    },
  };
}

/** @param {View} view */
function lastRoundNotice({ round, last_round: last }) {
  if (!last) return null;
  return [icon("clock"), t(round < last ? "topdog.last-round.next" : "topdog.last-round.now")];
}
