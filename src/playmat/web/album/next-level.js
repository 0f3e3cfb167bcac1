// After two wins in a row against a level, the next is suggested. A third win lets the matter rest.

import { catalogue } from "../shell/catalogue.js";
import { pastGames } from "../shell/device/album.js";
import { nameKey } from "../shell/help/memory.js";
import { raiseInLineups } from "../shell/device/lineup.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { button, levelName } from "../shell/ui/widgets.js";
import { loadAlbum } from "./load.js";
import { strongest, tally } from "./tally.js";

const WINS = 2;

/**
 * @typedef {object} Suggestion
 * @property {string} from The level that was beaten.
 * @property {string} to
 * @property {string} text
 * @property {string} label
 * @property {() => void} onTaken Makes the set-up begin with the new level from now on.
 */

/**
 * For the ending of a game that has just been played.
 * @param {string} code
 * @returns {Promise<Suggestion | null>}
 */
export async function afterGame(code) {
  const games = pastGames();
  if (games[0]?.code !== code) return null;
  await loadAlbum();
  const { game, seats } = games[0];
  const people = [...tally(games).values()].filter(({ latest }) => latest === games[0]);
  return suggestion(people, game, strongest(seats.map(({ bot }) => bot)));
}

/** Resolves with what draws the set-up's line, for the players who are listed there. */
export async function forSetup() {
  await loadAlbum();
  const people = tally(pastGames());
  /**
   * @param {import("../shell/device/lineup.js").Lineup} lineup
   * @param {() => void} redraw
   */
  return (lineup, redraw) => {
    const listed = lineup.players
      .filter(({ kind }) => kind === "person")
      .flatMap((player) => people.get(nameKey(lineup.nameOf(player))) ?? []);
    const bots = lineup.players.filter(({ kind }) => kind === "bot");
    const next = suggestion(listed, lineup.game.name, strongest(bots.map(({ level }) => level)));
    if (!next) return null;
    const raise = () => {
      for (const bot of bots) if (bot.level === next.from) bot.level = next.to;
      redraw();
    };
    const offer = button("next-level", next.label, raise, { icon: "star" });
    return html("div", { class: "next-level" }, html("p", {}, next.text), offer);
  };
}

/**
 * @param {import("./tally.js").Person[]} people
 * @param {string} game
 * @param {string | undefined} level The strongest that they are playing against.
 * @returns {Suggestion | null}
 */
function suggestion(people, game, level) {
  const next = level && catalogue.levels[catalogue.levels.indexOf(level) + 1];
  const winner = people.find(({ games }) => {
    const run = games.get(game)?.run;
    return run?.level === level && run?.wins === WINS;
  });
  if (!level || !next || !winner) return null;
  return {
    from: level,
    to: next,
    text: t("album.two-wins", { name: winner.name }),
    label: t("album.next-level", { level: levelName(next) }),
    onTaken: () => raiseInLineups(game, level, next),
  };
}
