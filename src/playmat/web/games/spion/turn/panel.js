// The note beside the board: one sentence on what to do, a picture of it, and the buttons.

import { fill, html, setAttributes } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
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
 * @property {boolean} [pictureOnly]
 * @property {boolean} [blocked] It still runs, to say why.
 */

/**
 * Where a turn stands, as this device shows it.
 * @typedef {object} Step
 * @property {string} sentence
 * @property {Child} [exhibit]
 * @property {Action[]} [actions]
 * @property {Record<string, {line: string, run: () => unknown}>} [taps] What a tap does, by space.
 * @property {number} [winner] The first of the seats that the sentence names as winners.
 * @property {string} [secret] For screen readers. It leaves the page with the step.
 */

export class Panel {
  #sentence = html("p", { class: "spion-sentence" });
  #lastRound = html("p", { class: "spion-last-round" });
  #exhibit = html("div", { class: "spion-exhibit" });
  #row = html("div", { class: "spion-actions" });
  #secret = html("p", { class: "visually-hidden", role: "status" });
  /** Buttons outlast a redraw, or one in the middle of a tap would lose it. @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {Action[]} */
  #actions = [];

  element = html(
    "div",
    { class: "spion-panel" },
    this.#lastRound,
    // The tips come first, so that the style sheet can make the sentence smaller beside one.
    html("div", { class: "spion-tips", "data-tips": true }),
    this.#sentence,
    this.#exhibit,
    this.#row,
    this.#secret,
  );

  /** @param {Step} step @param {import("../types.js").View} view @param {boolean} isMine */
  draw({ sentence, exhibit, actions = [], secret = "", winner }, view, isMine) {
    const { colour } = view.players[winner ?? view.turn ?? 0];
    setAttributes(this.element, {
      style: tint(colour),
      "data-mine": isMine,
      "data-open": Object.keys(view.faces).length > 0,
      "data-result": winner !== undefined,
    });
    const deadline = view.round === view.last_round ? "now" : "next";
    const isCalled = Boolean(view.last_round) && view.phase !== "over";
    fill(this.#lastRound, isCalled && [icon("clock"), t(`spion.last-round.${deadline}`)]);
    this.#sentence.textContent = sentence;
    fill(this.#exhibit, exhibit);
    if (this.#secret.textContent !== secret) this.#secret.textContent = secret;

    const buttons = actions.map((action) => this.#button(action));
    const keys = (/** @type {Action[]} */ list) => list.map(({ key }) => key).join();
    if (keys(actions) !== keys(this.#actions)) fill(this.#row, buttons);
    this.#actions = actions;
  }

  /** @param {Action} action */
  #button({ key, line, label, picture, primary, pictureOnly, blocked }) {
    let button = this.#buttons.get(key);
    if (!button) {
      const onclick = () => this.#actions.find((action) => action.key === key)?.run();
      button = html("button", { "data-key": key, onclick });
      this.#buttons.set(key, button);
    }
    setAttributes(button, {
      class: primary ? "button primary" : "button",
      "data-line": line,
      "data-primary": primary,
      "aria-disabled": blocked || null,
      "aria-label": pictureOnly ? label : null,
      title: pictureOnly ? label : null,
    });
    fill(button, picture, !pictureOnly && label);
    return button;
  }
}
