// The case report: every pile face up, and how each score came about.

import { fill, html, setAttributes } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { dossier, helpBadge, medal, nameLabel, openCard, portrait, tint } from "../art/pictures.js";
import { smiley } from "../art/signs.js";
import { helpSentence, numeral, pointsInWords, signed, worth } from "../words.js";

/** @import { PileCard, Player, Scene, Worth } from "../types.js" */

/** @typedef {Pick<Scene["seats"][number], "name" | "help">} Named */

/** @type {Worth[]} */
const WORTHS = ["enemy", "own", "trail"];

/** @param {PileCard[]} cards */
const total = (cards) => cards.reduce((sum, card) => sum + card.points, 0);

/** "3 agents +9", "1 false trail −2". @param {PileCard[]} cards @param {string} colour */
function sums(cards, colour) {
  return WORTHS.map((kind) => {
    const alike = cards.filter((card) => worth(card, colour) === kind);
    const what = t(`spion.sum.${kind}`, { count: alike.length });
    const points = html("b", { "data-gain": total(alike) > 0 }, signed(total(alike)));
    return alike.length > 0 && html("span", {}, `${what} `, points, " ");
  });
}

/** @param {Player} player @param {Named} named @param {number} turned @param {boolean} hasWon */
function entry({ colour, pile = [] }, { name, help }, turned, hasWon) {
  const open = pile.slice(0, turned);
  const cards = pile.map((card, index) =>
    html("span", {}, index < turned ? [openCard(card), smiley(card.points)] : dossier()),
  );
  const score = total(open);
  const parts = sums(open, colour).filter(Boolean);
  return html(
    "div",
    { class: "spion-entry" },
    portrait(colour, hasWon ? "glad" : undefined),
    hasWon && medal(),
    help && helpBadge(help),
    html("span", { class: "spion-name" }, nameLabel(name)),
    html("span", { class: "spion-cards" }, cards),
    html(
      "span",
      { class: "spion-sums", "data-count": parts.length },
      pile.length ? parts : t("spion.sum.none"),
    ),
    html("span", { class: "spion-score", "aria-hidden": true }, numeral(score)),
    html(
      "span",
      { class: "visually-hidden" },
      pointsInWords(score),
      hasWon && `. ${t("spion.wins", { count: 1, names: name })}`,
      help && `. ${helpSentence(name, help)}`,
    ),
  );
}

export class Report {
  /** @type {string[]} */
  #drawn = [];

  /** @param {string[]} colours */
  constructor(colours) {
    this.rows = colours.map((colour) => html("li", { style: tint(colour) }));
    this.element = html(
      "ul",
      { class: "spion-report", "aria-label": t("spion.report") },
      this.rows,
    );
  }

  /**
   * @param {Scene} scene
   * @param {number[]} [turned] While the piles are counted: how many cards of each are face up.
   */
  draw({ view, seats, result }, turned) {
    this.rows.forEach((row, seat) => {
      const player = view.players[seat];
      const hasWon = !turned && Boolean(result?.winners.includes(seat));
      const { name, help } = seats[seat];
      const open = turned?.[seat] ?? player.pile_seen ?? player.pile_size;
      /** @type {Parameters<typeof entry>} */
      const shows = [player, { name, help }, open, hasWon];
      setAttributes(row, { "data-won": hasWon, "aria-current": view.turn === seat });
      if (JSON.stringify(shows) !== this.#drawn[seat]) fill(row, entry(...shows));
      this.#drawn[seat] = JSON.stringify(shows);
    });
  }
}
