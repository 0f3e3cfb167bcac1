// A table's dialogs are loaded after its board, which would otherwise wait for them.

import { loadingFailed, showScreen } from "../../shell/screens.js";
import { loadStyles } from "../../shell/ui/dom.js";

const HEAD_START_OF_BOARD = 4000;

async function load() {
  const [menu, log, phrases, players] = await Promise.all([
    import("./menu.js"),
    import("./log.js"),
    import("./phrases.js"),
    import("./players.js"),
    loadStyles("table/css/dialogs.css"),
    loadStyles("shell/css/seats.css"),
  ]);
  return { ...menu, ...log, ...phrases, ...players };
}

/** Fetches the dialogs soon, so that they open even if the network is lost later on. */
export function prepareDialogs() {
  // If this fails, the tap that needs a dialog finds out.
  return setTimeout(() => load().catch(() => {}), HEAD_START_OF_BOARD);
}

/** @param {(dialogs: Awaited<ReturnType<typeof load>>) => unknown} open */
export function withDialogs(open) {
  return load().then(open, () => showScreen(loadingFailed));
}
