// What the app adds to the start page: how it is doing, the backup, and the way to a server.

import { fill, html } from "../shell/ui/dom.js";
import { toast } from "../shell/ui/notes.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { outdated, troubleOf } from "./database.js";
import { news, startEngine, state } from "./engine.js";
import { offline, switchToUpdate } from "./offline.js";
import { progressBar, tryAgainButton } from "./status.js";

/** What needs somebody's attention. It stands above the shelf, and is mostly empty. */
export function appNotices() {
  const element = html("div", { class: "app-notices", role: "alert" });
  /** @type {typeof state.storageTrouble} */
  let unreadable = null;
  let shown = "";

  function draw() {
    const trouble = state.storageTrouble ?? unreadable;
    const now = [state.failure, trouble, Boolean(offline.update)].join();
    if (now === shown) return;
    shown = now;
    fill(
      element,
      state.failure && notice(t(`error.engine-${state.failure}`), tryAgainButton()),
      trouble && notice(t(`error.storage-${trouble}`)),
      offline.update && notice(t("app.update"), button("update", t("app.update-now"), update)),
    );
  }

  outdated({}).catch((error) => {
    unreadable = troubleOf(error);
    draw();
  });
  redrawWhileShown(element, draw);
  return element;
}

/** It stands where a served page has the form for a code. */
export function appCorner() {
  startEngine();
  const progress = progressBar();
  const copy = html("p", { class: "app-copy" });
  const openBackup = async () => (await import("./backup.js")).openBackup();
  const element = html(
    "div",
    { class: "app-corner" },
    progress.element,
    copy,
    html("p", {}, t("app.more-devices")),
    button("backup", t("app.backup"), openBackup, { icon: "download", kind: "quiet" }),
  );
  redrawWhileShown(element, () => {
    progress.update();
    progress.element.hidden = state.isReady || state.failure !== null;
    copy.hidden = !state.isReady;
    copy.dataset.copy = offline.copy;
    copy.textContent = t(`app.offline.${offline.copy}`);
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    if (offline.copy === "ready" && !isInstalled) copy.append(" ", t("app.install"));
  });
  return element;
}

/**
 * @param {string} text
 * @param {HTMLElement} [action]
 */
function notice(text, action) {
  return html("div", { class: "card" }, html("p", {}, text), action);
}

async function update() {
  await switchToUpdate();
  toast(t("app.update-other-tabs"));
}

/**
 * @param {HTMLElement} element One that is about to be put on the page.
 * @param {() => void} draw
 */
function redrawWhileShown(element, draw) {
  const redraw = () => (element.isConnected ? draw() : news.removeEventListener("change", redraw));
  setTimeout(() => {
    news.addEventListener("change", redraw);
    redraw();
  });
  draw();
}
