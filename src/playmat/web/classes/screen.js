// A class's page. The teacher and the pupils open the same address, and their tokens tell them apart.

import { loadCovers, prepareGame } from "../shell/catalogue.js";
import { loadHelp } from "../shell/help/control.js";
import { setTitle, showScreen } from "../shell/screens.js";
import { keepAwake } from "../shell/device/wake-lock.js";
import { goneScreen, troubleLine } from "../shell/trouble.js";
import { closeDialogs } from "../shell/ui/dialogs.js";
import { fill, html, loadStyles } from "../shell/ui/dom.js";
import { hasBeenUsed } from "../shell/ui/focus.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { JoinPage } from "./pupil/join.js";
import { takeSeat } from "./pupil/seat.js";
import { WaitingPage } from "./pupil/waiting.js";
import { ClassSession } from "./session.js";
import { TeacherPage } from "./teacher/page.js";

/** @typedef {{element: HTMLElement, update: (view: any) => void}} Page */

const INTERVAL = 1500;
const PAGES = {
  teacher: TeacherPage,
  visitor: JoinPage,
  claimant: WaitingPage,
  pupil: WaitingPage,
};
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
  /** @type {{role: string, page: Page} | undefined} */
  let shown;

  /** @param {import("./types.js").View} view */
  function show(view) {
    if (view.role === "pupil" && view.table) return takeSeat(session, view);
    if (view.role === shown?.role) return shown.page.update(view);
    closeDialogs();
    shown = { role: view.role, page: new PAGES[view.role](session, view) };
    shown.page.update(view);
    fill(holder, shown.page.element);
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
