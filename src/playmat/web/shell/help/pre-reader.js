// Who can't read yet: the switch beside a name. The device remembers it by name, for every game.

import { entryOf } from "../catalogue.js";
import { recall, remember } from "../device/storage.js";
import { canSpeak, say } from "../device/voice.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/texts.js";
import { toggle } from "../ui/widgets.js";
import { nameKey } from "./memory.js";

/**
 * @typedef {object} PreReaderChoice
 * @property {string} name
 * @property {boolean} on
 * @property {(on: boolean) => void} onChange
 * @property {boolean} [isElsewhere] Another device will speak to this player.
 */

const MOST_NAMES = 60;
const PICTURE_PACK = "counting";

/**
 * Switching it on lets the parent hear the voice, or learn that there is none.
 * @param {string} key
 * @param {PreReaderChoice} choice
 */
export function preReaderSwitch(key, { name, on, onChange, isElsewhere }) {
  const label = [html("span", { class: "visually-hidden" }, `${name}: `), t("pre-reader.switch")];
  return toggle(key, "ear", label, on, (checked) => {
    if (checked && !isElsewhere) say(t("pre-reader.hello", { name }));
    onChange(checked);
  });
}

export function noVoiceHint() {
  return !canSpeak() && html("p", { class: "hint no-voice" }, t("pre-reader.no-voice"));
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
  return remembered().includes(nameKey(name));
}

/**
 * @param {string} name
 * @param {boolean} on
 */
export function rememberPreReader(name, on) {
  const others = remembered().filter((known) => known !== nameKey(name));
  remember("pre-readers", on ? [...others, nameKey(name)].slice(-MOST_NAMES) : others);
}

function remembered() {
  return recall("pre-readers", /** @type {string[]} */ ([]));
}
