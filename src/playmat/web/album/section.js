// The album on the start page: the latest games, and the way to the rest and to the tally.

import { catalogue } from "../shell/catalogue.js";
import { pastGames } from "../shell/device/album.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { fill, html } from "../shell/ui/dom.js";
import { keepFocus } from "../shell/ui/focus.js";
import { icon } from "../shell/ui/icons.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { gameCard } from "./game-card.js";
import { loadAlbum } from "./load.js";
import { longList } from "./long-list.js";
import { openTally } from "./people.js";
import { stickerPicture, stickersOf } from "./stickers.js";
import { tally } from "./tally.js";

const LATEST = 3;

/**
 * @param {HTMLElement} section It is drawn anew, and hidden if the album is empty.
 * @param {() => void} onDrawn
 */
export async function showAlbum(section, onDrawn) {
  await loadAlbum();
  const games = pastGames().filter(({ game }) => catalogue.games.some(({ name }) => name === game));
  const people = [...tally(games).values()];
  const heading = html("h2", { id: "album", tabindex: -1 }, t("album.title"));

  async function onRemoved() {
    await showAlbum(section, onDrawn);
    if (document.querySelector("dialog[open]")) return;
    (section.hidden ? document.querySelector("h1") : section.querySelector("h2"))?.focus();
  }

  const cards = games.slice(0, LATEST).map((game) => gameCard(game, onRemoved));
  const all = t("album.all", { count: games.length });
  keepFocus(section, () =>
    fill(
      section,
      heading,
      people.length > 0 && tallyOpener(people),
      html("ul", { class: "past-games" }, cards),
      games.length > LATEST &&
        button("album-all", all, () => openAll(games, onRemoved), { icon: "log", kind: "quiet" }),
    ),
  );
  section.setAttribute("aria-labelledby", heading.id);
  section.hidden = games.length === 0;
  onDrawn();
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

/**
 * @param {import("../shell/device/album.js").PastGame[]} games
 * @param {() => void} onRemoved
 */
function openAll(games, onRemoved) {
  const body = longList("past-games", games, (game) => {
    const card = gameCard(game, () => {
      card.remove();
      dialog.body.focus();
      onRemoved();
    });
    return card;
  });
  const dialog = openDialog({ title: t("album.title"), kind: "album-dialog", body });
}
