// The album on the start page: the latest games, and the way to the rest and to the tally.

import { pastGames } from "../shell/device/album.js";
import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { gameCard } from "./game-card.js";
import { openLongList } from "./long-list.js";
import { openTally } from "./people.js";
import { stickerPicture, stickersOf } from "./stickers.js";
import { tally } from "./tally.js";

export { loadAlbum } from "./load.js";

const LATEST = 3;

/**
 * Gives null if the album is empty. `loadAlbum` comes first.
 * @param {() => void} redraw Called when a game has been removed.
 */
export function albumSection(redraw) {
  const games = pastGames();
  if (games.length === 0) return null;
  const people = [...tally(games).values()];

  function onRemoved() {
    redraw();
    if (document.querySelector("dialog[open]")) return;
    (document.getElementById("album") ?? document.querySelector("h1"))?.focus();
  }

  const cards = games.slice(0, LATEST).map((game) => gameCard(game, onRemoved));
  const all = t("album.all", { count: games.length });
  return html(
    "section",
    { class: "album", "aria-labelledby": "album" },
    html("h2", { id: "album", tabindex: -1 }, t("album.title")),
    people.length > 0 && tallyOpener(people),
    html("ul", { class: "link-cards past-games" }, cards),
    games.length > LATEST &&
      button("album-all", all, () => openAll(onRemoved), { icon: "log", kind: "quiet" }),
  );
}

/** @param {import("./tally.js").Person[]} people */
function tallyOpener(people) {
  const rarest = stickersOf(...people).slice(-3);
  return html(
    "button",
    { class: "card tally-opener", "data-key": "album-tally", onclick: () => openTally(people) },
    html("span", { class: "sticker-fan" }, rarest.map(stickerPicture)),
    html("strong", {}, t("album.tally")),
    icon("next"),
  );
}

/** @param {() => void} onRemoved */
function openAll(onRemoved) {
  openLongList({
    dialog: { title: t("album.title"), kind: "album-dialog" },
    kind: "link-cards past-games",
    items: pastGames,
    row: (game, redraw) =>
      gameCard(game, () => {
        redraw();
        onRemoved();
      }),
  });
}
