// Looking back on a finished game: turn by turn on the real board, and each player's review.

import { saveRecord } from "../shell/api.js";
import { loadCovers, loadGame, titleOf } from "../shell/catalogue.js";
import { loadReview } from "../shell/hints/review-module.js";
import { html, loadStyles } from "../shell/ui/dom.js";
import { openRules } from "../shell/stage/rules.js";
import { setTitle } from "../shell/screens.js";
import { StageHost } from "../shell/stage/stage-host.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { iconButton } from "../shell/ui/widgets.js";
import { Lessons } from "./lessons.js";
import { openRemarks } from "./remarks.js";
import { Replay } from "./replay.js";
import { Retry } from "./retry.js";
import { openReview } from "./review.js";

/** @typedef {import("../shell/protocol.js").Debrief} Debrief */
/** @typedef {import("../shell/session/session.js").Session} Session */

/**
 * @param {Debrief} debrief
 * @param {{leave: () => void, session?: Session}} origin A game from a file has no session.
 * @returns {Promise<import("../shell/screens.js").Screen>}
 */
export async function debriefScreen(debrief, { leave, session }) {
  const { game, setup } = debrief;
  const [module, review] = await Promise.all([
    loadGame(game),
    loadReview(game),
    loadCovers(),
    loadTexts("replay/texts"),
    loadStyles("shell/css/frame.css"),
    loadStyles("replay/style.css"),
    loadStyles("replay/review.css"),
  ]);
  const seats = debrief.players.map((one) => ({ ...one, bot: null, away: false, standIn: false }));
  const remarks = debrief.remarks.map((remark) => ({
    remark,
    text: module.remark(remark, seats, setup),
    frame: remark.frame,
  }));

  const stageHost = new StageHost({
    game,
    module,
    setup,
    send: async () => false,
    preview: async () => null,
    isHost: () => session?.snapshot.you.host ?? true,
    isUnpaced: () => false,
  });
  const lessons = new Lessons(debrief, review, seats);
  const retry = new Retry(session);
  const parts = { debrief, module, review, seats, remarks, lessons, retry, stageHost };
  const replay = new Replay({ ...parts, onLessonsDone: showReview });

  function showReview() {
    replay.stop();
    openReview({
      game,
      seats,
      lessons,
      remarks,
      retry,
      chosen: replay.player,
      onChoose: (seat) => replay.choose(seat),
      show: (lesson) => replay.showFault(lesson),
    });
  }

  const showRemarks = () =>
    openRemarks(game, seats, remarks, (frame) => replay.jumpTo(frame), showReview);
  const mayDownload = session && (session.snapshot.you.host || !session.snapshot.edition?.own);
  const bar = html(
    "header",
    { class: "bar" },
    iconButton("leave", "back", t("debrief.leave"), leave),
    html("h1", { tabindex: -1 }, t("debrief.title")),
    html(
      "div",
      { class: "tools" },
      remarks.length > 0 && iconButton("remarks", "star", t("debrief.remarks"), showRemarks),
      iconButton("review", "bulb", t("review.title"), showReview),
      mayDownload && iconButton("download", "download", t("debrief.save"), () => save(session)),
      iconButton("rules", "rules", t("bar.rules"), () => openRules(game, setup)),
    ),
  );
  const main = html("main", {}, stageHost.element);

  return {
    element: html("div", { class: "table" }, bar, main, replay.element),
    open() {
      setTitle(t("debrief.title"), titleOf(game));
      replay.open(session?.snapshot.you.seats[0] ?? 0);
      if (remarks.length > 0) showRemarks();
      else showReview();
    },
    close() {
      replay.stop();
      stageHost.close();
    },
  };
}

/** @param {Session} session */
function save({ code, token, snapshot }) {
  return saveRecord(snapshot.game, code, { token });
}
