// Starts the page, and shows the screen that its address names.

import { Refusal } from "./api.js";
import { catalogue, loadCatalogue } from "./catalogue.js";
import { guardAgainstDoubleTaps } from "./stage/double-tap.js";
import { preferredLanguage } from "./ui/language.js";
import { takeKeyFromAddress } from "./device/owner.js";
import { codeInAddress, showScreen, startRouter } from "./screens.js";
import { wakeSoundsOnTap } from "./device/sounds.js";
import { wakeVoiceOnTap } from "./device/voice.js";
import { TextsNotLoaded, loadLanguage } from "./ui/texts.js";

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
  startRouter(() => {
    const code = codeInAddress();
    showScreen(async () =>
      code
        ? (await import("./table/screen.js")).tableScreen(code)
        : (await import("./start/screen.js")).startScreen(),
    );
  });
}

if (!document.documentElement.hasAttribute("data-too-old")) {
  takeKeyFromAddress();
  guardAgainstDoubleTaps();
  wakeSoundsOnTap();
  wakeVoiceOnTap();
  start();
}
