// The start page's ways back to a class. Their code loads only for somebody who has a use for it.

import { request } from "../shell/api.js";
import { keyHeader } from "../shell/device/owner.js";
import { recall } from "../shell/device/storage.js";
import { html } from "../shell/ui/dom.js";

/** A pupil's class is an unfinished game, and so is not hidden among the grown-ups' things. */
export function attendedClasses() {
  return classList(false);
}

export function taughtClasses() {
  return classList(true);
}

/** @param {boolean} teaches */
function classList(teaches) {
  const section = html("section", { class: "unfinished earlier-classes", hidden: true });
  // The rest of the start page works without the list.
  fillList(section, teaches).catch(console.warn);
  return section;
}

/**
 * @param {HTMLElement} section
 * @param {boolean} teaches
 */
async function fillList(section, teaches) {
  const headers = teaches && keyHeader();
  const owned = headers ? (await request("ui/classes", { headers })).classes : {};
  const known = recall("classes", /** @type {{teaches?: boolean}[]} */ ([]));
  const hasOwn = known.some((one) => Boolean(one.teaches) === teaches);
  if (Object.keys(owned).length === 0 && !hasOwn) return;
  await (await import("../classes/earlier.js")).listClasses(section, owned, teaches);
}
