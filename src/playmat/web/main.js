// Starts the page, and shows the screen that its address names.

import { Refusal } from "./shell/api.js";
import { catalogue, loadCatalogue } from "./shell/catalogue.js";
import { preload } from "./shell/preload.js";
import { reloadIfUpgraded } from "./shell/reload.js";
import { openSocketAhead } from "./shell/session/connection.js";
import { guardAgainstDoubleTaps } from "./shell/stage/double-tap.js";
import { preferredLanguage } from "./shell/ui/language.js";
import { takeKeyFromAddress } from "./shell/device/owner.js";
import { codeInAddress, pathInAddress, showScreen, startRouter } from "./shell/screens.js";
import { wakeSoundsOnTap } from "./shell/device/sounds.js";
import { wakeVoiceOnTap } from "./shell/device/voice.js";
import { TextsNotLoaded, loadLanguage } from "./shell/ui/texts.js";

const RETRY_AFTER = 2000;

async function start() {
  try {
    await loadCatalogue();
    const language = preferredLanguage(catalogue.languages);
    preload(screenInAddress().module, language);
    await loadLanguage(language);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof TextsNotLoaded)) throw error;
    // There are no words yet to say so in. The server may just be restarting.
    reloadIfUpgraded();
    setTimeout(start, RETRY_AFTER);
    return;
  }
  startRouter(() => {
    const { module, build } = screenInAddress();
    preload(module);
    showScreen(build);
  });
}

function screenInAddress() {
  const table = codeInAddress();
  if (table) {
    const build = async () => (await import("./table/screen.js")).tableScreen(table);
    return { module: "table/screen.js", build };
  }
  // Through the tunnel there are only tables and the start page.
  const path = catalogue.far_away ? "" : pathInAddress();
  const inClass = catalogue.server && /^c\/([^/]+)/.exec(path)?.[1].toUpperCase();
  if (inClass) {
    const build = async () => (await import("./classes/screen.js")).classScreen(inClass);
    return { module: "classes/screen.js", build };
  }
  const taught = catalogue.games.find(({ name }) => path === `tutorial/${name}`);
  if (taught) {
    const build = async () => (await import("./tutorial/screen.js")).tutorialScreen(taught.name);
    return { module: "tutorial/screen.js", build };
  }
  const build = async () => (await import("./start/screen.js")).startScreen();
  return { module: "start/screen.js", build };
}

if (!document.documentElement.hasAttribute("data-too-old")) {
  const table = codeInAddress();
  if (table) openSocketAhead(table);
  // Any fault may be that of a file which has gone with its version.
  addEventListener("error", reloadIfUpgraded, true);
  addEventListener("unhandledrejection", reloadIfUpgraded);
  takeKeyFromAddress();
  guardAgainstDoubleTaps();
  wakeSoundsOnTap();
  wakeVoiceOnTap();
  start();
}
