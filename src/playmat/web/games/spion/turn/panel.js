// The note beside the board: one sentence on what to do, a picture of it, and the buttons.

import { html, setAttributes } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { render } from "../../../shell/ui/render.js";
import { t } from "../../../shell/ui/texts.js";
import { tint } from "../art/pictures.js";

/** @import { Child } from "../../../shell/ui/dom.js" */

/**
 * @typedef {object} Action
 * @property {string} key
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [line] What a hint calls it, if not by its key.
 * @property {Element} [picture]
 * @property {boolean} [primary]
 * @property {boolean} [nudged] It is pointed out, though it may not be the best move.
 * @property {boolean} [pictureOnly]
 * @property {boolean} [blocked] It still runs, to say why.
 */

/**
 * Where a turn stands, as this device shows it.
 * @typedef {object} Step
 * @property {string} sentence
 * @property {import("../../../shell/types.js").Speech} [speech] What the voice says in its place.
 * @property {Child} [exhibit]
 * @property {Action[]} [actions]
 * @property {Action} [aside] It is kept away from the others, where no finger slips onto it.
 * @property {Record<string, {line: string, run: () => unknown}>} [taps] What a tap does, by space.
 * @property {number} [winner] The first of the seats that the sentence names as winners.
 * @property {string} [secret] For screen readers. It leaves the page with the step.
 */

export class Panel {
  element = html("div", { class: "spion-panel" });
  #onExhibit;

  /** @param {() => void} onExhibit A child may take the picture of a card for the card. */
  constructor(onExhibit) {
    this.#onExhibit = onExhibit;
  }

  /** @param {Step} step @param {import("../types.js").View} view @param {boolean} isMine */
  draw({ sentence, exhibit, actions = [], aside, secret = "", winner }, view, isMine) {
    const { colour } = view.players[winner ?? view.turn ?? 0];
    setAttributes(this.element, {
      style: tint(colour),
      "data-mine": isMine,
      "data-aside": aside !== undefined,
      "data-result": winner !== undefined,
    });
    const deadline = view.round === view.last_round ? "now" : "next";
    const isCalled = Boolean(view.last_round) && view.phase !== "over";
    const lastRound = isCalled && [icon("clock"), t(`spion.last-round.${deadline}`)];
    render(
      this.element,
      html("p", { class: "spion-last-round" }, lastRound),
      html("p", { class: "spion-sentence" }, sentence),
      html("div", { class: "spion-exhibit", onclick: this.#onExhibit }, exhibit),
      html("div", { class: "spion-actions" }, actions.map(actionButton)),
      html("div", { class: "spion-corner" }, aside && actionButton(aside)),
      html("p", { class: "visually-hidden", role: "status" }, secret),
    );
  }
}

/** @param {Action} action */
function actionButton({ key, line, label, run, picture, primary, nudged, pictureOnly, blocked }) {
  const attributes = {
    class: primary ? "button primary" : "button",
    "data-key": key,
    "data-line": line,
    "data-primary": primary,
    "data-nudged": nudged,
    "aria-disabled": blocked || null,
    "aria-label": pictureOnly ? label : null,
    title: pictureOnly ? label : null,
    onclick: () => run(),
  };
  return html("button", attributes, picture, !pictureOnly && label);
}
