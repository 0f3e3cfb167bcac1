// A class's page. The teacher and the pupils open the same address, and their tokens tell them apart.

import { loadCovers, prepareGame } from "../shell/catalogue.js";
import { loadHelp } from "../shell/help/control.js";
import { goneScreen, setTitle, showScreen, troubleLine } from "../shell/screens.js";
import { keepAwake } from "../shell/device/wake-lock.js";
import { closeDialogs } from "../shell/ui/dialogs.js";
import { html, loadStyles } from "../shell/ui/dom.js";
import { hasBeenUsed } from "../shell/ui/focus.js";
import { render } from "../shell/ui/render.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { pupilPage } from "./pupil/page.js";
import { ClassSession } from "./session.js";
import { teacherPage } from "./teacher/page.js";

/** @import { View } from "./types.js" */

/**
 * @template {View} Shown
 * @typedef {object} Page All that a class's page is drawn from.
 * @property {ClassSession} session
 * @property {Shown} view
 * @property {(changes: Partial<Page<View>>) => void} change
 * @property {string} [problem] Why joining failed.
 * @property {HTMLElement} [wayIn] The invitation, which draws itself.
 * @property {Record<string, number>} picks Which of two namesakes the teacher takes a claim for.
 * @property {boolean} [hasJustAnswered] Whether the teacher has just answered a claim.
 */

const INTERVAL = 1500;
const STYLES = [
  "shell/css/frame.css",
  "shell/css/seats.css",
  "classes/css/teacher.css",
  "classes/css/tables.css",
  "classes/css/pupil.css",
];

/**
 * @param {string} code
 * @returns {Promise<import("../shell/screens.js").Screen>}
 */
export async function classScreen(code) {
  await Promise.all([
    loadCovers(),
    loadHelp(),
    loadTexts("table/texts"),
    loadTexts("classes/texts"),
    ...STYLES.map(loadStyles),
  ]);
  const holder = html("div", {}, html("main", { class: "splash" }, t("class.connecting")));
  const trouble = troubleLine();
  /** @type {ClassSession} */
  let session;
  /** @type {Page<any>} */
  let page;

  /** @param {Partial<Page<View>>} changes */
  function change(changes) {
    Object.assign(page, changes);
    render(holder, page.view.role === "teacher" ? teacherPage(page) : pupilPage(page));
  }

  /** @param {View} view */
  function show(view) {
    if (view.role === "pupil" && view.table && !session.isUnattended) return session.sitDown(view);
    if (view.role === page?.view.role) return change({ view });
    closeDialogs();
    page = { session, view, change, picks: {} };
    change({});
    setTitle(code, view.name);
    if (hasBeenUsed()) holder.querySelector("h1")?.focus();
    if (view.role === "pupil") prepareGame(view.game);
  }

  function open() {
    setTitle(code);
    session = new ClassSession(code, INTERVAL, {
      onView: show,
      onGone: () => showScreen(() => goneScreen(t("class.gone"), t("class.gone-why"))),
      onTrouble: trouble.say,
    });
    keepAwake(session.closed);
  }

  return { element: html("div", {}, holder, trouble.element), open, close: () => session.close() };
}
