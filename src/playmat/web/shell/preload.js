// Asks for all the files of a screen or a game at once, and not one level of imports at a time.

import { STATIC, html } from "./ui/dom.js";
import { fetchTexts, language } from "./ui/texts.js";

/**
 * The server works these out from the files. The app has none, since it keeps every file.
 * @type {Record<string, string[] | undefined>}
 */
const lists = JSON.parse(document.getElementById("preloads")?.textContent ?? "{}");
const asked = new Set();

/**
 * Runs and applies nothing. If a file fails to load, whoever needs it finds out.
 * @param {string} module Such as "table/screen.js".
 * @param {string} [code] The language of its texts.
 */
export function preload(module, code = language()) {
  for (const path of lists[module] ?? []) {
    if (asked.has(path)) continue;
    asked.add(path);
    const href = new URL(path, STATIC);
    if (path.endsWith(".js")) addLink({ rel: "modulepreload", href });
    else if (path.endsWith(".css")) addLink({ rel: "preload", as: "style", href });
    else fetchTexts(path, code).catch(() => {});
  }
}

/** @param {import("./ui/dom.js").Attributes} attributes */
function addLink(attributes) {
  document.head.append(html("link", attributes));
}
