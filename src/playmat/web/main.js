// Starts the page, and shows the screen that its address names.

import { Refusal } from "./shell/api.js";
import { catalogue, loadCatalogue } from "./shell/catalogue.js";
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
    await loadLanguage(preferredLanguage(catalogue.languages));
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof TextsNotLoaded)) throw error;
    // There are no words yet to say so in. The server may just be restarting.
    setTimeout(start, RETRY_AFTER);
    return;
  }
  startRouter(() => showScreen(screenInAddress));
}

async function screenInAddress() {
  const table = codeInAddress();
  if (table) return (await import("./table/screen.js")).tableScreen(table);
  if (catalogue.far_away) return (await import("./start/guest.js")).guestScreen();
  const inClass = catalogue.server && /^c\/([^/]+)/.exec(pathInAddress())?.[1].toUpperCase();
  if (inClass) return (await import("./classes/screen.js")).classScreen(inClass);
  const taught = catalogue.games.find(({ name }) => pathInAddress() === `tutorial/${name}`);
  if (taught) return (await import("./tutorial/screen.js")).tutorialScreen(taught.name);
  return (await import("./start/screen.js")).startScreen();
}

if (!document.documentElement.hasAttribute("data-too-old")) {
  takeKeyFromAddress();
  guardAgainstDoubleTaps();
  wakeSoundsOnTap();
  wakeVoiceOnTap();
  start();
}
