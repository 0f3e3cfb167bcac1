// What the start page shows of Schnapp den Spion.

import { box } from "./art/box.js";
import { portrait } from "./art/cards.js";
import { picture } from "./art/markup.js";

// The median game among casual bots, for two to six players.
const TURNS = [48, 61, 72, 83, 88];

export function cover() {
  return picture(box(), 400, 300);
}

/** @param {string} colour */
export function piece(colour) {
  return picture(portrait(colour), 100, 100);
}

/** @param {number} players */
export function turns(players) {
  return TURNS[players - 2];
}
