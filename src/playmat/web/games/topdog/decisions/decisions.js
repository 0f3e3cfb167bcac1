// Shows the decision that is due, and sends what the player picks. It keeps what has been opened or
// drafted on this device for as long as the game doesn't move on.

import { fill, html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { Ending } from "../ending.js";
import { Draft } from "./draft.js";
import { menuOverlay } from "./menus.js";
import { composeOverlay, offerInWords, replyOverlay } from "./offer.js";
import { pickOverlay } from "./picks.js";
import { questionOverlay, readOut, speaksQuestions } from "./question.js";
import { sentence, turnButtons } from "./turn.js";

/** @typedef {import("../types.js").Scene} Scene */
/** @typedef {import("./controls.js").Desk} Desk */

const PROMPT_SIZES = [1, 0.88, 0.78, 0.7, 0.62];

export class Decisions {
  prompt = html("p", { class: "td-prompt" });
  buttons = html("div", { class: "td-buttons" });
  /** @type {string | null} */
  #menu = null;
  /** @type {Draft | null} */
  #draft = null;
  #observer = new ResizeObserver(() => this.#fitPrompt());
  #root;
  #table;
  #overlay;
  #ending;
  #scene;

  /**
   * @param {HTMLElement} root
   * @param {import("../types.js").Table} table
   * @param {import("./overlay.js").OverlayHost} overlay
   * @param {Scene} scene
   */
  constructor(root, table, overlay, scene) {
    this.#root = root;
    this.#table = table;
    this.#overlay = overlay;
    this.#scene = scene;
    this.#ending = new Ending(root, () => this.#open(null));
    this.#observer.observe(this.prompt);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isNew Whether it is another decision than before.
   */
  show(scene, isNew) {
    this.#scene = scene;
    if (isNew) {
      this.#menu = scene.result && !scene.debrief ? "scores" : null;
      this.#draft = scene.view.phase === "offer" && scene.legal.length ? this.#newDraft() : null;
    }
    this.#draw();
    this.#table.prompt(sentence(this.#desk()));
    const { question } = scene.view;
    if (isNew && question && speaksQuestions(this.#desk())) readOut(this.#table, question, false);
  }

  /** @param {string} text */
  say(text) {
    this.prompt.textContent = text;
    this.#fitPrompt();
  }

  destroy() {
    this.#observer.disconnect();
    this.#ending.show(null);
  }

  /** A long name makes the sentence smaller, and never the board. */
  #fitPrompt() {
    for (const size of PROMPT_SIZES) {
      this.prompt.style.setProperty("--fit", String(size));
      if (this.prompt.scrollHeight <= this.prompt.clientHeight) return;
    }
  }

  /** @returns {Desk} */
  #desk() {
    return {
      scene: this.#scene,
      table: this.#table,
      play: (line) => this.#play(line),
      open: (menu) => this.#open(menu),
      compose: (line) => {
        this.#draft ??= this.#newDraft();
        this.#draft.add(line);
      },
    };
  }

  #draw() {
    const desk = this.#desk();
    const overlay = this.#overlayFor(desk);
    fill(this.buttons, turnButtons(desk, overlay !== null || this.#menu !== null));
    this.say(sentence(desk));
    this.#overlay.show(overlay);
    this.#ending.show(this.#menu === "scores" ? this.#scene : null);
  }

  /** @param {Desk} desk */
  #overlayFor(desk) {
    const { view, legal, result, debrief } = desk.scene;
    if (result || debrief) return null;
    const drafted = this.#draft?.scene.view.offer;
    if (this.#draft && drafted) return composeOverlay(desk, this.#draft, drafted);
    if (view.question) return questionOverlay(desk, view.question);
    if (view.offer && view.phase === "reply") return replyOverlay(desk, view.offer);
    if (this.#menu) return menuOverlay(desk, this.#menu);
    return legal.length ? pickOverlay(desk) : null;
  }

  /** @param {string | null} menu */
  #open(menu) {
    const left = this.#menu;
    this.#menu = menu;
    this.#draft = null;
    this.#draw();
    // Going back leads to the button that was used to come here.
    this.#focus(menu ? `menu-${left}` : left);
  }

  #newDraft() {
    const draft = new Draft(this.#table, this.#scene, () => {
      if (draft !== this.#draft) return;
      const focused = document.activeElement?.getAttribute("data-key");
      const firstStep = draft.scene.legal[0];
      this.#draw();
      this.#focus(focused, firstStep);
      if (draft.scene.view.offer) this.#table.announce(offerInWords(draft.scene.view.offer));
    });
    return draft;
  }

  /** @param {(string | null | undefined)[]} keys The first that exists, or else the obvious one. */
  #focus(...keys) {
    const stage = this.#root.parentElement ?? this.#root;
    const selectors = [...keys.map((key) => `[data-key="${key}"]`), "[data-primary]"];
    const found = selectors.map((selector) => stage.querySelector(selector)).find(Boolean);
    if (found instanceof HTMLElement) found.focus();
  }

  /** @param {string} line */
  async #play(line) {
    const { version, advice } = this.#scene;
    const risk = advice.risky[line] && `topdog.risky.${advice.risky[line]}`;
    if (risk) {
      const question = { title: t(risk), text: t(`${risk}.text`), yes: t(`${risk}.yes`) };
      // Another tab may have moved while the question was open.
      if (!(await this.#table.confirm(question)) || version !== this.#scene.version) return;
    }
    await this.#table.send([line]);
  }
}
