// The browser that `playmat` itself opened: its key, and the unfinished tables that it hosts.
//
// Storage is kept by port, and Playmat moves to another port when its own is taken. A cookie is
// shared by all ports, so it lists the tables. Every other program on this computer's ports gets it
// too, so it holds codes and never a token.

import { ROOT } from "../ui/dom.js";
import { recall, remember } from "./storage.js";

const COOKIE = /(?:^|; )playmat-hosted=([\w.]*)/;
const MOST_TABLES = 30;
const YEAR = 365 * 24 * 60 * 60;

/** `playmat` opens the browser at #key=SECRET. It must not stay where it could be copied along. */
export function takeKeyFromAddress() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  remember("key", key);
  history.replaceState(null, "", location.pathname);
}

export function keyHeader() {
  const key = recall("key", "");
  return key ? { "X-Playmat-Key": key } : undefined;
}

/** Their codes, the newest first. */
export function hostedTables() {
  const written = keyHeader() && document.cookie.match(COOKIE)?.[1];
  return written ? written.split(".") : [];
}

/**
 * @param {string} code
 * @param {boolean} isHosted
 */
export function noteHosted(code, isHosted) {
  if (!keyHeader()) return;
  const others = hostedTables().filter((other) => other !== code);
  const codes = (isHosted ? [code, ...others] : others).slice(0, MOST_TABLES);
  const terms = `path=${ROOT.pathname}; max-age=${codes.length > 0 ? YEAR : 0}; samesite=strict`;
  document.cookie = `playmat-hosted=${codes.join(".")}; ${terms}`;
}
