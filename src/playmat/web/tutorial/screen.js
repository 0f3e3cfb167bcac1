// A game's tutorial: the hand points at one thing, the voice says why, and the learner does it.

import { request } from "../shell/api.js";
import { loadCovers, loadGame, titleOf } from "../shell/catalogue.js";
import { go, setTitle } from "../shell/screens.js";
import { swallow } from "../shell/stage/double-tap.js";
import { COUNTING } from "../shell/stage/stage-host.js";
import { html, loadStyles } from "../shell/ui/dom.js";
import { findByKey, keyOf } from "../shell/ui/focus.js";
import { embed, render } from "../shell/ui/render.js";
import { hasText, loadTexts, t } from "../shell/ui/texts.js";
import { button, iconButton } from "../shell/ui/widgets.js";
import { openTable } from "../setup/dialog.js";
import { Hand } from "./hand.js";
import { Walkthrough } from "./walkthrough.js";

/** @typedef {import("../shell/types.js").ReviewModule["controlsOf"]} ControlsOf */

/**
 * @param {string} game
 * @returns {Promise<import("../shell/screens.js").Screen>}
 */
export async function tutorialScreen(game) {
  const [tutorial, module, { controlsOf }] = await Promise.all([
    request(`ui/tutorials/${game}`),
    loadGame(game),
    import(`../games/${game}/review.js`),
    loadCovers(),
    loadTexts("tutorial/texts"),
    loadTexts(`games/${game}/texts/tutorial`),
    loadStyles("shell/css/frame.css"),
    loadStyles("tutorial/style.css"),
  ]);
  return new TutorialScreen(game, new Walkthrough(game, module, tutorial), controlsOf);
}

class TutorialScreen {
  element = html("div", {});
  #hand = new Hand();
  #sentence = "";
  #isOver = false;
  #nextFrame = 0;
  #game;
  #walkthrough;
  #controlsOf;

  /**
   * @param {string} game
   * @param {Walkthrough} walkthrough
   * @param {ControlsOf} controlsOf
   */
  constructor(game, walkthrough, controlsOf) {
    this.#game = game;
    this.#walkthrough = walkthrough;
    this.#controlsOf = controlsOf;
    const stage = walkthrough.host.element;
    stage.addEventListener("click", (tap) => this.#guard(tap), { capture: true });
    stage.addEventListener("click", () => this.#follow());
    this.#draw();
  }

  open() {
    setTitle(t("common.tutorial"), titleOf(this.#game));
    this.#walkthrough.open(() => this.#follow());
    // Controls slide in, are drawn anew and move when the device is turned, so the hand keeps looking.
    const keepFollowing = () => {
      this.#nextFrame = requestAnimationFrame(keepFollowing);
      this.#follow();
    };
    keepFollowing();
  }

  close() {
    cancelAnimationFrame(this.#nextFrame);
    this.#walkthrough.close();
  }

  #draw() {
    const { host, progress } = this.#walkthrough;
    const bar = html(
      "header",
      { class: "tutorial-bar", style: { "--progress": progress } },
      iconButton("home", "home", t("tutorial.leave"), () => go("", { replace: true })),
      html("h1", { class: "visually-hidden", tabindex: -1 }, t("common.tutorial")),
      html("p", { role: "status" }, this.#sentence),
      iconButton("repeat", "ear", t("bar.repeat"), () => host.narrator.say(this.#sentence)),
    );
    const look = /** @type {const} */ ({ kind: "primary big", icon: "play" });
    const done = button("tutorial-done", t("tutorial.done"), () => this.#playForReal(), look);
    const parts = [
      bar,
      html("main", {}, embed(host.element)),
      this.#isOver && html("footer", { class: "tutorial-end" }, done),
      embed(this.#hand.element),
    ];
    render(this.element, html("div", { class: "table tutorial" }, parts));
  }

  /** Points at what is due on the stage, and says why. */
  #follow() {
    const { frame } = this.#walkthrough;
    if (frame?.result) return this.#followEnding();
    const control = frame?.line && frame.legal.length > 0 ? this.#controlFor(frame.line) : null;
    this.#hand.pointAt(control);
    if (!frame?.topic) return;
    const key = `${this.#game}.tutorial.${frame.topic}`;
    // A move that takes several taps has a sentence for each control on the way to it.
    const onTheWay = `${key}.${keyOf(control)}`;
    if (frame.legal.length === 0) this.#say(key, "tell");
    else if (control) this.#say(hasText(onTheWay) ? onTheWay : key, "prompt");
  }

  #followEnding() {
    this.#isOver = !document.body.hasAttribute(COUNTING);
    const topic = this.#isOver ? "won" : "score";
    this.#say(`${this.#game}.tutorial.${topic}`, this.#isOver ? "prompt" : "tell");
    this.#hand.pointAt(findByKey(this.element, "tutorial-done"));
  }

  /**
   * Finds the control that plays a line, or else the innermost menu that leads to it.
   * @param {string} line
   */
  #controlFor(line) {
    const stage = this.#walkthrough.host.element;
    const controls = /** @type {HTMLElement[]} */ ([...stage.querySelectorAll("[data-key]")]);
    const named = (/** @type {string} */ name) =>
      controls.find(({ dataset }) => (dataset.line ?? dataset.key) === name);
    return [line, ...this.#controlsOf([line]).reverse()].map(named).find(Boolean) ?? null;
  }

  /**
   * @param {string} key
   * @param {"prompt" | "tell"} how A prompt waits until what was told has been said.
   */
  #say(key, how) {
    if (t(key) === this.#sentence) return;
    this.#sentence = t(key);
    this.#walkthrough.host.narrator[how](this.#sentence);
    this.#draw();
  }

  /**
   * Lets only the control that is pointed at be tapped, so that nobody can get lost.
   * @param {Event} tap
   */
  #guard(tap) {
    this.#follow();
    const { control } = this.#hand;
    if (this.#isOver || (control && keyOf(control) === keyOf(tap.target))) return;
    swallow(tap);
    if (!control) return;
    this.#walkthrough.host.narrator.answer(this.#sentence);
    this.#hand.wave();
  }

  /** Starts the game that was being set up. Whoever came by a link picks one on the start page. */
  async #playForReal() {
    const { table } = history.state ?? {};
    if (table) await openTable(table, { replace: true });
    else go("", { replace: true });
  }
}
