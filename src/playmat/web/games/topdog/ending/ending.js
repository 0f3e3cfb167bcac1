// Covers the stage with the crowning until that is put aside. Its code is fetched when a game ends.

import { loadStyles } from "../../../shell/ui/dom.js";
import { hasBeenUsed } from "../../../shell/ui/focus.js";

/** @import { Scene, Setup } from "../types.js" */

export class Ending {
  /** @type {HTMLElement | null} */
  #element = null;
  #isWanted = false;
  #covered;
  #setup;
  #close;
  #onNotLoaded;

  /**
   * @param {HTMLElement} covered
   * @param {Setup} setup
   * @param {() => void} close
   * @param {() => void} onNotLoaded
   */
  constructor(covered, setup, close, onNotLoaded) {
    this.#covered = covered;
    this.#setup = setup;
    this.#close = close;
    this.#onNotLoaded = onNotLoaded;
  }

  /** @param {Scene | null} scene */
  async show(scene) {
    this.#isWanted = Boolean(scene?.result);
    if (!scene?.result) return this.#cover(null);
    const loaded = await Promise.all([
      import("./crowning.js"),
      loadStyles("games/topdog/ending/ending.css"),
    ]).catch(() => null);
    if (!this.#isWanted || this.#element) return;
    if (!loaded) return this.#onNotLoaded();
    const [{ celebrate, crowning }] = loaded;
    const element = crowning(scene, scene.result, this.#setup, this.#close);
    this.#cover(element);
    if (hasBeenUsed() && scene.here.length) element.querySelector("button")?.focus();
    celebrate(element);
  }

  /** @param {HTMLElement | null} element */
  #cover(element) {
    this.#element?.remove();
    this.#element = element;
    this.#covered.inert = element !== null;
    this.#covered.parentElement?.toggleAttribute("data-ending", element !== null);
    if (element) this.#covered.after(element);
  }
}
