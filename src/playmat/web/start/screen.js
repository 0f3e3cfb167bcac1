// The start page: a shelf of games, and the ways back to a table.

import { openSetup } from "../setup/dialog.js";
import { catalogue, editionsOnOffer, lidPicture, loadCovers, titleOf } from "../shell/catalogue.js";
import { html, loadStyles } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { languageChooser } from "../shell/ui/language.js";
import { setTitle } from "../shell/screens.js";
import { sharingBadge } from "../shell/sharing/entry.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { action, button } from "../shell/ui/widgets.js";
import { rememberedClasses, rememberedGames } from "./remembered.js";
import { codeForm } from "./code-form.js";

/** @import { GameEntry } from "../shell/protocol.js" */

/** @returns {Promise<import("../shell/screens.js").Screen>} */
export async function startScreen() {
  const styles = ["start/css/start.css", "start/css/shelf.css", "setup/style.css"];
  await Promise.all([loadCovers(), loadTexts("start/texts"), ...styles.map(loadStyles)]);
  const content = catalogue.far_away ? guestContent() : await shelfContent();
  const logo = html("img", { src: new URL("../shell/logo.svg", import.meta.url), alt: "" });
  const element = html(
    "div",
    { class: "start" },
    html("header", {}, html("h1", { tabindex: -1 }, logo, "Playmat"), languageChooser()),
    html("main", {}, content),
    html("footer", {}, t("start.unofficial")),
  );
  return { element, open: () => setTitle() };
}

async function shelfContent() {
  const app = catalogue.server ? null : await import("../app/start-page.js");
  const openGrownUps = async () => (await import("./grown-ups.js")).openGrownUps();
  const otherWays = html(
    "div",
    { class: "other-ways" },
    app ? app.appCorner() : codeForm(),
    button("grown-ups", t("start.grown-ups"), openGrownUps, { icon: "menu", kind: "quiet" }),
  );
  // A pupil's class is an unfinished game, and so is not hidden among the grown-ups' things.
  const classes = catalogue.server && rememberedClasses({ teaches: false });
  return [
    app?.appNotices(),
    sharingBadge(),
    html("ul", { class: "shelf", "aria-label": t("start.games") }, catalogue.games.map(gameBox)),
    html("div", { class: "below-shelf" }, rememberedGames(), classes, otherWays),
  ];
}

/** Through the tunnel, people only get to a table that they have a code for. */
function guestContent() {
  const ways = [rememberedGames(), html("div", { class: "other-ways" }, codeForm())];
  return [html("p", {}, t("start.guest")), html("div", { class: "below-shelf" }, ways)];
}

/** @param {GameEntry} game */
function gameBox(game) {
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
 * @param {GameEntry} game
 */
function lengths(game) {
  const offered = editionsOnOffer(game).map(({ name }) => name);
  const editions = offered.length > 0 ? offered : Object.keys(game.minutes).slice(0, 1);
  const all = editions.flatMap((edition) => Object.values(game.minutes[edition]));
  const range = { min: Math.min(...all), max: Math.max(...all) };
  return html("span", {}, icon("clock"), t("start.minutes", range));
}
