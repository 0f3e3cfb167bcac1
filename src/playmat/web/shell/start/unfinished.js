// This device's unfinished games.

import { Refusal, request } from "../api.js";
import { lidPicture, titleOf } from "../catalogue.js";
import { putAway, tablesToResume, tokenFor } from "../device/places.js";
import { confirm } from "../ui/dialogs.js";
import { ROOT, html } from "../ui/dom.js";
import { go } from "../screens.js";
import { language, listed, t } from "../ui/texts.js";
import { iconButton } from "../ui/widgets.js";

/** @typedef {import("../protocol.js").Snapshot} Snapshot */
/** @typedef {ReturnType<typeof tablesToResume>[number]} Place */

const DAY = 24 * 60 * 60 * 1000;

export function unfinishedGames() {
  const list = html("ul");
  const section = html(
    "section",
    { class: "unfinished", hidden: true, "aria-labelledby": "unfinished" },
    html("h2", { id: "unfinished", tabindex: -1 }, t("start.unfinished")),
    list,
  );

  /** @param {Place} place */
  async function entry(place) {
    const snapshot = await lookAt(place);
    if (!snapshot) return [];
    const item = card(place, snapshot, () => {
      item.remove();
      section.hidden = list.childElementCount === 0;
      (section.hidden ? document.querySelector("h1") : section.querySelector("h2"))?.focus();
    });
    return [item];
  }

  Promise.all(tablesToResume().map(entry)).then((items) => {
    list.append(...items.flat());
    section.hidden = list.childElementCount === 0;
  });
  return section;
}

/**
 * Looks as a spectator: with the token, the others would think that this player is back.
 * @param {Place} place
 * @returns {Promise<Snapshot | null>}
 */
async function lookAt({ code, done }) {
  try {
    const snapshot = await request(`api/tables/${code}`);
    // A finished game with a rematch leads on to that.
    if (snapshot.status !== "over" || (snapshot.next && !tokenFor(snapshot.next))) return snapshot;
    if (!done) putAway(code);
  } catch (error) {
    if (error instanceof Refusal && error.body.error === "no-table") putAway(code);
  }
  return null;
}

/**
 * @param {Place} place
 * @param {Snapshot} snapshot
 * @param {() => void} onRemoved
 */
function card(place, snapshot, onRemoved) {
  const names = listed(snapshot.seats.flatMap((seat) => seat.name ?? []));
  const game = titleOf(snapshot.game);
  const state =
    snapshot.status === "lobby" ? t("start.in-lobby") : place.visited && daysAgo(place.visited);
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
      { href: new URL(path, ROOT), "data-key": `resume-${place.code}`, onclick: resume },
      lidPicture(snapshot.game),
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
  const question = { title: t(`${kind}.title`), text: t(`${kind}.text`), yes: t(`${kind}.yes`) };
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
