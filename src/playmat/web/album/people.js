// A page of the album for each name: wins, stickers, best scores and the bots beaten.

import { piecePicture, titleOf } from "../shell/catalogue.js";
import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { t } from "../shell/ui/texts.js";
import { levelName, levelsOnOffer, nameTag } from "../shell/ui/widgets.js";
import { openLongList } from "./long-list.js";
import { stickerPicture, stickersOf } from "./stickers.js";

/** @import { GameTally, Person } from "./tally.js" */

const AT_A_GLANCE = 6;

/** @param {Person[]} people */
export function openTally(people) {
  // Whoever plays most comes first, so the youngest isn't always last.
  const ordered = [...people].sort((a, b) => b.played - a.played || a.name.localeCompare(b.name));
  openLongList({
    dialog: { title: t("album.tally"), kind: "wide album-dialog" },
    above: () => ordered.length > 1 && winsAtAGlance(ordered.slice(0, AT_A_GLANCE)),
    kind: "album-people",
    items: () => ordered,
    row: personPage,
  });
}

/** @param {Person[]} people */
function winsAtAGlance(people) {
  const item = (/** @type {Person} */ { name, piece, latest, wins }) =>
    html(
      "li",
      {},
      piecePicture(latest.game, piece),
      nameTag(name),
      html("span", { class: "hint" }, wins, " ", t("album.wins", { count: wins })),
    );
  return html("ul", { class: "family-wins" }, people.map(item));
}

/** @param {Person} person */
function personPage(person) {
  const { name, piece, latest, played, wins, games } = person;
  const figure = (/** @type {number} */ count, /** @type {string} */ label) =>
    html("p", { class: "figure" }, html("strong", {}, count), " ", label);
  return html(
    "li",
    {},
    html(
      "div",
      { class: "person-head" },
      piecePicture(latest.game, piece),
      html("h3", {}, nameTag(name)),
      figure(played, t("album.games", { count: played })),
      wins > 0 && figure(wins, t("album.wins", { count: wins })),
    ),
    html("ul", { class: "stickers" }, stickersOf(person).map(sticker)),
    [...games].map(([game, own]) => gameLine(game, own)),
  );
}

/** @param {string} name */
function sticker(name) {
  return html(
    "li",
    {},
    stickerPicture(name),
    html("strong", {}, t(`album.sticker.${name}`)),
    html("small", {}, t(`album.sticker.${name}.for`)),
  );
}

/**
 * @param {string} game
 * @param {GameTally} own
 */
function gameLine(game, { best, beaten }) {
  if (best === 0 && beaten.size === 0) return null;
  const badge = (/** @type {string} */ level) =>
    html(
      "span",
      { class: "beaten" },
      icon("check"),
      t("album.beaten", { level: levelName(level) }),
    );
  return html(
    "p",
    { class: "person-game" },
    html("strong", {}, titleOf(game)),
    best > 0 && html("span", {}, t("album.best", { score: best })),
    levelsOnOffer()
      .filter((level) => beaten.has(level))
      .map(badge),
  );
}
