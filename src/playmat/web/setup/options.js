// What a table may have beyond the printed game. One line in the set-up says what is switched on.

import { recall, remember } from "../shell/device/storage.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { t } from "../shell/ui/texts.js";
import { button, tiles } from "../shell/ui/widgets.js";

/** @typedef {"spoken" | "practice"} Flag */

/** @type {Flag[]} */
const FLAGS = ["spoken", "practice"];
const TIME_LIMITS = [10, 15, 20, 30, 45];

export class Options {
  /**
   * In minutes. It isn't remembered, since tomorrow there may be more time.
   * @type {number | undefined}
   */
  timeLimit;
  /** @type {Flag[]} */
  #offered = [];
  /** @type {Flag[]} Those that an own board has switched on. */
  #ofBoard = [];
  /** @type {Set<Flag>} A choice that is made in this set-up counts for more than the board's. */
  #touched = new Set();
  #chosen;
  #key;

  /** @param {string} game */
  constructor(game) {
    this.#key = `options.${game}`;
    this.#chosen = recall(this.#key, /** @type {Partial<Record<Flag, boolean>>} */ ({}));
  }

  get #flags() {
    return this.#offered.filter(
      (flag) => this.#chosen[flag] || (this.#ofBoard.includes(flag) && !this.#touched.has(flag)),
    );
  }

  /** @param {string | object} edition A built-in name, or an edition as the server wants it. */
  appliedTo(edition) {
    const changed = FLAGS.filter(
      (flag) => this.#flags.includes(flag) !== this.#ofBoard.includes(flag),
    );
    if (changed.length === 0) return edition;
    const flags = Object.fromEntries(changed.map((flag) => [flag, this.#flags.includes(flag)]));
    return { ...(typeof edition === "string" ? { base: edition } : edition), ...flags };
  }

  /**
   * @param {object} table
   * @param {boolean} table.asks Whether its board asks questions.
   * @param {boolean} table.hasBots
   * @param {Partial<Record<Flag, boolean>>} [table.ownSetup] That of an own board.
   * @param {() => void} redraw
   */
  draw({ asks, hasBots, ownSetup }, redraw) {
    this.#ofBoard = FLAGS.filter((flag) => ownSetup?.[flag]);
    this.#offered = asks ? FLAGS : [];
    if (hasBots) this.#offered = this.#offered.filter((flag) => flag !== "spoken");
    const summary = [
      ...(this.timeLimit ? [t("options.limit-on", { minutes: this.timeLimit })] : []),
      ...this.#flags.map((flag) => t(`options.${flag}.on`)),
    ].join(" · ");
    const title = t(asks ? "options.title" : "options.limit");
    const open = () => this.#open(title, redraw);
    return button("options", summary || title, open, { icon: "clock", kind: "quiet" });
  }

  /**
   * @param {string} title
   * @param {() => void} redraw
   */
  #open(title, redraw) {
    const onlyLacksPeople = this.#offered.length > 0 && !this.#offered.includes("spoken");
    const dialog = openDialog({
      title,
      kind: "options",
      body: [
        this.#timeTiles(),
        this.#offered.map((flag) => this.#flagTiles(flag)),
        onlyLacksPeople && html("p", { class: "hint" }, t("options.spoken.no-bots")),
      ],
      actions: button("options-done", t("options.done"), () => dialog.close(), { kind: "primary" }),
    });
    dialog.closed.then(redraw);
  }

  #timeTiles() {
    const limits = TIME_LIMITS.map((minutes) => ({
      value: String(minutes),
      label: [html("strong", {}, minutes), html("small", {}, t("options.min"))],
    }));
    const group = tiles({
      name: "limit",
      legend: t("options.limit.when"),
      options: [{ value: "0", label: t("options.limit.none") }, ...limits],
      chosen: String(this.timeLimit ?? 0),
      onChoose: (minutes) => (this.timeLimit = Number(minutes) || undefined),
    });
    return withHint(group, t("options.limit.why"));
  }

  /** @param {Flag} flag */
  #flagTiles(flag) {
    const pictures = /** @type {const} */ ({
      spoken: { off: "log", on: "voice" },
      practice: { off: "next", on: "again" },
    });
    const group = tiles({
      name: flag,
      legend: t(`options.${flag}`),
      options: /** @type {const} */ (["off", "on"]).map((value) => ({
        value,
        label: [icon(pictures[flag][value]), html("span", {}, t(`options.${flag}.${value}`))],
      })),
      chosen: this.#flags.includes(flag) ? "on" : "off",
      onChoose: (value) => {
        this.#touched.add(flag);
        this.#chosen[flag] = value === "on";
        remember(this.#key, this.#chosen);
      },
    });
    return withHint(group, t(`options.${flag}.why`));
  }
}

/**
 * @param {HTMLElement} group
 * @param {string} hint
 */
function withHint(group, hint) {
  group.append(html("p", { class: "hint" }, hint));
  return group;
}
