// A screen with no seat speaks and plays the sounds for the room, and the phones leave that to it.

import { loudness } from "../../shell/device/sounds.js";
import { hasBeenUsed } from "../../shell/ui/focus.js";

/** @import { Snapshot } from "../../shell/protocol.js" */

// Somebody who watches on a phone may be anywhere, and must not silence the players' devices.
const isLarge = matchMedia("(min-width: 900px)");

/**
 * A teacher who looks in on a table doesn't speak for it.
 * @param {Snapshot} snapshot
 */
export function couldSpeakForRoom({ you, class: inClass }) {
  return you.seats.length === 0 && !inClass && (you.host || isLarge.matches);
}

/**
 * Browsers allow sound only after a tap.
 * @param {Snapshot} snapshot
 * @returns {import("../../shell/stage/narrator.js").Tv}
 */
export function speakingTv(snapshot) {
  const isOn = hasBeenUsed() && loudness(snapshot.you.host) === "all";
  if (isOn && couldSpeakForRoom(snapshot)) return "here";
  return snapshot.tv_speaks ? "elsewhere" : null;
}

/**
 * Whether this device plays all sounds, unless somebody has chosen otherwise.
 * @param {Snapshot} snapshot
 */
export function leadsSound({ you, tv_speaks }) {
  return you.host && !(tv_speaks && you.seats.length > 0);
}
