// What this device remembers of each name: its step of help, its pack, and whether it can't read yet.

import { entryOf } from "../catalogue.js";
import { recall, remember } from "../device/storage.js";

const MOST_NAMES = 60;
const PICTURE_PACK = "counting";

/**
 * @param {string} game
 * @param {string} name
 */
export function usualStep(game, name) {
  return new Map(rememberedSteps(game)).get(nameKey(name)) ?? 0;
}

/**
 * @param {string} game
 * @param {string} name
 * @param {number} step
 */
export function rememberStep(game, name, step) {
  const others = rememberedSteps(game).filter(([known]) => known !== nameKey(name));
  remember(`help.${game}`, [...others, [nameKey(name), step]].slice(-MOST_NAMES));
}

/**
 * @param {string} game
 * @param {string} name
 */
export function usualPack(game, name) {
  const pack = new Map(rememberedPacks(game)).get(nameKey(name));
  return entryOf(game).packs.find((known) => known === pack) ?? null;
}

/**
 * @param {string} game
 * @param {string} name
 * @param {string | null} pack
 */
export function rememberPack(game, name, pack) {
  const others = rememberedPacks(game).filter(([known]) => known !== nameKey(name));
  remember(`packs.${game}`, pack ? [...others, [nameKey(name), pack]].slice(-MOST_NAMES) : others);
}

/** @param {string} game */
function rememberedPacks(game) {
  return recall(`packs.${game}`, /** @type {[string, string][]} */ ([]));
}

/** @param {import("../protocol.js").Snapshot} snapshot */
export function rememberSteps({ game, seats }) {
  for (const { name, bot, help_step } of seats) {
    if (name && !bot && help_step !== null) rememberStep(game, name, help_step);
  }
}

/**
 * Whether somebody who had help last time might join as a guest.
 * @param {string} game
 * @param {string[]} seated The names of those who have a seat already.
 */
export function mayGuestNeedHelp(game, seated) {
  const keys = seated.map(nameKey);
  return rememberedSteps(game).some(([key, step]) => step > 0 && !keys.includes(key));
}

/** @param {string} game */
function rememberedSteps(game) {
  return recall(`help.${game}`, /** @type {[string, number][]} */ ([]));
}

/**
 * The pack that a player who can't read starts with, if the game has packs.
 * @param {string} game
 */
export function picturePack(game) {
  return entryOf(game).packs.includes(PICTURE_PACK) ? PICTURE_PACK : null;
}

/** @param {string} name */
export function isPreReader(name) {
  return preReaders().includes(nameKey(name));
}

/**
 * @param {string} name
 * @param {boolean} on
 */
export function rememberPreReader(name, on) {
  const others = preReaders().filter((known) => known !== nameKey(name));
  remember("pre-readers", on ? [...others, nameKey(name)].slice(-MOST_NAMES) : others);
}

function preReaders() {
  return recall("pre-readers", /** @type {string[]} */ ([]));
}

/**
 * Names that differ only in case or in the spaces around them are one person's.
 * @param {string} name
 */
export function nameKey(name) {
  return name.trim().normalize().toLowerCase();
}
