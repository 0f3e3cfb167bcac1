// The browser's own voice. At a table, the narrator decides what it says.

import { recall, remember } from "./storage.js";
import { readingTime, toast } from "../ui/notes.js";
import { language, t } from "../ui/texts.js";

/** @import { Speech, SpeechPart } from "../types.js" */

/** @typedef {SpeechPart} Part */

// Apple's voices that sing, croak or sound like a robot. Chromium gives only their names.
// prettier-ignore
const NOVELTIES = [
  "eloquence", "Albert", "Bad ?News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Deranged",
  "Eddy", "Flo", "Fred", "Good ?News", "Grandma", "Grandpa", "Hysterical", "Jester", "Junior",
  "Kathy", "Organ", "Princess", "Ralph", "Reed", "Rocko", "Sandy", "Shelley", "Superstar",
  "Trinoids", "Whisper", "Wobble", "Zarvox",
];
const NOVELTY = new RegExp(`\\b(${NOVELTIES.join("|")})\\b`);
// Those names may be translated, so Apple's ordinary voices go first.
const PLAIN = /Samantha|Daniel|Anna|Thomas|Am[eé]lie|M[oó]nica|Paulina/;

// A device with no voices never says that they have loaded.
const TIME_TO_LOAD = 1500;

/** @type {Set<string>} The languages whose missing voice has been reported. */
const toldOf = new Set();
let saying = new AbortController();

// Chromium loads its voices only after it has first been asked for them.
window.speechSynthesis?.getVoices();
const voicesLoaded = new Promise((resolve) => {
  if (window.speechSynthesis) speechSynthesis.onvoiceschanged = resolve;
  setTimeout(resolve, TIME_TO_LOAD);
});

/** Whether the device has a voice for the page's language. */
export function canSpeak() {
  return localVoice(language()) !== undefined;
}

/** Whether a reader has asked for the voice in the menu. */
export function readsAloud() {
  return recall("voice", false);
}

/** Safari stays silent after every load until something has been spoken inside a tap. */
export function wakeVoiceOnTap() {
  if (!navigator.vendor.startsWith("Apple")) return;
  addEventListener("click", wake, { capture: true });
}

/** @param {Event} tap */
function wake(tap) {
  if (!tap.isTrusted) return;
  removeEventListener("click", wake, { capture: true });
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** @param {boolean} on */
export function setReadsAloud(on) {
  remember("voice", on);
  if (!on) hush();
}

/**
 * @param {Speech} speech
 * @returns {Part[]}
 */
export function partsOf(speech) {
  const parts = [speech].flat().map((part) => (typeof part === "string" ? { text: part } : part));
  return parts.filter(({ text }) => text);
}

/**
 * Says something at once, in place of whatever is being said. It resolves when that is over.
 * @param {Speech} speech
 * @param {object} [how]
 * @param {boolean} [how.unasked] Then a missing voice is reported only once for each language.
 * @param {(part: Part) => void} [how.onPart] Hears of each part as it begins.
 */
export async function say(speech, { unasked = false, onPart } = {}) {
  hush();
  const { signal } = saying;
  if (!canSpeak()) await voicesLoaded;
  for (const part of partsOf(speech)) {
    if (signal.aborted) return;
    const code = part.language ?? language();
    const voice = localVoice(code);
    if (!voice) {
      if (!unasked || !toldOf.has(code)) toast(t("voice.none"));
      toldOf.add(code);
      continue;
    }
    onPart?.(part);
    await utter(part.text, { voice, lang: code, rate: 0.95 }, signal);
  }
}

/**
 * @param {string} text
 * @param {Partial<SpeechSynthesisUtterance>} settings
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
function utter(text, settings, signal) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    // An engine that never reports the end must not silence all that follows.
    const timer = setTimeout(end, 2 * readingTime(text));
    signal.addEventListener("abort", end);
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(utterance, settings, { onend: end, onerror: end }));
  });
}

/**
 * Finds the best voice on the device. Any other would send the players' names away.
 * @param {string} code
 */
function localVoice(code) {
  const tagOf = (/** @type {string} */ lang) => lang.toLowerCase().split(/[-_]/);
  const [wanted, region] = tagOf(code);
  // A child in Mexico or Quebec should hear the accent of home.
  const home = navigator.languages.map(tagOf).find(([spoken]) => spoken === wanted)?.[1];
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    8 * Number(tagOf(voice.lang)[1] === region) +
    4 * Number(voice.default) +
    2 * Number(PLAIN.test(voice.name)) +
    Number(tagOf(voice.lang)[1] === home);
  return (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && tagOf(voice.lang)[0] === wanted)
    .filter((voice) => !NOVELTY.test(`${voice.name} ${voice.voiceURI}`))
    .sort((one, other) => merit(other) - merit(one))[0];
}

export function hush() {
  saying.abort();
  saying = new AbortController();
  window.speechSynthesis?.cancel();
}
