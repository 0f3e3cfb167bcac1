// A card for each table: those that are playing, and those that would play next.

import { piecePicture } from "../../shell/catalogue.js";
import { html } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { t, withColon } from "../../shell/ui/texts.js";
import { button, nameTag } from "../../shell/ui/widgets.js";
import { openPupil } from "./pupil-dialog.js";

/** @typedef {import("../screen.js").Page<import("../types.js").TeacherView>} Page */

/**
 * @typedef {object} Player One row of a card.
 * @property {string} name
 * @property {number | null} pupil
 * @property {string | null} piece
 * @property {boolean} away
 * @property {boolean} [stand_in]
 * @property {boolean} [shares] Whether they use the same device as the row above.
 * @property {boolean} [isToMove]
 */

/**
 * @typedef {object} Card
 * @property {number} number
 * @property {"next" | "playing" | "stuck" | "over"} state
 * @property {string} status
 * @property {number | null} progress
 * @property {Player[]} players
 * @property {HTMLElement | null} action
 */

/** @param {Page} page */
export function tableCards(page) {
  const { view } = page;
  const running = view.tables.filter(({ status }) => status === "playing");
  const cards = [
    ...running.map((table) => runningTable(page, table)),
    ...view.groups.map((group) => nextTable(page, group)),
  ].sort((one, other) => one.number - other.number);
  const items = cards.map((card) => tableCard(page, card));
  return html("ul", { class: "class-tables" }, items);
}

/**
 * @param {Page} page
 * @param {import("../types.js").Table} table
 * @returns {Card}
 */
function runningTable({ session }, { group, round, last_round, progress, seats, turn, stuck }) {
  const late = stuck && turn !== null ? seats[turn] : null;
  const usual = last_round ? t("last-round.call") : t("class.table.round", { round });
  const standIn = () => session.post(`pupils/${late?.pupil}/bot`);
  const label = t("class.table.stand-in", { name: late?.name ?? "" });
  return {
    number: group,
    state: late ? "stuck" : "playing",
    status: late ? t("class.table.stuck") : usual,
    progress,
    players: seats.map((seat, place) => ({ ...seat, isToMove: place === turn })),
    action: late && button(`stand-in-${late.pupil}`, label, standIn, { icon: "bot" }),
  };
}

/**
 * @param {Page} page
 * @param {import("../types.js").Group} group
 * @returns {Card}
 */
function nextTable({ session, view }, { group, devices, bot }) {
  const last = view.tables.find((table) => table.group === group && table.status === "over");
  /** @type {Player[]} */
  const players = view.devices
    .filter(({ id }) => devices.includes(id))
    .flatMap(({ pupils, away }) =>
      pupils.map(({ id, name }, place) => {
        const piece = last?.seats.find((seat) => seat.pupil === id)?.piece ?? null;
        return { name, pupil: id, piece, away, shares: place > 0 };
      }),
    );
  if (bot) players.push({ name: t("setup.bot"), pupil: null, piece: null, away: false });
  const label = t(last ? "class.table.again" : "class.table.start");
  const begin = button(`again-${group}`, label, () => session.post("again", { group }), {
    icon: last ? "again" : "play",
    name: `${withColon(label)} ${t("class.table", { number: group })}`,
  });
  return {
    number: group,
    state: last ? "over" : "next",
    status: last ? t("class.table.over") : "",
    progress: last ? 1 : null,
    players,
    action: view.status === "playing" ? begin : null,
  };
}

/**
 * @param {Page} page
 * @param {Card} card
 */
function tableCard(page, { number, state, status, progress, players, action }) {
  const percent = Math.round((progress ?? 0) * 100);
  const track = {
    class: "table-track",
    role: "progressbar",
    "aria-label": t("class.table.progress", { number }),
    "aria-valuenow": percent,
    style: { "--progress": `${percent}%` },
  };
  const title = html("h3", {}, t("class.table", { number }));
  const rows = players.map((player) => playerRow(page, player));
  return html(
    "li",
    { class: "card class-table", "data-item": number, "data-state": state, tabindex: -1 },
    html("div", { class: "table-head" }, title, html("p", {}, status)),
    progress !== null && html("div", track, html("span"), icon("star")),
    html("ul", {}, rows),
    html("div", { class: "table-action" }, action),
  );
}

/**
 * @param {Page} page
 * @param {Player} player
 */
function playerRow({ session, view }, { name, pupil, piece, away, stand_in, shares, isToMove }) {
  const symbol = pupil === null ? "bot" : "phone";
  const picture = piece
    ? piecePicture(view.game, piece)
    : html("span", { class: "piece" }, !shares && icon(symbol));
  const isBot = pupil === null ? piece !== null : stand_in;
  const kind = isBot ? "bot" : away && "away";
  const mark = kind && html("span", { class: `seat-mark ${kind}` }, icon(kind), t(`seat.${kind}`));
  const parts = [picture, nameTag(name), mark];
  const onclick = () => pupil !== null && openPupil(session, view, pupil);
  return html(
    "li",
    { class: shares ? "shares" : null, "data-item": pupil, "aria-current": Boolean(isToMove) },
    pupil === null
      ? html("div", { class: "class-player" }, parts)
      : html("button", { class: "class-player", "data-key": `pupil-${pupil}`, onclick }, parts),
  );
}
