// What the start page shows of Schnapp den Spion.

import { box } from "./art/box.js";
import { portrait } from "./art/cards.js";
import { picture } from "./art/markup.js";

export const isWonOnPoints = true;

export function cover() {
  return picture(box(), 400, 300);
}

/** @param {string} colour */
export function piece(colour) {
  return picture(portrait(colour), 100, 100);
}
