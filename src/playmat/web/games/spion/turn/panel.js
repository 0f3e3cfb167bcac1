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
  #sentence = html("p", { class: "spion-sentence" });
  #lastRound = html("p", { class: "spion-last-round" });
  #exhibit = html("div", { class: "spion-exhibit" });
  #row = html("div", { class: "spion-actions" });
  #corner = html("div", { class: "spion-corner" });
  #secret = html("p", { class: "visually-hidden", role: "status" });
  /** Buttons outlast a redraw, or one in the middle of a tap would lose it. @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {Action[]} */
  #actions = [];

  element = html(
    "div",
    { class: "spion-panel" },
    this.#lastRound,
    this.#sentence,
    this.#exhibit,
    this.#row,
    this.#corner,
    this.#secret,
  );

  /** @param {() => void} onExhibit A child may take the picture of a card for the card. */
  constructor(onExhibit) {
    this.#exhibit.addEventListener("click", onExhibit);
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
    fill(this.#lastRound, isCalled && [icon("clock"), t(`spion.last-round.${deadline}`)]);
    this.#sentence.textContent = sentence;
    fill(this.#exhibit, exhibit);
    if (this.#secret.textContent !== secret) this.#secret.textContent = secret;

    this.#actions = aside ? [...actions, aside] : actions;
    this.#offer(this.#row, actions);
    this.#offer(this.#corner, aside ? [aside] : []);
  }

  /** @param {HTMLElement} place @param {Action[]} actions */
  #offer(place, actions) {
    const buttons = actions.map((action) => this.#button(action));
    const isSame = buttons.every((button, index) => button === place.children[index]);
    if (!isSame || buttons.length !== place.children.length) fill(place, buttons);
  }

  /** @param {Action} action */
  #button({ key, line, label, picture, primary, nudged, pictureOnly, blocked }) {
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
      "data-nudged": nudged,
      "aria-disabled": blocked || null,
      "aria-label": pictureOnly ? label : null,
      title: pictureOnly ? label : null,
    });
    fill(button, picture, !pictureOnly && label);
    return button;
  }
}
