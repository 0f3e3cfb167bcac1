// Looking back on a finished game: turn by turn on the real board, and each player's review.

import { saveRecord } from "../api.js";
import { loadCovers, loadGame, titleOf } from "../catalogue.js";
import { loadReview } from "../practice/review-module.js";
import { html, loadStyles } from "../ui/dom.js";
import { openRules } from "../stage/rules.js";
import { setTitle } from "../screens.js";
import { StageHost } from "../stage/stage-host.js";
import { loadTexts, t } from "../ui/texts.js";
import { iconButton } from "../ui/widgets.js";
import { Lessons } from "./lessons.js";
import { openRemarks } from "./remarks.js";
import { Replay } from "./replay.js";
import { Retry } from "./retry.js";
import { openReview } from "./review.js";

/** @typedef {import("../protocol.js").Debrief} Debrief */
/** @typedef {import("../table/session/session.js").Session} Session */

/**
 * @param {Debrief} debrief
 * @param {{leave: () => void, session?: Session}} origin A game from a file has no session.
 * @returns {Promise<import("../screens.js").Screen>}
 */
export async function debriefScreen(debrief, { leave, session }) {
  const { game, setup } = debrief;
  const [module, review] = await Promise.all([
    loadGame(game),
    loadReview(game),
    loadCovers(),
    loadTexts("shell/debrief/texts"),
    loadStyles("shell/table/css/frame.css"),
    loadStyles("shell/debrief/style.css"),
    loadStyles("shell/debrief/review.css"),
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
      retry,
      chosen: replay.player,
      onChoose: (seat) => replay.choose(seat),
      show: (lesson) => replay.teach(lesson),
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
