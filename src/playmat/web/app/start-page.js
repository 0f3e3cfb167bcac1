// What the app adds to the start page: how it is doing, and what needs attention.

import { html } from "../shell/ui/dom.js";
import { toast } from "../shell/ui/notes.js";
import { render } from "../shell/ui/render.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { outdated, troubleOf } from "./database.js";
import { news, startEngine, state } from "./engine.js";
import { offline, switchToUpdate } from "./offline.js";
import { progressBar, tryAgainButton } from "./status.js";

/** What needs somebody's attention. It stands above the shelf, and is mostly empty. */
export function appNotices() {
  /** @type {typeof state.storageTrouble} */
  let unreadable = null;
  // Storage is tried at once, so that nobody sets up a game that can't be saved.
  outdated({}).catch((error) => {
    unreadable = troubleOf(error);
    news.dispatchEvent(new Event("change"));
  });
  const element = html("div", { class: "app-notices", role: "alert" });
  return following(element, () => notices(state.storageTrouble ?? unreadable));
}

/** Says how far the app is, where a served page has the form for a code. */
export function appCorner() {
  startEngine();
  return following(html("div", { class: "app-corner" }), corner);
}

/** @param {typeof state.storageTrouble} trouble */
function notices(trouble) {
  const { failure } = state;
  return [
    failure && notice(t(`error.engine-${failure}`), tryAgainButton()),
    trouble && notice(t(`error.storage-${trouble}`), trouble === "lost" && tryAgainButton()),
    offline.update && notice(t("app.update"), button("update", t("app.update-now"), update)),
  ];
}

/**
 * @param {string} text
 * @param {HTMLElement | false} action
 */
function notice(text, action) {
  return html("div", { class: "card" }, html("p", {}, text), action);
}

async function update() {
  await switchToUpdate();
  toast(t("app.update-other-tabs"));
}

function corner() {
  const { copy } = offline;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const install = copy === "ready" && !isInstalled && ` ${t("app.install")}`;
  if (!state.isReady) return !state.failure && progressBar();
  return html("p", { class: "app-copy", "data-copy": copy }, t(`app.offline.${copy}`), install);
}

/**
 * Keeps an element up to date with the engine's news, for as long as it is on the page.
 * @param {HTMLElement} element One that is about to be put there.
 * @param {() => import("../shell/ui/dom.js").Child} content
 */
function following(element, content) {
  const draw = () => render(element, content());
  const redraw = () => (element.isConnected ? draw() : news.removeEventListener("change", redraw));
  setTimeout(() => {
    news.addEventListener("change", redraw);
    redraw();
  });
  draw();
  return element;
}
