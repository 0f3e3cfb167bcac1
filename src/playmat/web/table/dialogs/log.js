// The game so far in plain sentences. It comes from the server each time, which alone knows what a
// player may still be reminded of.

import { reason } from "../../shell/api.js";
import { loadGame, piecePicture } from "../../shell/catalogue.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { render } from "../../shell/ui/render.js";
import { t } from "../../shell/ui/texts.js";
import { button } from "../../shell/ui/widgets.js";
import { sceneOf } from "../play/play.js";

/** @import { GameEvent } from "../../shell/types.js" */

const TURNS_AT_A_TIME = 40;

/** @typedef {{seat: number | null, events: GameEvent[]}} Turn */

/** @param {import("../../shell/session/session.js").Session} session */
export async function openLog(session) {
  const { game } = session.snapshot;
  const [module, setup] = await Promise.all([loadGame(game), session.setup()]);
  const picturesOf = (await module.loadLogPictures?.()) ?? (() => []);
  const dialog = openDialog({ title: t("log.title"), kind: "side" });
  /** @type {Turn[]} */
  let turns = [];
  let shown = TURNS_AT_A_TIME;
  let version = -1;
  let isLoading = false;

  async function load() {
    if (isLoading) return;
    isLoading = true;
    try {
      while (version < session.snapshot.version && dialog.element.open) {
        const log = await session.get("log");
        const { seats } = sceneOf(session.snapshot);
        version = log.version;
        turns = byTurn(log.entries, (entry) => module.describe(entry, seats, setup)).reverse();
        draw();
      }
    } catch (error) {
      draw(reason(error));
    }
    isLoading = false;
  }

  /** @param {string} [problem] */
  function draw(problem) {
    const { seats } = sceneOf(session.snapshot);
    const note = problem ?? t(turns.length > 0 ? "log.newest-first" : "log.empty");
    const items = turns.slice(0, shown).map(({ seat, events }) => {
      const picture = seat === null ? html("span") : piecePicture(game, seats[seat].piece);
      const sentences = module.retell(events, seats, setup);
      return html(
        "li",
        {},
        picture,
        html("p", {}, sentences.join("\n"), events.flatMap(picturesOf)),
      );
    });
    render(
      dialog.body,
      html("p", { class: "hint" }, note),
      // Its sentences quote questions, which a translation would give away.
      html("ol", { class: "log", translate: "no" }, items),
      turns.length > shown && button("older", t("log.older"), showOlder),
    );
  }

  function showOlder() {
    shown += TURNS_AT_A_TIME;
    draw();
  }

  session.watch(dialog, load);
}

/**
 * Gathers what one seat did in a row.
 * @param {GameEvent[]} entries
 * @param {(entry: GameEvent) => string | null} describe
 */
function byTurn(entries, describe) {
  /** @type {Turn[]} */
  const turns = [];
  for (const entry of entries) {
    const last = turns.at(-1);
    if (last?.seat === entry.seat) last.events.push(entry);
    else if (describe(entry)) turns.push({ seat: entry.seat, events: [entry] });
  }
  return turns;
}
