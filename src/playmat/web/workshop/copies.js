// Keeps a copy of the device's sets, boards and drafts on the server, and brings back what the
// browser has lost. A copy only ever adds to what is here.

import { request } from "../shell/api.js";
import { catalogue } from "../shell/catalogue.js";
import { keyHeader } from "../shell/device/owner.js";
import { fitting } from "../shell/device/shapes.js";
import { recall, remember } from "../shell/device/storage.js";
import { DRAFTS, KEPT, REMOVED, addDraft, addKept, allDrafts, allKept } from "./saved.js";

// The server takes no more ids in one request.
const MOST_IDS = 10_000;
// The newest removals are reported again, since another tab may still be sending such a copy.
const RECENT_REMOVALS = 100;

let lastExchange = Promise.resolve();

/** It never fails: what is left undone is done at the next visit. */
export function exchangeCopies() {
  if (catalogue.server) lastExchange = lastExchange.then(exchange).catch(console.warn);
  return lastExchange;
}

async function exchange() {
  const headers = keyHeader();
  const items = [...allKept(), ...allDrafts()];
  const kept = items.map(({ id }) => id);
  // A backup may have brought back what was removed.
  const removed = removedIds()
    .filter((id) => !kept.includes(id))
    .slice(0, MOST_IDS);
  // A first visit sends no body, and so gets no cookie.
  const isBlank = items.length + removed.length === 0;
  const body = isBlank ? undefined : { kept, removed };
  /** @type {{missing: string[], wanted: string[]}} */
  const { missing, wanted } = await request("ui/copies", { method: "POST", body, headers });

  bringBack(missing);
  const settled = removed.slice(0, -RECENT_REMOVALS);
  // A needless write could undo what another tab has just added.
  if (settled.length > 0) {
    const stillToRemove = removedIds().filter((id) => !settled.includes(id));
    remember(REMOVED, stillToRemove);
  }
  for (const item of items.filter(({ id }) => wanted.includes(id))) {
    const copy = new Blob([JSON.stringify(item)]);
    await request(`ui/copies/${item.id}`, { body: copy, headers });
  }
}

/** @param {string[]} copies */
function bringBack(copies) {
  const removed = removedIds();
  const items = copies
    .map((copy) => JSON.parse(copy))
    .filter(({ id }) => !removed.includes(id))
    .sort((one, other) => (one.id < other.id ? 1 : -1));
  fitting(KEPT, items).forEach(addKept);
  fitting(DRAFTS, items).forEach(addDraft);
}

/** @returns {string[]} */
function removedIds() {
  return recall(REMOVED, []);
}
