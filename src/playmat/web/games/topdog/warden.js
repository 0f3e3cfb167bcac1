// The Warden, who hosts the game, and what is left of his tokens and cards.

import { openDialog } from "../../shell/ui/dialogs.js";
import { fill, html } from "../../shell/ui/dom.js";
import { finishReading, timeToRead } from "../../shell/ui/motion.js";
import { t } from "../../shell/ui/texts.js";
import { picture } from "./art/pictures.js";
import { card, entry, heap } from "./art/things.js";
import { TOKENS, counted, tokenList } from "./words/tokens.js";

/** @import { Deck, View } from "./types.js" */

const DECKS = /** @type {const} */ (["paw", "door"]);
const LOW_STOCK = 3;

const SIZES = [1, 0.88, 0.78, 0.7, 0.62];

export class Warden {
  /** The kinds of token that are running out. */
  stock = html("p", { class: "td-stock" });
  portrait = html(
    "button",
    {
      class: "td-warden",
      "data-key": "warden",
      "aria-label": t("topdog.warden"),
      "aria-haspopup": "dialog",
      onclick: () => this.#open(),
    },
    picture("warden"),
  );
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    const low = TOKENS.filter((token) => view.warden[token] <= LOW_STOCK);
    const left = low.map((token) =>
      view.warden[token] ? heap({ [token]: view.warden[token] }) : crossedOut(token),
    );
    const words = t("topdog.warden.has", { tokens: tokenList(view.warden) });
    const unseen = html("span", { class: "visually-hidden" }, words);
    fill(this.stock, low.length > 0 && [unseen, picture("warden"), left]);
  }

  #open() {
    const view = this.#view;
    const supply = TOKENS.map((token) =>
      html("li", {}, picture(token), counted(token, view.warden[token])),
    );
    const decks = DECKS.map((deck) => {
      const name = t("topdog.deck.left", {
        deck: t(`topdog.deck.${deck}`),
        count: size(view[deck]),
      });
      return entry(card(`${deck}-back`), name, t(`topdog.deck.${deck}.does`));
    });
    openDialog({
      title: t("topdog.warden"),
      body: [
        html("div", { class: "td-entry" }, picture("warden"), t("topdog.warden.does")),
        html("ul", { class: "td-supply" }, supply),
        html("ul", { class: "td-entries" }, decks),
      ],
    });
  }
}

/** @param {string} token */
function crossedOut(token) {
  return html("span", { class: "td-heap td-run-out" }, picture(token), picture("no-thanks"));
}

/** @param {Deck} deck */
function size(deck) {
  return Object.values(deck.cards).reduce((sum, count) => sum + count, 0);
}

/** His speech bubble has the one sentence on what happens, or on what to do. */
export class Speech {
  element = html("p", { class: "td-prompt" });
  // Fitting can resize the bubble, which a browser reports as an error inside the observer.
  #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

  constructor() {
    this.#observer.observe(this.element);
  }

  /** @param {string} text */
  say(text) {
    this.element.textContent = text;
    this.#fit();
  }

  /**
   * Says a sentence that will pass, once the one before it has been read.
   * @param {string} text
   * @param {boolean} holds Whether the game waits until this one has been read.
   */
  async narrate(text, holds) {
    if (!(await finishReading())) return;
    this.say(text);
    if (holds) timeToRead(text);
  }

  destroy() {
    this.#observer.disconnect();
  }

  /** A long name makes the sentence smaller, and never the board. */
  #fit() {
    for (const size of SIZES) {
      this.element.style.setProperty("--fit", String(size));
      if (this.element.scrollHeight <= this.element.clientHeight) return;
    }
  }
}
