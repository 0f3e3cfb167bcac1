// The games that can be played on.

import { request } from "../shell/api.js";
import { catalogue, lidPicture, titleOf } from "../shell/catalogue.js";
import { checkKey, keyHeader, noteHosted } from "../shell/device/owner.js";
import { isPutAway, putAway, tokenFor } from "../shell/device/places.js";
import { confirm } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { findByKey } from "../shell/ui/focus.js";
import { addressOf, go } from "../shell/screens.js";
import { language, listed, t } from "../shell/ui/texts.js";
import { button, iconButton, onPlainClick } from "../shell/ui/widgets.js";

/**
 * @typedef {object} Unfinished
 * @property {string} code
 * @property {number} [time] When it was last played, in milliseconds since 1970.
 * @property {{game: string, status: string, seats: {name: string | null}[]}} table
 */

/**
 * @typedef {object} UnfinishedList
 * @property {Unfinished[]} tables
 * @property {number} [room] How many of them are shown.
 */

// The computer's owner gets every game that was ever abandoned, so only a few show at first.
const AT_FIRST = 5;
const AT_ONCE = 50;
const DAY = 24 * 60 * 60 * 1000;

/**
 * @param {UnfinishedList} list
 * @param {() => void} redraw
 */
export function unfinishedSection(list, redraw) {
  const { tables, room = AT_FIRST } = list;
  if (tables.length === 0) return null;

  function showMore() {
    list.room = room + AT_ONCE;
    redraw();
    findByKey(document, `resume-${tables[room].code}`)?.focus();
  }

  /** @param {string} code */
  function onRemoved(code) {
    list.tables = list.tables.filter((table) => table.code !== code);
    redraw();
    (document.getElementById("unfinished") ?? document.querySelector("h1"))?.focus();
  }

  const cards = tables.slice(0, room).map((table) => card(table, () => onRemoved(table.code)));
  return html(
    "section",
    { class: "unfinished", "aria-labelledby": "unfinished" },
    html("h2", { id: "unfinished", tabindex: -1 }, t("start.unfinished")),
    html("ul", { class: "link-cards" }, cards),
    tables.length > room && button("more-games", t("common.more"), showMore, { kind: "quiet" }),
  );
}

/**
 * @param {Unfinished} unfinished
 * @param {() => void} onRemoved
 */
function card({ code, time, table }, onRemoved) {
  const names = listed(table.seats.flatMap((seat) => seat.name ?? []));
  const game = titleOf(table.game);
  const state = table.status === "lobby" ? t("start.in-lobby") : time && daysAgo(time);
  const path = `t/${code}`;
  const follow = onPlainClick(() => go(path));
  const resume = (/** @type {MouseEvent} */ event) => {
    // The table's page then offers the computer's owner to carry on as its host.
    if (!tokenFor(code) || isPutAway(code)) noteHosted(code, true);
    follow(event);
  };
  return html(
    "li",
    { class: "card", "data-item": code },
    html(
      "a",
      { href: addressOf(path), "data-key": `resume-${code}`, onclick: resume },
      lidPicture(table.game),
      html("strong", {}, names || game),
      html("span", { class: "hint" }, state ? `${game} · ${state}` : game),
    ),
    iconButton(`remove-${code}`, "bin", t("start.remove", { game, names }), async () => {
      if (await remove(code)) onRemoved();
    }),
  );
}

/**
 * The host deletes the table, and so does the computer's owner unless it is a guest there. For
 * anybody else it only leaves the list.
 * @param {string} code
 */
async function remove(code) {
  const token = tokenFor(code);
  const isOwner = (!token || isPutAway(code)) && (await checkKey());
  const headers = isOwner ? keyHeader() : undefined;
  const isHost = await request(`api/tables/${code}`, { token }).then(
    (snapshot) => snapshot.you.host,
    () => false,
  );
  const kind = isHost || isOwner ? "delete" : "start.forget";
  const question = {
    title: t(`${kind}.title`),
    text: t(`${kind}.text`),
    yes: t(`${kind}.yes`),
  };
  if (!(await confirm(question))) return false;
  if (isHost) await request(`api/tables/${code}`, { method: "DELETE", token });
  else if (!catalogue.far_away) {
    await request("ui/album/remove", { body: { code, for_all: isOwner }, headers });
  }
  putAway(code);
  return true;
}

/** @param {number} time */
function daysAgo(time) {
  const midnight = (/** @type {number} */ moment) => new Date(moment).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(time) - midnight(Date.now())) / DAY);
  return new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(days, "day");
}
