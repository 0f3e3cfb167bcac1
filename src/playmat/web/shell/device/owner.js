// The browser that `playmat` itself opened: its key, and the unfinished tables that it hosts.

import { request } from "../api.js";
import { ROOT } from "../ui/dom.js";
import { recall, remember } from "./storage.js";

const MOST_TABLES = 30;

/** `playmat` opens the browser at #key=SECRET. It must not stay where it could be copied along. */
export function takeKeyFromAddress() {
  // Release 0.2 kept the hosted tables in a cookie, which every port of this computer is sent.
  document.cookie = `playmat-hosted=; path=${ROOT.pathname}; max-age=0`;
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  remember("key", key);
  history.replaceState(null, "", location.pathname);
}

export function keyHeader() {
  const key = recall("key", "");
  return key ? { "X-Playmat-Key": key } : undefined;
}

/** Says whether the key still counts, and forgets it if not. Each start of Playmat has a new one. */
export async function checkKey() {
  const headers = keyHeader();
  if (!headers) return false;
  const { is_owner: isOwner } = await request("ui/owner", { headers });
  // A new window may have brought the new key meanwhile.
  if (!isOwner && recall("key", "") === headers["X-Playmat-Key"]) remember("key", "");
  return Boolean(isOwner);
}

/**
 * Lists their codes, the newest first.
 * @returns {string[]}
 */
export function hostedTables() {
  return keyHeader() ? recall("hosted", []) : [];
}

/**
 * @param {string} code
 * @param {boolean} isHosted
 */
export function noteHosted(code, isHosted) {
  if (!keyHeader()) return;
  const others = hostedTables().filter((other) => other !== code);
  remember("hosted", (isHosted ? [code, ...others] : others).slice(0, MOST_TABLES));
}
