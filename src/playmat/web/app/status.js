// Tells people who are waiting for the engine how far it is, or why it can't go on.

import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { render } from "../shell/ui/render.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { news, state } from "./engine.js";
import { offline, switchToUpdate } from "./offline.js";

/** @import { Dialog } from "../shell/ui/dialogs.js" */

/** @type {Dialog | null} */
let loading = null;
/** @type {Dialog | null} */
let failure = null;

export function showEngineDialogs() {
  news.addEventListener("change", () => {
    showLoading(state.isNeeded && !state.isReady && !state.failure);
    if (state.isNeeded && state.failure && !failure?.element.open) showFailure();
  });
  // The start page has its own place for it.
  news.addEventListener("trouble", () => state.isNeeded && showStorageTrouble());
}

export function progressBar() {
  const { percent } = state;
  // Python tells nothing of how far its start is.
  const isDownloading = percent < 100;
  return html(
    "label",
    { class: "app-progress" },
    html("span", {}, isDownloading ? t("app.loading", { percent }) : t("app.starting")),
    html("progress", { max: 100, value: isDownloading && percent }),
  );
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
  if (isWanted) {
    loading ??= openDialog({ title: t("app.wait") });
    render(loading.body, progressBar());
  } else {
    loading?.close();
    loading = null;
  }
}

function showFailure() {
  failure = openDialog({
    title: t("app.stopped"),
    body: html("p", {}, t(`error.engine-${state.failure}`)),
    actions: tryAgainButton(),
  });
}

function showStorageTrouble() {
  const ok = button("ok", t("common.ok"), () => dialog.close(), { kind: "primary" });
  const dialog = openDialog({
    title: t("app.not-saved"),
    body: html("p", {}, t(`error.storage-${state.storageTrouble}`)),
    actions: state.storageTrouble === "lost" ? tryAgainButton() : ok,
  });
}
