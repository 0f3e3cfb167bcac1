// One finished game: its card, and the dialog with its scores and all that can be done with it.

import { Refusal, request } from "../shell/api.js";
import { lidPicture, piecePicture, titleOf } from "../shell/catalogue.js";
import { removeGame } from "../shell/device/album.js";
import { checkKey, keyHeader } from "../shell/device/owner.js";
import { forgetToken, keepToken, putAway, tokenFor } from "../shell/device/places.js";
import { saveRecord } from "../shell/files.js";
import { addressOf, go } from "../shell/screens.js";
import { confirm, openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { language, listed, t } from "../shell/ui/texts.js";
import {
  action,
  button,
  iconButton,
  levelName,
  nameTag,
  onPlainClick,
} from "../shell/ui/widgets.js";

/** @import { PastGame } from "../shell/device/album.js" */

/** @typedef {{mayDelete: boolean, maySave: boolean}} Rights */

/**
 * @param {PastGame} past
 * @param {() => void} onRemoved
 */
export function gameCard(past, onRemoved) {
  const { code, game, seats, winners } = past;
  const names = listed(seats.map(nameOf));
  const showDetails = () => openDetails(past, onRemoved);
  const showEnding = action(async () => ((await reach(past)) ? visit(code) : showDetails()));
  const onclick = onPlainClick(showEnding);
  const won = { count: winners.length, names: listed(winners.map((seat) => nameOf(seats[seat]))) };
  return html(
    "li",
    { class: "card", "data-item": code },
    html(
      "a",
      { href: addressOf(`t/${code}`), "data-key": `past-${code}`, onclick },
      lidPicture(game),
      html("strong", {}, t("album.won", won)),
      html("span", { class: "hint" }, names),
      html("span", { class: "hint when" }, dayOf(past.time), marksOf(past)),
      html("span", { class: "visually-hidden" }, titleOf(game)),
    ),
    iconButton(`details-${code}`, "menu", t("album.details", { names }), showDetails),
  );
}

/**
 * @param {PastGame} past
 * @param {() => void} onRemoved
 */
async function openDetails(past, onRemoved) {
  const { code, game, time } = past;
  const table = await reach(past);
  const when = new Date(time).toLocaleString(language(), { dateStyle: "full", timeStyle: "short" });
  const removeGame = async () => {
    if (!(await remove(past, table))) return;
    dialog.close();
    onRemoved();
  };
  const dialog = openDialog({
    title: titleOf(game),
    picture: lidPicture(game),
    kind: "album-details",
    body: [
      html("p", { class: "hint when" }, when, marksOf(past)),
      scoreboard(past),
      past.marks.map((mark) => html("p", { class: "hint" }, t(`album.mark.${mark}.means`))),
      !table && html("p", {}, t("album.gone")),
    ],
    actions: [
      button("album-remove", t("album.remove"), removeGame, { icon: "bin" }),
      table && [
        table.maySave &&
          button("album-save", t("album.save"), () => save(past), { icon: "download" }),
        button("album-look-back", t("end.look-back"), () => visit(code, true), { icon: "film" }),
        button("album-ending", t("album.ending"), () => visit(code), {
          icon: "star",
          kind: "primary",
        }),
      ],
    ],
  });
}

/** @param {PastGame} past */
function scoreboard({ game, seats, scores, winners }) {
  // A race can be won with fewer tokens than a loser has.
  const won = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const places = [...seats.keys()].sort((a, b) => won(b) - won(a) || scores[b] - scores[a]);
  const row = (/** @type {number} */ seat) =>
    html(
      "li",
      { class: winners.includes(seat) ? "winner" : null },
      piecePicture(game, seats[seat].piece),
      nameTag(nameOf(seats[seat])),
      winners.includes(seat) && html("span", { class: "beaten" }, icon("star"), t("album.winner")),
      html("strong", { class: "score" }, t(`${game}.score`, { count: scores[seat] })),
    );
  return html("ol", { class: "album-scores" }, places.map(row));
}

/**
 * Weeks later, a bot's level says more than its name.
 * @param {PastGame["seats"][number]} seat
 */
function nameOf({ name, bot }) {
  return bot ? levelName(bot) : (name ?? "");
}

/** @param {PastGame} past */
function marksOf({ marks }) {
  return marks.map((mark) => html("span", { class: "album-mark" }, t(`album.mark.${mark}`)));
}

/** @param {number} time */
function dayOf(time) {
  const day = new Date(time);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return day.toLocaleDateString(language(), {
    weekday: "short",
    day: "numeric",
    month: "short",
    year,
  });
}

/**
 * Finds out whether the game's table is still there, and gives this device its place at it back.
 * @param {Pick<PastGame, "code" | "token">} past
 * @returns {Promise<Rights | null>} Null if the table is gone.
 */
async function reach({ code, token: kept }) {
  const token = tokenFor(code) ?? kept ?? null;
  try {
    /** @type {import("../shell/protocol.js").Snapshot} */
    const { you, edition } = await request(`api/tables/${code}`, { token });
    if (token) keepToken(code, token, { done: true });
    const mayDelete = you.host || (await checkKey());
    return { mayDelete, maySave: mayDelete || !edition.own };
  } catch (error) {
    const cause = error instanceof Refusal && error.body.error;
    if (cause === "no-table") return null;
    if (cause !== "bad-token" || !token) throw error;
    // The seat has gone to another device. Anybody may still watch.
    forgetToken(code, token);
    return reach({ code });
  }
}

/**
 * @param {string} code
 * @param {boolean} [wantsReplay] Whether to go on from the ending to the replay at once.
 */
function visit(code, wantsReplay = false) {
  go(`t/${code}`, { state: { fromAlbum: true, wantsReplay } });
}

/** @param {PastGame} past */
function save({ code, game }) {
  return saveRecord(game, code, { token: tokenFor(code), headers: keyHeader() });
}

/**
 * @param {PastGame} past
 * @param {Rights | null} rights
 * @returns {Promise<boolean>} Whether the player went through with it.
 */
async function remove({ code }, rights) {
  const text = t(rights?.mayDelete ? "album.remove.for-all" : "album.remove.here");
  if (!(await confirm({ title: t("album.remove.title"), text, yes: t("album.remove") }))) {
    return false;
  }
  const body = { code, for_all: Boolean(rights?.mayDelete) };
  await request("ui/album/remove", { body, token: tokenFor(code), headers: keyHeader() });
  removeGame(code);
  putAway(code);
  return true;
}
