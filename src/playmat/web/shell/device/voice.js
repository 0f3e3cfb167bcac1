// Reading aloud, by the browser's own voice.

import { recall, remember } from "./storage.js";
import { language } from "../ui/texts.js";

export const hasVoice = "speechSynthesis" in window;

/** @param {boolean} byDefault The answer on a device where nobody has chosen. */
export function readsAloud(byDefault = false) {
  return hasVoice && recall("voice", byDefault);
}

/** Safari stays silent after every load until something has been spoken inside a tap. */
export function wakeVoiceOnTap() {
  if (!navigator.vendor.startsWith("Apple")) return;
  addEventListener("click", wake, { capture: true });
}

/** @param {Event} tap */
function wake(tap) {
  if (!tap.isTrusted || !readsAloud(true)) return;
  removeEventListener("click", wake, { capture: true });
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** @param {boolean} on */
export function setReadsAloud(on) {
  remember("voice", on);
  if (!on) hush();
}

/**
 * @param {string} text
 * @param {object} [options]
 * @param {boolean} [options.asked] Somebody asked for it, so it is spoken at once and in any case.
 * @param {boolean} [options.queued] It waits for what is being said, even if it was asked for.
 * @param {boolean} [options.byDefault] It is spoken unless reading aloud was switched off.
 * @param {string} [options.language] A BCP 47 tag.
 */
export function speak(text, { asked, queued, byDefault, language: code = language() } = {}) {
  if (!hasVoice || !(asked || readsAloud(byDefault))) return;
  if (asked && !queued) hush();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = code;
  utterance.rate = 0.95;
  utterance.voice = localVoice(code) ?? localVoice(code.split("-")[0]) ?? null;
  speechSynthesis.speak(utterance);
}

/**
 * A voice on the device needs no internet, and sends nobody's name away.
 * @param {string} code
 */
function localVoice(code) {
  return speechSynthesis.getVoices().find((one) => one.localService && one.lang.startsWith(code));
}

export function hush() {
  if (hasVoice) speechSynthesis.cancel();
}
