// A draft outlasts its stage, which a change of language mounts anew. It is never stored.

/** @import { Scene } from "../types.js" */

/** @type {{owner: string, lines: string[]} | null} */
let kept = null;

/**
 * Names the decision that a scene asks for. Unlike the version, it stays the same when the last
 * round is called.
 * @param {Scene} scene
 */
export function decisionOf({ view, legal }) {
  return JSON.stringify([{ ...view, last_round: null }, legal]);
}

/** @param {Scene} scene */
const ownerOf = (scene) => location.href + decisionOf(scene);

/** @param {Scene} scene @param {string[]} lines */
export function keepDraft(scene, lines) {
  kept = { owner: ownerOf(scene), lines };
}

/** @param {Scene} scene */
export function keptDraft(scene) {
  return kept?.owner === ownerOf(scene) ? kept.lines : [];
}
