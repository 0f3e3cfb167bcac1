// The bar beside the stage. It appears when the table needs something other than a move.

import { piecePicture } from "../../shell/catalogue.js";
import { html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { iconButton } from "../../shell/ui/widgets.js";
import { endNotice, requestNotice, tableNotices } from "./notices.js";

/** @typedef {import("../screen.js").TableView} TableView */

/** @param {TableView} table */
export function noticeBar(table) {
  const notices = dueNotices(table);
  const attributes = {
    class: table.play?.scene?.legal.length ? "notice-bar while-deciding" : "notice-bar",
    hidden: notices.length === 0,
    "aria-label": t("notice.title"),
  };
  const rows = notices.map((notice) => noticeRow(table, notice));
  const spoken = notices.map(({ text }) => text).join(" ");
  return [
    html("section", attributes, rows),
    // A screen reader misses a live region that appears together with its text.
    html("p", { class: "visually-hidden", "aria-live": "polite" }, spoken),
  ];
}

/**
 * There is room for one notice, and for the ending's buttons, which nothing may hide.
 * @param {TableView} table
 */
function dueNotices(table) {
  const { session, play, closedNotices } = table;
  // The bar goes by what the stage shows, so it waits for a stage that is still loading.
  if (play && !play.scene) return [];
  const request = requestNotice(session);
  if (play?.scene?.result) return request ? [request, endNotice(table)] : [endNotice(table)];
  if (request) return [request];
  return tableNotices(session)
    .filter(({ text }) => !closedNotices.includes(text))
    .slice(0, 1);
}

/**
 * @param {TableView} table
 * @param {import("./notices.js").Notice} notice
 */
function noticeRow(table, { text, seat, pictures, buttons, closable }) {
  const { game, seats } = table.session.snapshot;
  const picture = seat !== undefined && piecePicture(game, seats[seat].piece);
  const close = () => {
    table.closedNotices.push(text);
    table.draw();
  };
  return html(
    "div",
    { class: closable ? "notice closable" : "notice", "data-item": seat },
    pictures,
    text && html("p", {}, picture, html("span", {}, text)),
    buttons.length > 0 && html("div", { class: "buttons" }, buttons),
    closable && iconButton("close-notice", "close", t("common.close"), close),
  );
}
