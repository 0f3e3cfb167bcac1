// What a table may have beyond the printed game. One line in the set-up says what is switched on.

import { recall, remember } from "../shell/device/storage.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { t } from "../shell/ui/texts.js";
import { button, tiles } from "../shell/ui/widgets.js";

/** @import { Setup } from "./dialog.js" */

/** @typedef {"spoken" | "practice"} Flag */

/**
 * What has been chosen in this set-up. The time limit, in minutes, isn't remembered, since
 * tomorrow there may be more time.
 * @typedef {Partial<Record<Flag, boolean>> & {timeLimit?: number}} Options
 */

/** @type {Flag[]} */
const FLAGS = ["spoken", "practice"];
const TIME_LIMITS = [10, 15, 20, 30, 45];
const PICTURES = /** @type {const} */ ({
  spoken: { off: "log", on: "voice" },
  practice: { off: "next", on: "again" },
});

/**
 * @param {Setup} setup
 * @param {string | object} edition A built-in name, or an edition as the server wants it.
 */
export function withOptions(setup, edition) {
  const changed = FLAGS.filter((flag) => isOn(setup, flag) !== isOnInBoard(setup, flag));
  if (changed.length === 0) return edition;
  const flags = Object.fromEntries(changed.map((flag) => [flag, isOn(setup, flag)]));
  return { ...(typeof edition === "string" ? { base: edition } : edition), ...flags };
}

/**
 * @param {Setup} setup
 * @param {() => void} redraw
 */
export function optionsButton(setup, redraw) {
  const { timeLimit } = setup.options;
  const asks = setup.editions?.asksQuestions;
  const title = t(asks ? "options.title" : "options.limit");
  const summary = FLAGS.filter((flag) => isOn(setup, flag)).map((flag) => t(`options.${flag}.on`));
  if (timeLimit) summary.unshift(t("options.limit-on", { minutes: timeLimit }));

  function open() {
    const offered = FLAGS.filter((flag) => isOffered(setup, flag));
    const onlyLacksPeople = asks && !offered.includes("spoken");
    const dialog = openDialog({
      title,
      kind: "options",
      body: [
        timeTiles(setup.options),
        offered.map((flag) => flagTiles(setup, flag)),
        onlyLacksPeople && html("p", { class: "hint" }, t("options.spoken.no-bots")),
      ],
      actions: button("options-done", t("options.done"), () => dialog.close(), { kind: "primary" }),
    });
    dialog.closed.then(redraw);
  }

  return button("options", summary.join(" · ") || title, open, { icon: "clock", kind: "quiet" });
}

/** @param {Setup} setup @param {Flag} flag */
function isOffered({ editions, lineups, way }, flag) {
  const hasBots = lineups[way].players.some((player) => player.kind === "bot");
  return Boolean(editions?.asksQuestions) && !(flag === "spoken" && hasBots);
}

/** @param {Setup} setup @param {Flag} flag */
function isOnInBoard({ editions }, flag) {
  return Boolean(editions?.ownSetup?.[flag]);
}

/**
 * A choice that is made in this set-up counts for more than the board's and the last game's.
 * @param {Setup} setup
 * @param {Flag} flag
 */
function isOn(setup, flag) {
  // Whoever brings their own questions wants them learnt.
  const isDefault = flag === "practice" && Boolean(setup.editions?.hasOwnQuestions);
  const usual = isOnInBoard(setup, flag) || (lastChoices(setup)[flag] ?? isDefault);
  return isOffered(setup, flag) && (setup.options[flag] ?? usual);
}

/** @param {Setup} setup */
function lastChoices({ game }) {
  return recall(`options.${game.name}`, /** @type {Options} */ ({}));
}

/** @param {Options} options */
function timeTiles(options) {
  const limits = TIME_LIMITS.map((minutes) => ({
    value: String(minutes),
    label: [html("strong", {}, minutes), html("small", {}, t("options.min"))],
  }));
  const group = tiles({
    name: "limit",
    legend: t("options.limit.when"),
    options: [{ value: "0", label: t("options.limit.none") }, ...limits],
    chosen: String(options.timeLimit ?? 0),
    onChoose: (minutes) => (options.timeLimit = Number(minutes) || undefined),
  });
  return withHint(group, t("options.limit.why"));
}

/** @param {Setup} setup @param {Flag} flag */
function flagTiles(setup, flag) {
  const group = tiles({
    name: flag,
    legend: t(`options.${flag}`),
    options: /** @type {const} */ (["off", "on"]).map((value) => ({
      value,
      label: [icon(PICTURES[flag][value]), html("span", {}, t(`options.${flag}.${value}`))],
    })),
    chosen: isOn(setup, flag) ? "on" : "off",
    onChoose(value) {
      setup.options[flag] = value === "on";
      remember(`options.${setup.game.name}`, { ...lastChoices(setup), [flag]: value === "on" });
    },
  });
  return withHint(group, t(`options.${flag}.why`));
}

/**
 * @param {HTMLElement} group
 * @param {string} hint
 */
function withHint(group, hint) {
  group.append(html("p", { class: "hint" }, hint));
  return group;
}
