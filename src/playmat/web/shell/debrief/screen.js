// Looking back on a finished game: turn by turn on the real board, with everything face up.

import { request } from "../api.js";
import { loadCovers, loadGame, titleOf } from "../catalogue.js";
import { fill, html, loadStyles } from "../ui/dom.js";
import { announce } from "../ui/notes.js";
import { retell } from "../stage/retell.js";
import { openRules } from "../stage/rules.js";
import { setTitle } from "../screens.js";
import { StageHost } from "../stage/stage-host.js";
import { loadTexts, t } from "../ui/texts.js";
import { iconButton } from "../ui/widgets.js";
import { openRemarks } from "./remarks.js";
import { Timeline } from "./timeline.js";

/** @typedef {import("../protocol.js").Debrief} Debrief */
/** @typedef {import("../table/session/session.js").Session} Session */

/**
 * @param {Debrief} debrief
 * @param {{leave: () => void, session?: Session}} origin A game from a file has no session.
 * @returns {Promise<import("../screens.js").Screen>}
 */
export async function debriefScreen(debrief, { leave, session }) {
  const { game, frames, setup } = debrief;
  const [module] = await Promise.all([
    loadGame(game),
    loadCovers(),
    loadTexts("shell/debrief/texts"),
    loadStyles("shell/table/css/frame.css"),
    loadStyles("shell/debrief/style.css"),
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
  const caption = html("p", { class: "caption", tabindex: 0, translate: "no" });
  const timeline = new Timeline({
    last: frames.length - 1,
    marks: remarks.flatMap(({ frame }) => frame ?? []),
    onMove: show,
  });

  /**
   * @param {number} index
   * @returns {import("../types.js").Scene}
   */
  function sceneAt(index) {
    const { view } = frames[index];
    return {
      version: index,
      view,
      turn: view.turn,
      legal: [],
      lastRound: view.last_round ?? null,
      advice: { blocked: {}, risky: {} },
      seats,
      here: [],
      result: index === frames.length - 1 ? debrief.result : null,
      debrief: true,
      remarks: remarks.filter(({ frame }) => frame === index).map(({ remark }) => remark),
    };
  }

  /**
   * @param {number} index
   * @param {boolean} isStep One turn on, which is worth animating.
   */
  async function show(index, isStep) {
    writeCaption(index);
    stageHost.queue.add(sceneAt(index), isStep ? frames[index].events : []);
    await (isStep ? stageHost.queue.settled() : stageHost.queue.hurry());
  }

  /** @param {number} index */
  function writeCaption(index) {
    const here = remarks.filter(({ frame }) => frame === index);
    fill(
      caption,
      here.map(({ text }) => html("strong", {}, `${text} `)),
      retell(module, frames[index].events, seats, setup) || t("debrief.beginning"),
    );
    caption.scrollTop = 0;
  }

  const showRemarks = () =>
    openRemarks(game, seats, remarks, (frame) => {
      timeline.jumpTo(frame);
      announce(caption.innerText);
    });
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
      mayDownload && iconButton("download", "download", t("debrief.save"), () => save(session)),
      iconButton("rules", "rules", t("bar.rules"), () => openRules(game, setup)),
    ),
  );
  const controls = html(
    "section",
    { class: "debrief-controls", "aria-label": t("debrief.timeline") },
    caption,
    timeline.element,
  );

  return {
    element: html("div", { class: "table" }, bar, html("main", {}, stageHost.element), controls),
    open() {
      setTitle(t("debrief.title"), titleOf(game));
      stageHost.open(sceneAt(0));
      writeCaption(0);
      timeline.focus();
      if (remarks.length > 0) showRemarks();
    },
    close() {
      timeline.stop();
      stageHost.close();
    },
  };
}

/**
 * The token travels in a header, so a plain link won't do.
 * @param {Session} session
 */
async function save({ code, token, snapshot }) {
  const record = await request(`api/tables/${code}/record`, { token });
  const file = new Blob([JSON.stringify(record, null, 1)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  html("a", { href, download: `playmat-${snapshot.game}-${code}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
