// Opening a game's record, to watch it again.

import { Refusal, request } from "../shell/api.js";
import { filePicker } from "../shell/files.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { showScreen } from "../shell/screens.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";

const LARGEST_RECORD = 20 * 1024 * 1024;

export function recordOpener() {
  const look = /** @type {const} */ ({ icon: "film", accept: ".json,application/json" });
  return filePicker("record", t("start.open-record"), watch, look);
}

/** @param {File} file */
async function watch(file) {
  /** @type {import("../shell/protocol.js").Replay} */
  let replay;
  try {
    if (file.size > LARGEST_RECORD) throw new Refusal({ error: "too-large" });
    replay = await request("ui/replay", { body: file });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    explainRefusal(file, error);
    return;
  }
  // The browser's back button then leads to the shelf.
  history.pushState(null, "", location.pathname);
  await showScreen(async () => {
    const { replayScreen } = await import("../replay/screen.js");
    return replayScreen(replay, { leave: () => history.back() });
  });
}

/**
 * @param {File} file
 * @param {Refusal} refusal
 */
function explainRefusal(file, refusal) {
  const { fault, values } = refusal.body;
  const dialog = openDialog({
    title: t("start.record-refused", { file: file.name }),
    body: html("p", {}, fault ? t(`record.${fault}`, values) : refusal.message),
    actions: button("ok", t("common.ok"), () => dialog.close(), { kind: "primary" }),
  });
}
