// The ways into sharing. Only the window that Playmat opened has them, and loads the rest.

import { keyHeader } from "../device/owner.js";
import { html } from "../ui/dom.js";

/** It draws itself, and is hidden while nothing is shared. */
const badge = html("div", { class: "sharing-badge", hidden: true });
/** @type {typeof import("./sharing.js") | undefined} */
let code;
/** @type {Promise<void> | undefined} */
let loading;

export function loadSharing() {
  if (!keyHeader()) return undefined;
  loading ??= import("./sharing.js")
    .then(async (loaded) => {
      await loaded.watchSharing(badge);
      code = loaded;
    })
    // The game goes on without it, and the next screen tries again.
    .catch(() => (loading = undefined));
  return loading;
}

export function sharingBadge() {
  loadSharing();
  code?.drawBadge(); // The language may have changed.
  return badge;
}

/** Gives null where this device can't share, and until `loadSharing` has finished. */
export function inviteButton() {
  return code?.inviteButton() ?? null;
}
