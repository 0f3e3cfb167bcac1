// One table on the teacher's screen.

import { piecePicture } from "../../shell/catalogue.js";
import { drawWhenChanged } from "../../shell/ui/draw-when-changed.js";
import { fill, html } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { t } from "../../shell/ui/texts.js";
import { nameTag } from "../../shell/ui/widgets.js";

/**
 * @typedef {object} Row One player on a card.
 * @property {string} name
 * @property {number | null} pupil
 * @property {string | null} piece
 * @property {boolean} away
 * @property {boolean} [stand_in]
 * @property {boolean} [shares] Whether they use the same device as the row above.
 */

/**
 * @typedef {object} Content What a card shows.
 * @property {number} number
 * @property {"next" | "playing" | "stuck" | "over"} state
 * @property {string} status
 * @property {number | null} progress
 * @property {Row[]} rows
 * @property {number | null} turn
 * @property {HTMLElement | null} action
 */

/** Its parts change in place, so that no name is drawn anew under the teacher's finger. */
export class TableCard {
  #status = html("p");
  #track = html("div", { class: "table-track", role: "progressbar" }, html("span"), icon("star"));
  #players = html("ul");
  #action = html("div", { class: "table-action" });
  #drawPlayers = drawWhenChanged(this.#players);
  #drawAction = drawWhenChanged(this.#action);
  #openPupil;

  /**
   * @param {number} number
   * @param {(pupil: number) => void} openPupil
   */
  constructor(number, openPupil) {
    this.#openPupil = openPupil;
    const title = t("class.table", { number });
    this.#track.setAttribute("aria-label", t("class.table.progress", { number }));
    this.element = html(
      "li",
      { class: "card class-table", "data-table": number, tabindex: -1 },
      html("div", { class: "table-head" }, html("h3", {}, title), this.#status),
      this.#track,
      this.#players,
      this.#action,
    );
  }

  /**
   * @param {string} game
   * @param {Content} content
   */
  update(game, { state, status, progress, rows, turn, action }) {
    this.element.dataset.state = state;
    this.#status.textContent = status;
    const percent = Math.round((progress ?? 0) * 100);
    this.#track.hidden = progress === null;
    this.#track.setAttribute("aria-valuenow", String(percent));
    this.#track.style.setProperty("--progress", `${percent}%`);
    const players = () => rows.map((row) => this.#row(game, row));
    this.#drawPlayers(rows, () => fill(this.#players, players()));
    [...this.#players.children].forEach((row, seat) => {
      row.setAttribute("aria-current", String(seat === turn));
    });
    this.#drawAction(action?.outerHTML ?? null, () => fill(this.#action, action));
  }

  /**
   * @param {string} game
   * @param {Row} row
   */
  #row(game, { name, pupil, piece, away, stand_in, shares }) {
    const symbol = pupil === null ? "bot" : "phone";
    const picture = piece
      ? piecePicture(game, piece)
      : html("span", { class: "piece" }, !shares && icon(symbol));
    const isBot = pupil === null ? piece !== null : stand_in;
    const mark = isBot ? markOf("bot", t("seat.bot")) : away && markOf("away", t("seat.away"));
    const parts = [picture, nameTag(name), mark];
    const onclick = () => pupil !== null && this.#openPupil(pupil);
    return html(
      "li",
      { class: shares ? "shares" : null },
      pupil === null
        ? html("div", { class: "class-player" }, parts)
        : html("button", { class: "class-player", "data-key": `pupil-${pupil}`, onclick }, parts),
    );
  }
}

/**
 * @param {"bot" | "away"} kind
 * @param {string} words
 */
function markOf(kind, words) {
  return html("span", { class: `seat-mark ${kind}` }, icon(kind), words);
}
