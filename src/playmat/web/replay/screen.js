// The replay of a finished game: turn by turn on the real board, and each player's review.

import { loadCovers, loadGame, openRules, titleOf } from "../shell/catalogue.js";
import { saveRecord } from "../shell/files.js";
import { loadReview } from "../shell/hints/review-module.js";
import { html, loadStyles } from "../shell/ui/dom.js";
import { setTitle } from "../shell/screens.js";
import { StageHost } from "../shell/stage/stage-host.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { iconButton } from "../shell/ui/widgets.js";
import { openPraises } from "./praises.js";
import { Viewer } from "./viewer.js";
import { openReview } from "./review.js";

/** @import { Replay } from "../shell/protocol.js" */
/** @import { Session } from "../shell/session/session.js" */

/**
 * A finished game, with the code that shows and words it.
 * @typedef {Replay & {
 *   seats: import("../shell/types.js").Seat[],
 *   module: import("../shell/types.js").GameModule,
 *   review: import("../shell/types.js").ReviewModule,
 *   session?: Session,
 * }} Story
 */

/**
 * @param {Replay} replay
 * @param {{leave: () => void, session?: Session}} origin A game from a file has no session.
 * @returns {Promise<import("../shell/screens.js").Screen>}
 */
export async function replayScreen(replay, { leave, session }) {
  const { game, setup, praises } = replay;
  const [module, review] = await Promise.all([
    loadGame(game),
    loadReview(game),
    loadCovers(),
    loadTexts("replay/texts"),
    loadStyles("shell/css/frame.css"),
    loadStyles("replay/style.css"),
    loadStyles("replay/review.css"),
  ]);
  const seats = replay.players.map((one) => ({ ...one, bot: null, away: false, standIn: false }));
  const stageHost = new StageHost({
    game,
    module,
    setup,
    send: async () => false,
    preview: async () => null,
    isHost: () => session?.snapshot.you.host ?? true,
    isUnpaced: () => false,
  });
  const viewer = new Viewer({ ...replay, seats, module, review, session }, stageHost);
  const showReview = () => openReview(viewer);
  const showPraises = () => openPraises(viewer);
  const mayDownload = session && (session.snapshot.you.host || !session.snapshot.edition.own);
  const bar = html(
    "header",
    { class: "bar" },
    iconButton("leave", "back", t("replay.leave"), leave),
    html("h1", { tabindex: -1 }, t("replay.title")),
    html(
      "div",
      { class: "tools" },
      praises.length > 0 && iconButton("praises", "star", t("replay.praises"), showPraises),
      iconButton("review", "bulb", t("review.title"), showReview),
      mayDownload && iconButton("download", "download", t("replay.save"), () => save(session)),
      iconButton("rules", "rules", t("bar.rules"), () => openRules(game, setup)),
    ),
  );
  const main = html("main", {}, stageHost.element);

  return {
    element: html("div", { class: "table" }, bar, main, viewer.element),
    open() {
      setTitle(t("replay.title"), titleOf(game));
      viewer.open(session?.snapshot.you.seats[0] ?? 0);
      if (praises.length > 0) showPraises();
      else showReview();
    },
    close() {
      viewer.stop();
      stageHost.close();
    },
  };
}

/** @param {Session} session */
function save({ code, token, snapshot }) {
  return saveRecord(snapshot.game, code, { token });
}
