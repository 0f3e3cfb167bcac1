// The dialog that opens a table. Untouched, it starts a game against a bot.

import { request } from "../shell/api.js";
import {
  catalogue,
  editionsOnOffer,
  lidPicture,
  prepareGame,
  titleOf,
} from "../shell/catalogue.js";
import { pastGames } from "../shell/device/album.js";
import { keepToken } from "../shell/device/places.js";
import { loadHelp } from "../shell/help/control.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { fill, html } from "../shell/ui/dom.js";
import { keepFocus } from "../shell/ui/focus.js";
import { icon } from "../shell/ui/icons.js";
import { usualPace } from "../shell/pace.js";
import { openRules } from "../shell/stage/rules.js";
import { go } from "../shell/screens.js";
import { t } from "../shell/ui/texts.js";
import { action, button, tiles } from "../shell/ui/widgets.js";
import { playerList } from "./player-list.js";
import { EditionChoice } from "./editions.js";
import { Lineup, WAYS, isOnOffer } from "../shell/device/lineup.js";
import { Options } from "./options.js";

/**
 * @param {import("../shell/protocol.js").GameEntry} game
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
  const editions = hasChoice ? new EditionChoice({ ...game, editions: offered }) : null;
  const options = new Options(game.name);
  const helpSteps = () => editions?.helpSteps ?? game.help_steps[game.editions[0].name];
  let way = ways[0];

  const editionPart = html("div", { class: "setup-edition" });
  const problem = html("p", { class: "problem", role: "alert" });
  const complain = (/** @type {string} */ text) => (problem.textContent = text);
  const start = html("button", {
    class: "button primary big",
    "data-key": "start",
    autofocus: true,
    onclick: action(openTable, complain),
  });
  const dialog = openDialog({
    title: titleOf(game.name),
    picture: lidPicture(game.name),
    kind: "setup",
    actions: [
      problem,
      button("rules", t("bar.rules"), () => openRules(game.name, null), { icon: "rules" }),
      start,
    ],
  });
  draw();
  prepareGame(game.name);
  if (inWorkshop) await editions?.askWorkshop().then(draw);

  function draw() {
    const lineup = lineups[way];
    const wayTiles = tiles({
      name: "way",
      legend: t("setup.way"),
      options: ways.map((value) => ({
        value,
        label: [icon(WAYS[value].icon), html("span", {}, t(`setup.way.${value}`))],
      })),
      chosen: way,
      onChoose(value) {
        lineups[value].takeOverPeople(lineup);
        way = value;
        draw();
      },
    });
    keepFocus(dialog.body, () => {
      drawEdition();
      fill(
        dialog.body,
        html(
          "div",
          { class: "setup-way" },
          wayTiles,
          html("p", { class: "hint" }, wayHint(lineup)),
        ),
        html(
          "div",
          { class: "setup-lineup" },
          playerList(lineup, {
            steps: helpSteps(),
            redraw: draw,
            onHelpChanged: drawEdition,
            start: () => start.click(),
          }),
          nextLevel && nextLevel(lineup, draw),
        ),
        editionPart,
      );
    });
    const invites = lineup.players.some((player) => player.kind === "phone");
    fill(start, icon(invites ? "phone" : "play"), t(invites ? "setup.invite" : "start.play"));
    complain("");
  }

  function drawEdition() {
    const lineup = lineups[way];
    const { players } = lineup;
    const hasHelp = players.some((player) => lineup.stepOf(player, helpSteps().length) > 0);
    const hasBots = players.some((player) => player.kind === "bot");
    fill(
      editionPart,
      editions?.draw(Math.max(players.length, catalogue.players.min), draw, hasHelp),
      options.draw(
        { asks: editions?.asksQuestions ?? false, hasBots, ownSetup: editions?.ownSetup },
        draw,
      ),
    );
  }

  async function openTable() {
    const lineup = lineups[way];
    if (lineup.players.length < catalogue.players.min) {
      complain(t("setup.too-few", catalogue.players));
      return;
    }
    const { code, token } = await request("api/tables", {
      body: {
        game: game.name,
        seats: lineup.seats(helpSteps().length),
        edition: editions && options.appliedTo(editions.edition),
        time_limit: options.timeLimit,
        pace: usualPace(),
        host_starts: lineup.waitsForHost,
        draws_first: true,
      },
    });
    lineup.save();
    keepToken(code, token);
    dialog.close();
    go(`t/${code}`);
  }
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
