// Small sounds, made from tones and noise, and the choice of which device plays them.

import { recall, remember } from "./storage.js";

/** @import { Sound } from "../types.js" */

/** @typedef {"all" | "turn" | "off"} Loudness */

/**
 * One part of a sound. Times are in seconds. `noise` is filtered around the pitch.
 * @typedef {object} Note
 * @property {OscillatorType | "noise"} wave
 * @property {number} pitch In hertz.
 * @property {number} length
 * @property {number} [to] The pitch that it slides to.
 * @property {number} [at]
 * @property {number} [volume]
 */

/**
 * @param {number[]} pitches
 * @param {number} step
 * @param {number} length
 * @returns {Note[]}
 */
function tune(pitches, step, length) {
  return pitches.map((pitch, index) => ({ wave: "triangle", pitch, length, at: index * step }));
}

/** @type {Record<Sound, Note[]>} */
const SOUNDS = {
  tap: [{ wave: "sine", pitch: 660, to: 440, length: 0.05 }],
  flip: [{ wave: "noise", pitch: 1800, to: 4200, length: 0.09 }],
  slide: [{ wave: "noise", pitch: 1400, to: 600, length: 0.25 }],
  stamp: [
    { wave: "sine", pitch: 150, to: 50, length: 0.16, volume: 2 },
    { wave: "noise", pitch: 700, length: 0.05 },
  ],
  die: [0, 0.07, 0.16, 0.27, 0.4].map((at) => ({
    wave: "noise",
    pitch: 2400 - 2000 * at,
    length: 0.035,
    volume: 2,
    at,
  })),
  hop: [{ wave: "sine", pitch: 330, to: 520, length: 0.08, volume: 0.7 }],
  gain: tune([784, 1175], 0.08, 0.18),
  lose: [{ wave: "triangle", pitch: 392, to: 196, length: 0.3 }],
  right: tune([523, 659, 784], 0.09, 0.22),
  wrong: tune([330, 262], 0.18, 0.26),
  bark: [0, 0.19].map((at) => ({ wave: "sawtooth", pitch: 430, to: 170, length: 0.11, at })),
  turn: tune([659, 880], 0.14, 0.4),
  win: [...tune([523, 659, 784, 1047], 0.13, 0.3), ...tune([523, 784, 1319], 0, 0.8).map(late)],
};

/** @param {Note} note */
function late(note) {
  return { ...note, at: 0.58, volume: 0.6 };
}

const VOLUME = 0.14;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;

/**
 * Unless somebody has chosen, only the host's device plays a table's sounds.
 * @param {boolean} isHost
 * @returns {Loudness}
 */
export function loudness(isHost) {
  return recall("sound", usualLoudness(isHost));
}

/**
 * A host who only takes the mute back shouldn't be loud later, as somebody else's guest.
 * @param {Loudness} choice
 * @param {boolean} isHost
 */
export function setLoudness(choice, isHost) {
  remember("sound", choice === usualLoudness(isHost) ? null : choice);
  wake();
}

/** @param {boolean} isHost */
function usualLoudness(isHost) {
  return isHost ? "all" : "turn";
}

/**
 * @param {Sound} sound
 * @param {boolean} isHost
 */
export function playSound(sound, isHost) {
  const wanted = loudness(isHost);
  if (wanted === "off" || (wanted === "turn" && sound !== "turn")) return;
  // Notes given to a sleeping context would all sound at once when it wakes.
  if (audio?.state !== "running") return;
  for (const note of SOUNDS[sound]) playNote(audio, note);
}

/** Browsers allow sound only after a tap or a key. */
export function wakeSoundsOnTap() {
  addEventListener("click", wake);
  addEventListener("keydown", wake);
}

function wake() {
  if (loudness(true) === "off") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function playNote(context, { wave, pitch, length, to = pitch, at = 0, volume = 1 }) {
  const start = context.currentTime + at;
  const end = start + length;

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME * volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);

  let source;
  let pitched;
  if (wave === "noise") {
    source = new AudioBufferSourceNode(context, { buffer: (noise ??= whiteNoise(context)) });
    pitched = new BiquadFilterNode(context, { type: "bandpass" });
    source.connect(pitched);
  } else {
    source = pitched = new OscillatorNode(context, { type: wave });
  }
  pitched.frequency.setValueAtTime(pitch, start);
  pitched.frequency.exponentialRampToValueAtTime(to, end);
  pitched.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** @param {AudioContext} context */
function whiteNoise(context) {
  const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 4 - 2;
  return buffer;
}
