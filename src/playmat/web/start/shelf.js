// A game's box on the shelf, with its label.

import { catalogue, editionsOnOffer, lidPicture, titleOf } from "../shell/catalogue.js";
import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { t } from "../shell/ui/texts.js";
import { action } from "../shell/ui/widgets.js";
import { openSetup } from "../setup/dialog.js";

/** @param {import("../shell/protocol.js").GameEntry} game */
export function gameBox(game) {
  const { min, max } = catalogue.players;
  const box = html(
    "button",
    {
      class: "box",
      "data-key": `game-${game.name}`,
      "aria-label": t("start.play-game", { game: titleOf(game.name) }),
      onclick: action(() => openSetup(game)),
    },
    html("span", { class: "box-body" }, lidPicture(game.name), lidPicture(game.name)),
    html("span", { class: "button primary box-play" }, icon("play"), t("start.play")),
  );
  const label = html(
    "div",
    { class: "box-label" },
    html("h2", {}, titleOf(game.name)),
    html("p", {}, t(`${game.name}.tagline`)),
    html(
      "p",
      { class: "facts" },
      html("span", {}, icon("people"), t("start.players", { min, max })),
      lengths(game),
    ),
  );
  return html("li", {}, box, label);
}

/**
 * From the shortest edition for the fewest players to the longest for the most. The set-up tells each.
 * @param {import("../shell/protocol.js").GameEntry} game
 */
function lengths(game) {
  const offered = editionsOnOffer(game).map(({ name }) => name);
  const editions = offered.length > 0 ? offered : Object.keys(game.minutes).slice(0, 1);
  const all = editions.flatMap((edition) => Object.values(game.minutes[edition]));
  const range = { min: Math.min(...all), max: Math.max(...all) };
  return html("span", {}, icon("clock"), t("start.minutes", range));
}
