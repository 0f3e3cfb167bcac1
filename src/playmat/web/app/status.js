// Tells people who are waiting for the engine how far it is, or why it can't go on.

import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { news, state } from "./engine.js";
import { offline, switchToUpdate } from "./offline.js";

/** @typedef {import("../shell/ui/dialogs.js").Dialog} Dialog */

/** @type {{dialog: Dialog, update: () => void} | null} */
let loading = null;
/** @type {Dialog | null} */
let failure = null;
/** @type {typeof state.storageTrouble} */
let storageTroubleTold = null;

export function showEngineDialogs() {
  news.addEventListener("change", () => {
    showLoading(state.isNeeded && !state.isReady && !state.failure);
    if (state.isNeeded && state.failure && !failure?.element.open) showFailure();
    if (state.storageTrouble !== storageTroubleTold) showStorageTrouble();
  });
}

/** A bar with its caption, which `update` brings up to date. */
export function progressBar() {
  const caption = html("span");
  const bar = html("progress", { max: 100 });
  const update = () => {
    const { percent } = state;
    caption.textContent = percent < 100 ? t("app.loading", { percent }) : t("app.starting");
    // Python tells nothing of how far its start is.
    if (percent < 100) bar.value = percent;
    else bar.removeAttribute("value");
  };
  update();
  return { element: html("label", { class: "app-progress" }, caption, bar), update };
}

/** Nothing is lost by a reload. A new version that is waiting may be the cure, so it is taken. */
export function tryAgainButton() {
  const tryAgain = async () => {
    if (offline.update) await switchToUpdate();
    location.reload();
  };
  return button("engine-again", t("common.try-again"), tryAgain, { kind: "primary" });
}

/** @param {boolean} isWanted */
function showLoading(isWanted) {
  if (!isWanted) {
    loading?.dialog.close();
    loading = null;
  } else if (loading) {
    loading.update();
  } else {
    const { element, update } = progressBar();
    const dialog = openDialog({ title: t("app.wait"), kind: "question", body: element });
    loading = { dialog, update };
  }
}

function showFailure() {
  failure = openDialog({
    title: t("app.stopped"),
    kind: "question",
    body: html("p", {}, t(`error.engine-${state.failure}`)),
    actions: tryAgainButton(),
  });
}

function showStorageTrouble() {
  storageTroubleTold = state.storageTrouble;
  // The start page has its own place for it.
  if (!state.storageTrouble || !state.isNeeded) return;
  const dialog = openDialog({
    title: t("app.not-saved"),
    kind: "question",
    body: html("p", {}, t(`error.storage-${state.storageTrouble}`)),
    actions: button("ok", t("common.ok"), () => dialog.close(), { kind: "primary" }),
  });
}
