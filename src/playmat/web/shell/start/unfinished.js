// This device's unfinished games.

import { request } from "../api.js";
import { lidPicture, titleOf } from "../catalogue.js";
import { hostedTables, keyHeader } from "../device/owner.js";
import { putAway, tablesToResume, tokenFor } from "../device/places.js";
import { confirm } from "../ui/dialogs.js";
import { html } from "../ui/dom.js";
import { addressOf, go } from "../screens.js";
import { language, listed, t } from "../ui/texts.js";
import { iconButton } from "../ui/widgets.js";

/** @typedef {import("../protocol.js").TableSummary} Summary */
/** @typedef {ReturnType<typeof tablesToResume>[number]} Place */

// The server answers for no more in one request.
const MOST_TABLES = 50;
const DAY = 24 * 60 * 60 * 1000;

export function unfinishedGames() {
  const list = html("ul");
  const section = html(
    "section",
    { class: "unfinished", hidden: true, "aria-labelledby": "unfinished" },
    html("h2", { id: "unfinished", tabindex: -1 }, t("start.unfinished")),
    list,
  );

  /** @param {{place: Place, summary: Summary}} table */
  function entry({ place, summary }) {
    const item = card(place, summary, () => {
      item.remove();
      section.hidden = list.childElementCount === 0;
      (section.hidden ? document.querySelector("h1") : section.querySelector("h2"))?.focus();
    });
    return item;
  }

  lookUp(tablesToResume().slice(0, MOST_TABLES)).then((tables) => {
    list.append(...tables.map(entry));
    section.hidden = tables.length === 0;
  });
  return section;
}

/**
 * Asks about all the tables at once, and puts away those that are finished or gone.
 * @param {Place[]} places
 * @returns {Promise<{place: Place, summary: Summary}[]>} Those that can be played on.
 */
async function lookUp(places) {
  if (places.length === 0) return [];
  // The owner's key counts for a table hosted here, whose token another port may have outdated.
  const hosted = hostedTables();
  const asked = places.map(({ code, token }) =>
    hosted.includes(code) ? { code } : { code, token },
  );
  /** @type {{tables: Record<string, Summary | null | undefined>}} */
  const { tables } = await request("ui/remembered", {
    body: { tables: asked },
    headers: keyHeader(),
  }).catch(() => ({ tables: {} }));

  return places.flatMap((place) => {
    const summary = tables[place.code];
    // The server leaves out a table that it can't read just now, which must not be forgotten.
    if (summary === undefined) return [];
    if (summary && goesOn(summary)) return [{ place, summary }];
    if (!summary || !place.done) putAway(place.code);
    return [];
  });
}

/**
 * A finished game goes on if it has a rematch that this device hasn't been to.
 * @param {Summary} summary
 */
function goesOn({ status, next }) {
  return status !== "over" || (next !== null && !tokenFor(next));
}

/**
 * @param {Place} place
 * @param {Summary} summary
 * @param {() => void} onRemoved
 */
function card(place, summary, onRemoved) {
  const names = listed(summary.seats.flatMap((seat) => seat.name ?? []));
  const game = titleOf(summary.game);
  const state =
    summary.status === "lobby" ? t("start.in-lobby") : place.visited && daysAgo(place.visited);
  const path = `t/${place.code}`;
  const resume = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(path);
  };
  return html(
    "li",
    { class: "card" },
    html(
      "a",
      { href: addressOf(path), "data-key": `resume-${place.code}`, onclick: resume },
      lidPicture(summary.game),
      html("strong", {}, names || game),
      html("span", { class: "hint" }, state ? `${game} · ${state}` : game),
    ),
    iconButton(`remove-${place.code}`, "bin", t("start.remove", { game, names }), async () => {
      if (await remove(place)) onRemoved();
    }),
  );
}

/**
 * The host deletes the table. For a guest it only leaves the list.
 * @param {Place} place
 */
async function remove({ code, token }) {
  const isHost = await request(`api/tables/${code}`, { token }).then(
    (snapshot) => snapshot.you.host,
    () => false,
  );
  const kind = isHost ? "delete" : "forget";
  const question = {
    title: t(`start.${kind}.title`),
    text: t(`start.${kind}.text`),
    yes: t(`start.${kind}.yes`),
  };
  if (!(await confirm(question))) return false;
  if (isHost) await request(`ui/tables/${code}`, { method: "DELETE", token });
  putAway(code);
  return true;
}

/** @param {number} time */
function daysAgo(time) {
  const midnight = (/** @type {number} */ moment) => new Date(moment).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(time) - midnight(Date.now())) / DAY);
  return new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(days, "day");
}
