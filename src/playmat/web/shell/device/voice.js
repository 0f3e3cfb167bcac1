// Reading aloud, by the browser's own voice.

import { recall, remember } from "./storage.js";
import { language } from "../ui/texts.js";

export const hasVoice = "speechSynthesis" in window;

export function readsAloud() {
  return hasVoice && recall("voice", false);
}

/** @param {boolean} on */
export function setReadsAloud(on) {
  remember("voice", on);
  if (!on) hush();
}

/** @type {import("../types.js").Table["speak"]} */
export function speak(text, { asked = false, language: code = language() } = {}) {
  if (!hasVoice || !(asked || readsAloud())) return;
  if (asked) hush();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = code;
  utterance.rate = 0.95;
  // A voice on the device needs no internet, and sends nobody's name away.
  const voices = speechSynthesis.getVoices();
  utterance.voice = voices.find((one) => one.localService && one.lang.startsWith(code)) ?? null;
  speechSynthesis.speak(utterance);
}

export function hush() {
  if (hasVoice) speechSynthesis.cancel();
}
