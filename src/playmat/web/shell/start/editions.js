// The choice of an edition in the set-up.

import { minutesOf } from "../catalogue.js";
import { html, loadStyles } from "../ui/dom.js";
import { recall, remember } from "../device/storage.js";
import { loadTexts, t } from "../ui/texts.js";
import { button, tiles } from "../ui/widgets.js";

const OWN = "own";

export class EditionChoice {
  #game;
  #builtIn;
  /** @type {import("../types.js").OwnEdition | null} */
  #own = null;
  #usesOwn = false;

  /** @param {import("../protocol.js").GameEntry} game One that has editions. */
  constructor(game) {
    this.#game = game;
    const names = game.editions.map(({ name }) => name);
    const last = recall(`edition.${game.name}`, "");
    this.#builtIn = names.includes(last) ? last : names[0];
  }

  /** As the server wants it. */
  get edition() {
    return this.#usesOwn ? this.#own?.edition : this.#builtIn;
  }

  /**
   * @param {number} players
   * @param {() => void} redraw
   */
  draw(players, redraw) {
    const game = this.#game.name;
    const options = this.#game.editions.map(({ name }) => {
      const length = t("setup.minutes", { minutes: minutesOf(game, players, name) });
      return { value: name, label: tileText(t(`${game}.edition.${name}`), length) };
    });
    if (this.#own) options.push({ value: OWN, label: tileText(this.#own.name, t("setup.own")) });

    const makeOwn = () => this.askWorkshop().then(redraw);
    return [
      tiles({
        name: "edition",
        legend: t("setup.edition"),
        options,
        chosen: this.#usesOwn ? OWN : this.#builtIn,
        onChoose: (value) => this.#choose(value),
      }),
      button("own-edition", t("setup.make-own"), makeOwn, { icon: "pencil", kind: "quiet" }),
    ];
  }

  /** @param {string} value */
  #choose(value) {
    this.#usesOwn = value === OWN;
    if (this.#usesOwn) return;
    this.#builtIn = value;
    remember(`edition.${this.#game.name}`, value);
  }

  async askWorkshop() {
    /** @type {[import("../types.js").WorkshopModule, ...unknown[]]} */
    const [workshop] = await Promise.all([
      import("../../workshop/index.js"),
      loadStyles("workshop/style.css"),
      loadTexts("workshop/texts"),
      loadTexts(`games/${this.#game.name}/texts`),
    ]);
    const own = await workshop.chooseOwnEdition();
    if (!own) return;
    this.#own = own;
    this.#usesOwn = true;
  }
}

/**
 * @param {string} name
 * @param {string} detail
 */
function tileText(name, detail) {
  return [html("strong", {}, name), html("small", {}, detail)];
}
