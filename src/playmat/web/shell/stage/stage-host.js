// A game's stage with all that surrounds it: its queue, bubbles, voice and keyboard focus.

import { confirm } from "../ui/dialogs.js";
import { html } from "../ui/dom.js";
import { findByKey, hasBeenUsed, keyOf } from "../ui/focus.js";
import { prefersStillness } from "../ui/motion.js";
import { announce, bubble, readingTime } from "../ui/notes.js";
import { t } from "../ui/texts.js";
import { playSound } from "../device/sounds.js";
import { keepDraft, keptDraft } from "./drafts.js";
import { Narrator } from "./narrator.js";
import { Queue } from "./queue.js";
import { TapGuard } from "./taps.js";

/** @import { GameEvent, GameModule, Scene, Stage, Table } from "../types.js" */

/**
 * What differs between a live table and a replay.
 * @typedef {object} StageOptions
 * @property {string} game
 * @property {GameModule} module
 * @property {unknown} setup
 * @property {Table["send"]} send
 * @property {Table["preview"]} preview
 * @property {() => boolean} isHost Whether this device plays all sounds, unless it was told otherwise.
 * @property {() => import("./narrator.js").Tv} [tv]
 * @property {() => boolean} isUnpaced Whether the bots leave no time to follow them.
 * @property {(sentence: string) => void} [onTold]
 * @property {(scene: Scene) => void} [onShown]
 */

/** A stage sets this attribute on the body for as long as it is building up to the winner. */
export const COUNTING = "data-counting";

export class StageHost {
  #stageElement = html("div", { class: "stage", tabindex: -1 });
  #notes = html("div", { class: "notes" });
  element = html("div", { class: "stage-host" }, this.#stageElement, this.#notes);

  /** @type {Scene | null} */
  scene = null;
  queue = new Queue({
    tell: (event, next) => this.#tell(event, next),
    animate: (event, next) => this.#animate(event, next),
    show: (scene) => this.#show(scene),
  });
  narrator = new Narrator(
    () => /** @type {Scene} */ (this.scene),
    () => this.#options.tv?.() ?? null,
  );

  #options;
  /** @type {Stage | undefined} */
  #stage;
  #taps = new TapGuard(this.#stageElement, this.queue);
  #focusWatcher = new MutationObserver(() => {
    if (document.activeElement === document.body) this.#restoreFocus();
  });
  #listeners = new AbortController();
  #prompt = "";
  /** @type {string | undefined} */
  #focusedKey;
  /** @type {HTMLElement | undefined} */
  #explanation;

  /** @param {StageOptions} options */
  constructor(options) {
    this.#options = options;
  }

  /**
   * Mounts the stage, which must be on the page by now so that it can measure itself.
   * @param {Scene} scene
   * @param {GameEvent[]} [opening] What led to it, and is played first.
   */
  open(scene, opening = []) {
    const { game, module } = this.#options;
    document.body.dataset.game = game;
    const { signal } = this.#listeners;
    this.#stageElement.addEventListener("focusin", ({ target }) => {
      this.#focusedKey = keyOf(target) ?? this.#focusedKey;
    });
    const hideExplanation = () => this.#explanation?.remove();
    this.element.addEventListener("click", hideExplanation, { capture: true });
    const onKey = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "Escape") hideExplanation();
    };
    document.addEventListener("keydown", onKey, { signal });
    // A hidden page runs no animations, so one that has begun would hold up the queue.
    const onHidden = () => document.hidden && this.queue.hurry();
    document.addEventListener("visibilitychange", onHidden, { signal });

    this.#focusWatcher.observe(this.#stageElement, { childList: true, subtree: true });

    this.scene = scene;
    this.#stage = module.mount(this.#stageElement, this.#table());
    if (opening.length > 0) this.queue.add(scene, opening);
    this.#show(scene, opening.length > 0);
  }

  close() {
    this.#listeners.abort();
    this.#focusWatcher.disconnect();
    this.queue.stop();
    this.#stage?.destroy();
    this.narrator.close();
    delete document.body.dataset.game;
  }

  /**
   * A seat has one bubble at a time, so that nobody can bury the board in phrases.
   * @param {number} seat
   * @param {string} text
   * @param {Element} picture
   */
  showPhrase(seat, text, picture) {
    this.#notes.querySelector(`.phrase-${seat}`)?.remove();
    this.#say(`phrase phrase-${seat}`, text, picture);
    this.narrator.tell(text);
  }

  /** @type {Table["explain"]} */
  explain(text, picture, speech = text) {
    this.#explanation?.remove();
    this.narrator.answer(speech);
    this.#explanation = this.#say("explanation", text, picture);
  }

  /**
   * Shows a bubble for as long as it takes to read.
   * @param {string} kind
   * @param {string} text
   * @param {Element} [picture]
   */
  #say(kind, text, picture) {
    const element = bubble(kind, picture, text);
    element.addEventListener("click", () => element.remove());
    this.#notes.prepend(element);
    setTimeout(() => element.remove(), readingTime(text));
    announce(text);
    return element;
  }

  /** @type {Table["confirm"]} */
  async #confirm(question) {
    const { title, text = "", yes, spokenYes = t("common.say-yes", { yes }) } = question;
    const answer = confirm(question);
    const choices = [
      { text: t("common.say-no"), lights: "no" },
      { text: spokenYes, lights: "yes" },
    ];
    this.narrator.answer([title, text, ...choices]);
    return answer.finally(() => this.narrator.hush());
  }

  /** @returns {Table} */
  #table() {
    const { setup, send, preview, isHost } = this.#options;
    const shown = () => /** @type {Scene} */ (this.scene);
    return {
      setup,
      announce,
      isTv: () => shown().here.length === 0 && !shown().replay,
      tell: (speech, seats) => this.narrator.tell(speech, seats),
      say: (speech) => this.narrator.say(speech),
      send: (moves) => {
        this.narrator.hush();
        const sending = send(moves);
        this.#taps.holdUntil(sending);
        return sending;
      },
      preview: (drafts) => {
        this.narrator.forgetNews();
        const previewing = preview(drafts);
        this.#taps.holdForPreview(previewing);
        return previewing;
      },
      keepDraft: (lines) => keepDraft(shown(), lines),
      keptDraft: () => keptDraft(shown()),
      confirm: (question) => this.#confirm(question),
      explain: (text, picture, speech) => this.explain(text, picture, speech),
      prompt: (text, speech = text) => {
        this.narrator.prompt(speech);
        if (text === this.#prompt) return;
        this.#prompt = text;
        announce(text);
      },
      sound: (sound) => playSound(sound, isHost()),
    };
  }

  /**
   * @param {GameEvent} event
   * @param {Scene} next
   */
  #tell(event, next) {
    this.narrator.leaveScene();
    this.#stage?.notice?.(event, next);
    // The stage tells the result itself, when it has built up to it.
    if (event.type === "end") return;
    const sentence = this.#options.module.describe(event, next.seats, this.#options.setup);
    if (!sentence) return;
    announce(sentence);
    if (event.type === "last-round") this.narrator.tell(sentence);
    this.#options.onTold?.(sentence);
  }

  /** @type {Stage["animate"]} */
  async #animate(event, next) {
    // With no motion to see and no time to read, nothing is left of an animation.
    if (prefersStillness() && this.#options.isUnpaced()) return;
    this.#stageElement.setAttribute("aria-busy", "true");
    await this.#stage?.animate(event, next);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} [comesAgain] Events follow at once, so the voice waits for the next time.
   */
  #show(scene, comesAgain = false) {
    this.scene = scene;
    if (comesAgain) this.narrator.leaveScene();
    else this.narrator.enterScene();
    this.#stage?.show(scene);
    this.#stageElement.removeAttribute("aria-busy");
    this.#stageElement.dataset.version = String(scene.version);
    this.#taps.noteShown(scene);
    // This may take away a button outside the stage, so the focus is looked after last.
    this.#options.onShown?.(scene);
    this.#restoreFocus();
  }

  /** Focus that was lost with its control waits on the stage until there is a decision to make. */
  #restoreFocus() {
    const stage = this.#stageElement;
    const focused = document.activeElement;
    const isLost = focused === document.body || focused === stage || focused?.tagName === "H1";
    if (!isLost || !hasBeenUsed()) return;
    /** @type {HTMLElement | null} */
    const primary = stage.querySelector("[data-primary]");
    const control = findByKey(stage, this.#focusedKey) ?? primary;
    if (this.scene?.here.length) control?.focus({ preventScroll: true });
    if (document.activeElement === document.body) stage.focus({ preventScroll: true });
  }
}
