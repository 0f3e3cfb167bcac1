// The Warden, who hosts the game, and his stall with the supply and the two decks.

import { openDialog } from "../../../shell/ui/dialogs.js";
import { fill, html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { card, entry } from "../art/things.js";
import { TOKENS, counted, tokenList } from "../words/tokens.js";

/** @typedef {import("../types.js").View} View */

const DECKS = /** @type {const} */ (["paw", "door"]);

export class Warden {
  stall = html("button", { class: "td-stall", "data-key": "stall", "aria-haspopup": "dialog" });
  portrait = html(
    "button",
    {
      class: "td-warden",
      "data-key": "warden",
      "aria-label": t("topdog.warden"),
      "aria-haspopup": "dialog",
    },
    picture("warden"),
  );
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    for (const button of [this.stall, this.portrait]) {
      button.addEventListener("click", () => this.#open());
    }
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    /** @type {(name: string, image: Element, count: number) => Element} */
    const pile = (name, image, count) =>
      html(
        "span",
        { "data-pile": name, "data-empty": !count, "aria-hidden": true },
        image,
        html("b", {}, count),
      );
    const supply = t("topdog.warden.has", { tokens: tokenList(view.warden) });
    fill(
      this.stall,
      html("span", { class: "visually-hidden" }, supply),
      TOKENS.map((token) => pile(token, picture(token), view.warden[token])),
      DECKS.map((deck) => pile(deck, card(`${deck}-back`), size(view[deck]))),
    );
  }

  /**
   * Where a token or a card comes from. A small screen has no room for the stall.
   * @param {string} name
   */
  pile(name) {
    const pile = this.stall.querySelector(`[data-pile="${name}"] svg`);
    return pile && this.stall.offsetParent ? pile : this.portrait;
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

/** @param {import("../types.js").Deck} deck */
function size(deck) {
  return Object.values(deck.cards).reduce((sum, count) => sum + count, 0);
}
