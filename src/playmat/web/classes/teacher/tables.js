// A card for each table: those that are playing, and those that would play next.

import { drawWhenChanged } from "../../shell/ui/draw-when-changed.js";
import { fill, html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { button } from "../../shell/ui/widgets.js";
import { TableCard } from "./table-card.js";

/** @typedef {import("../session.js").ClassSession} ClassSession */
/** @typedef {import("../types.js").TeacherView} TeacherView */
/** @typedef {import("./table-card.js").Content} Content */

export class TableCards {
  element = html("ul", { class: "class-tables" });
  /** @type {Map<number, TableCard>} */
  #cards = new Map();
  #draw = drawWhenChanged(this.element);
  #session;
  #openPupil;

  /**
   * @param {ClassSession} session
   * @param {(pupil: number) => void} openPupil
   */
  constructor(session, openPupil) {
    this.#session = session;
    this.#openPupil = openPupil;
  }

  /** @param {TeacherView} view */
  update(view) {
    const running = view.tables.filter(({ status }) => status === "playing");
    const contents = [
      ...running.map((table) => this.#running(table)),
      ...view.groups.map((group) => this.#next(group, view)),
    ].sort((one, other) => one.number - other.number);
    const cards = contents.map((content) => {
      const card =
        this.#cards.get(content.number) ?? new TableCard(content.number, this.#openPupil);
      this.#cards.set(content.number, card);
      card.update(view.game, content);
      return card.element;
    });
    const numbers = contents.map(({ number }) => number);
    this.#draw(numbers, () => fill(this.element, cards));
  }

  /**
   * @param {import("../types.js").Table} table
   * @returns {Content}
   */
  #running({ group, round, last_round, progress, seats, turn, stuck }) {
    const late = stuck && turn !== null ? seats[turn] : null;
    const usual = last_round ? t("class.table.last-round") : t("class.table.round", { round });
    const standIn = () => this.#session.post(`pupils/${late?.pupil}/bot`);
    const label = t("class.table.stand-in", { name: late?.name ?? "" });
    return {
      number: group,
      state: late ? "stuck" : "playing",
      status: late ? t("class.table.stuck") : usual,
      progress,
      rows: seats,
      turn,
      action: late && button(`stand-in-${late.pupil}`, label, standIn, { icon: "bot" }),
    };
  }

  /**
   * @param {import("../types.js").Group} group
   * @param {TeacherView} view
   * @returns {Content}
   */
  #next({ group, devices, bot }, view) {
    const last = view.tables.find((table) => table.group === group && table.status === "over");
    const pieceOf = (/** @type {number} */ id) =>
      last?.seats.find((seat) => seat.pupil === id)?.piece ?? null;
    /** @type {Content["rows"]} */
    const rows = view.devices
      .filter(({ id }) => devices.includes(id))
      .flatMap(({ pupils, away }) =>
        pupils.map(({ id, name }, place) => ({
          name,
          pupil: id,
          piece: pieceOf(id),
          away,
          shares: place > 0,
        })),
      );
    if (bot) rows.push({ name: t("setup.bot"), pupil: null, piece: null, away: false });
    const label = t(last ? "class.table.again" : "class.table.start");
    const again = () => this.#session.post("again", { group });
    const look = /** @type {const} */ ({
      icon: last ? "again" : "play",
      name: `${label}: ${t("class.table", { number: group })}`,
    });
    return {
      number: group,
      state: last ? "over" : "next",
      status: last ? t("class.table.over") : "",
      progress: last ? 1 : null,
      rows,
      turn: null,
      action: view.status === "playing" ? button(`again-${group}`, label, again, look) : null,
    };
  }
}
