// Shows the decision that is due, and sends what the player picks. It keeps what has been opened or
// drafted on this device for as long as the game doesn't move on.

import { reload, reloadByItself } from "../../../shell/reload.js";
import { decisionOf } from "../../../shell/stage/drafts.js";
import { fill, html } from "../../../shell/ui/dom.js";
import { hasBeenUsed } from "../../../shell/ui/focus.js";
import { toast } from "../../../shell/ui/notes.js";
import { t } from "../../../shell/ui/texts.js";
import { Ending } from "../ending/ending.js";
import { spokenPrompt } from "../words/prompts.js";
import { highlightedIn } from "./controls.js";
import { loadOverlays, overlays } from "./overlay-host.js";
import { riskPicture, sentence, turnButtons } from "./turn.js";

/** @import { Scene, Table } from "../types.js" */
/** @import { Context } from "./controls.js" */

export class Decisions {
  buttons = html("div", { class: "td-buttons" });
  /** @type {string | null} */
  #menu = null;
  /** @type {import("./offer.js").Draft | null} */
  #draft = null;
  #root;
  #table;
  #overlay;
  #speech;
  #ending;
  #scene;

  /**
   * @param {object} parts
   * @param {HTMLElement} parts.root
   * @param {Table} parts.table
   * @param {import("./overlay-host.js").OverlayHost} parts.overlay
   * @param {import("../warden.js").Speech} parts.speech
   * @param {Scene} scene
   */
  constructor({ root, table, overlay, speech }, scene) {
    this.#root = root;
    this.#table = table;
    this.#overlay = overlay;
    this.#speech = speech;
    this.#scene = scene;
    const close = () => this.#open(null);
    this.#ending = new Ending(root, table.setup, close, () => {
      // Left open, it would fail and ask again with every redraw.
      close();
      this.#reload();
    });
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isNew Whether it is another decision than before.
   */
  show(scene, isNew) {
    this.#scene = scene;
    if (isNew) {
      this.#menu = scene.result && !scene.replay ? "scores" : null;
      this.#draft = null;
    }
    this.#draw();
    if (!isNew) return;
    if (overlays) this.#begin();
    else if (needsOverlays(scene)) this.#beginOnceLoaded();
  }

  destroy() {
    this.#ending.show(null);
  }

  /** Takes up an offer that was begun earlier. */
  #begin() {
    const { view, legal } = this.#scene;
    const kept = this.#table.keptDraft();
    if (kept.length || (view.phase === "offer" && legal.length)) this.#context().compose(...kept);
  }

  async #beginOnceLoaded() {
    const decision = decisionOf(this.#scene);
    try {
      await loadOverlays();
    } catch {
      return this.#reload();
    }
    if (!this.#root.isConnected || decision !== decisionOf(this.#scene)) return;
    this.#draw();
    this.#begin();
    if (hasBeenUsed()) this.#focus();
  }

  async #reload() {
    if (reloadByItself(() => this.#root.isConnected)) return toast(t("screen.failed"));
    const question = { title: t("screen.failed"), yes: t("common.try-again") };
    if (await this.#table.confirm(question)) reload();
  }

  /** @returns {Context} */
  #context() {
    return {
      scene: this.#scene,
      table: this.#table,
      highlighted: highlightedIn(this.#scene, this.#menu),
      play: (line) => this.#play(line),
      open: (menu) => this.#open(menu),
      compose: (...lines) => {
        this.#draft ??= this.#newDraft();
        this.#draft.add(...lines);
      },
    };
  }

  #draw() {
    const context = this.#context();
    const overlay = overlays?.overlayFor(context, this.#menu, this.#draft) ?? null;
    const isReady = overlays !== null || !needsOverlays(this.#scene);
    this.#root.toggleAttribute("data-deciding", isReady && this.#scene.legal.length > 0);
    fill(this.buttons, turnButtons(context, overlay !== null || this.#menu !== null));
    this.#speech.say(sentence(context));
    this.#overlay.show(overlay);
    const holder = overlay ? this.#overlay.element : this.buttons;
    this.#table.prompt(sentence(context), isReady ? spokenPrompt(context, overlay, holder) : []);
    this.#ending.show(this.#menu === "scores" ? this.#scene : null);
  }

  /** @param {string | null} menu */
  #open(menu) {
    const left = this.#menu;
    this.#menu = menu;
    this.#draft = null;
    this.#table.keepDraft([]);
    this.#draw();
    // Going back leads to the button that was used to come here.
    this.#focus(menu ? `menu-${left}` : left);
  }

  #newDraft() {
    // An offer begins on an overlay, so those are loaded.
    const { Draft, offerInWords } = /** @type {NonNullable<typeof overlays>} */ (overlays);
    const draft = new Draft(this.#table, this.#scene, () => {
      if (draft !== this.#draft) return;
      this.#table.keepDraft(draft.lines);
      const focused = document.activeElement?.getAttribute("data-key");
      const firstStep = draft.scene.legal[0];
      this.#draw();
      this.#focus(focused, firstStep);
      const { offer } = draft.scene.view;
      if (offer) this.#table.announce(offerInWords(offer));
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
    const { guidance } = this.#scene;
    const decision = decisionOf(this.#scene);
    const risk = guidance.risky[line] && `topdog.risky.${guidance.risky[line]}`;
    if (risk) {
      const words = { title: t(risk), text: t(`${risk}.text`), yes: t(`${risk}.yes`) };
      const question = { ...words, picture: riskPicture(guidance.risky[line], this.#scene) };
      // Another tab may have moved while the question was open.
      if (!(await this.#table.confirm(question)) || decision !== decisionOf(this.#scene)) return;
    }
    await this.#table.send([line]);
  }
}

/** @param {Scene} scene */
function needsOverlays({ view, legal }) {
  return Boolean(view.question || view.offer) || legal.some((line) => line !== "roll");
}
