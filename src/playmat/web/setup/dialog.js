// The dialog that opens a table. Untouched, it starts a game against a bot.

import { request } from "../shell/api.js";
import {
  catalogue,
  editionsOnOffer,
  lidPicture,
  openRules,
  prepareGame,
  titleOf,
} from "../shell/catalogue.js";
import { pastGames } from "../shell/device/album.js";
import { keepToken } from "../shell/device/places.js";
import { recall, remember } from "../shell/device/storage.js";
import { loadHelp } from "../shell/help/control.js";
import { go } from "../shell/screens.js";
import { closeDialogs, openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { findByKey } from "../shell/ui/focus.js";
import { icon } from "../shell/ui/icons.js";
import { render } from "../shell/ui/render.js";
import { usualPace } from "../shell/pace.js";
import { t } from "../shell/ui/texts.js";
import { action, button, iconButton, tiles } from "../shell/ui/widgets.js";
import { playerList } from "./player-list.js";
import { EditionChoice } from "./editions.js";
import { Lineup, WAYS, hasLineup, isOnOffer } from "../shell/device/lineup.js";
import { optionsButton, withOptions } from "./options.js";

/** @import { GameEntry } from "../shell/protocol.js" */

/**
 * @typedef {object} Setup
 * @property {GameEntry} game
 * @property {Record<string, Lineup>} lineups By way to play.
 * @property {string} way
 * @property {EditionChoice | null} editions
 * @property {import("./options.js").Options} options
 * @property {false | ((lineup: Lineup, redraw: () => void) => HTMLElement | null)} nextLevel
 * @property {string} [problem] Why the table couldn't be opened.
 */

/** @typedef {(changes?: Partial<Setup>) => void} Change */

/**
 * @param {GameEntry} game
 * @param {{inWorkshop?: boolean}} [how] Whether to begin with the host's own questions or board.
 */
export async function openSetup(game, { inWorkshop = false } = {}) {
  const [nextLevel] = await Promise.all([
    pastGames().length > 1 && import("../album/next-level.js").then((one) => one.forSetup()),
    loadHelp(),
  ]);
  const ways = Object.keys(WAYS).filter((way) => WAYS[way].kinds.every(isOnOffer));
  const lineups = Object.fromEntries(ways.map((way) => [way, new Lineup(game, way)]));
  const offered = editionsOnOffer(game);
  const hasChoice = offered.length > 1 || game.takes_questions;
  const editions = hasChoice
    ? new EditionChoice({ ...game, editions: offered }, () => lineups[setup.way])
    : null;
  const way = ways.find((one) => one === recall(`way.${game.name}`, "")) ?? ways[0];
  /** @type {Setup} */
  const setup = { game, lineups, way, editions, options: {}, nextLevel };
  const dialog = openDialog({
    title: titleOf(game.name),
    picture: lidPicture(game.name),
    kind: "setup",
    actions: actions(setup, change),
  });

  /** @param {Partial<Setup>} [changes] */
  function change(changes) {
    Object.assign(setup, { problem: "" }, changes);
    const start = () => findByKey(dialog.actions, "start")?.click();
    render(dialog.body, choices(setup, change, start));
    render(dialog.actions, actions(setup, change));
  }

  change();
  prepareGame(game.name);
  if (inWorkshop) await editions?.askWorkshop().then(() => change());
}

/**
 * @param {Setup} setup
 * @param {Change} change
 * @param {() => void} start
 */
function choices(setup, change, start) {
  const { lineups, way, editions, nextLevel } = setup;
  const lineup = lineups[way];
  const redraw = () => change();
  const steps = helpSteps(setup);
  const wayTiles = tiles({
    name: "way",
    legend: t("setup.way"),
    options: Object.keys(lineups).map((value) => ({
      value,
      label: [icon(WAYS[value].icon), html("span", {}, t(`setup.way.${value}`))],
    })),
    chosen: way,
    onChoose(value) {
      lineups[value].takeOverPeople(lineup);
      change({ way: value });
    },
  });
  return [
    html("div", { class: "setup-way" }, wayTiles, html("p", { class: "hint" }, wayHint(lineup))),
    html(
      "div",
      { class: "setup-lineup" },
      playerList(lineup, { steps, asksQuestions: Boolean(editions?.asksQuestions), redraw, start }),
      nextLevel && nextLevel(lineup, redraw),
    ),
    html("div", { class: "setup-edition" }, editions?.draw(redraw), optionsButton(setup, redraw)),
  ];
}

/**
 * @param {Setup} setup
 * @param {Change} change
 */
function actions(setup, change) {
  const { game, lineups, way, problem } = setup;
  const { players } = lineups[way];
  const invites = players.some((player) => player.kind === "phone");
  const complain = (/** @type {string} */ text) => change({ problem: text });
  const start = () =>
    players.length < catalogue.players.min
      ? complain(t("setup.too-few", catalogue.players))
      : startGame(setup);
  const onclick = action(start, complain);
  return [
    html("p", { class: "problem", role: "alert" }, problem),
    game.has_tutorial && tutorialButton(setup),
    button("rules", t("bar.rules"), () => openRules(game.name, null), { icon: "rules" }),
    html(
      "button",
      { class: "button primary big", "data-key": "start", autofocus: true, onclick },
      icon(invites ? "phone" : "play"),
      t(invites ? "setup.invite" : "start.play"),
    ),
  ];
}

/**
 * Offers the tutorial in words before a device's first game, and by its picture ever after.
 * @param {Setup} setup
 */
function tutorialButton(setup) {
  const { game, lineups, way } = setup;
  const open = () => {
    // The tutorial ends by starting the game as it is set up now.
    const isWhole = lineups[way].players.length >= catalogue.players.min;
    if (isWhole) rememberChoices(setup);
    go(`tutorial/${game.name}`, { state: { table: isWhole && tableOf(setup) } });
  };
  if (hasLineup(game.name)) return iconButton("tutorial", "hand", t("common.tutorial"), open);
  const look = /** @type {const} */ ({ icon: "hand", kind: "tutorial-offer" });
  return button("tutorial", t("setup.tutorial.first"), open, look);
}

/** @param {Setup} setup */
async function startGame(setup) {
  await openTable(tableOf(setup));
  rememberChoices(setup);
}

/** @param {Setup} setup */
function tableOf(setup) {
  const { game, lineups, way, editions, options } = setup;
  const lineup = lineups[way];
  return {
    game: game.name,
    seats: lineup.seats(helpSteps(setup).length),
    edition: editions && withOptions(setup, editions.edition),
    time_limit: options.timeLimit,
    pace: usualPace(),
    host_starts: lineup.waitsForHost,
    draws_first: true,
  };
}

/** @param {Setup} setup */
function rememberChoices({ game, lineups, way }) {
  lineups[way].save();
  remember(`way.${game.name}`, way);
}

/** @param {Setup} setup */
function helpSteps({ game, editions }) {
  return editions?.helpSteps ?? game.help_steps[game.editions[0].name];
}

/**
 * What this line-up means for this device, whichever way it began as.
 * @param {Lineup} lineup
 */
function wayHint({ players }) {
  const people = players.filter((player) => player.kind === "person").length;
  if (people === 0) return t("setup.hint.tv");
  if (players.some((player) => player.kind === "phone")) return t("setup.hint.phones");
  return t(people > 1 ? "setup.hint.together" : "setup.hint.bots");
}

/**
 * Opens a table and goes there.
 * @param {object} table As the service wants it.
 * @param {{replace?: boolean}} [how] Whether Back is to skip the present screen.
 */
export async function openTable(table, how) {
  const { code, token } = await request("api/tables", { body: table });
  keepToken(code, token);
  closeDialogs();
  go(`t/${code}`, how);
}
