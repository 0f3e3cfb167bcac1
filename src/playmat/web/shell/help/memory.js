// The step of help that each name had in its last game on this device.

import { recall, remember } from "../device/storage.js";

const MOST_NAMES = 60;

/**
 * @param {string} game
 * @param {string} name
 * @returns {number | undefined} Undefined for a name that hasn't played this game here.
 */
export function usualStep(game, name) {
  return new Map(remembered(game)).get(nameKey(name));
}

/**
 * @param {string} game
 * @param {string} name
 * @param {number} step
 */
export function rememberStep(game, name, step) {
  const others = remembered(game).filter(([known]) => known !== nameKey(name));
  remember(`help.${game}`, [...others, [nameKey(name), step]].slice(-MOST_NAMES));
}

/** @param {import("../protocol.js").Snapshot} snapshot */
export function rememberSteps({ game, seats, you }) {
  for (const { name, bot, help_step } of seats) {
    if (name && !bot && help_step !== null) rememberStep(game, name, help_step);
  }
  const guests = seats.filter(({ bot }, seat) => !bot && !you.seats.includes(seat));
  const steps = guests.map(({ help_step }) => help_step ?? 0);
  if (steps.length > 0) remember(`help.${game}.guests`, steps);
}

/**
 * The steps of the last game's guests, by seat. The set-up doesn't know yet who will join.
 * @param {string} game
 */
export function usualStepsOfGuests(game) {
  return recall(`help.${game}.guests`, /** @type {number[]} */ ([]));
}

/** @param {string} game */
function remembered(game) {
  return recall(`help.${game}`, /** @type {[string, number][]} */ ([]));
}

/**
 * Names that differ only in case or in the spaces around them are one person's.
 * @param {string} name
 */
export function nameKey(name) {
  return name.trim().normalize().toLowerCase();
}
