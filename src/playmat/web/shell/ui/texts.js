// The page's words, in this device's language.

import { STATIC, legible } from "./dom.js";

/** @type {Record<string, string>} */
let texts = {};
const folders = new Set(["shell/texts"]);
/** @type {Map<string, Promise<Record<string, string>>>} */
const files = new Map();
let current = "en";
let plurals = new Intl.PluralRules(current);

export class TextsNotLoaded extends Error {}

/** The code of the language in use, such as "de". */
export function language() {
  return current;
}

/**
 * Picks this device's language from an edition's translations, whose "de" may be "de-DE" or "DE".
 * @template T
 * @param {Record<string, T>} translations
 * @returns {T | undefined}
 */
export function translationIn(translations) {
  const codes = Object.keys(translations).sort();
  const code = codes.find((code) => code.toLowerCase().split(/[-_]/)[0] === current);
  return code ? translations[code] : undefined;
}

/**
 * Switches every text that has been loaded to another language, or none of them.
 * @param {string} code
 */
export async function loadLanguage(code) {
  const fetched = await Promise.all([...folders].map((folder) => fetchTexts(folder, code)));
  texts = Object.assign({}, ...fetched);
  current = code;
  plurals = new Intl.PluralRules(code);
  document.documentElement.lang = code;
}

/**
 * Adds the texts of a screen or a game, which the first load can then do without.
 * @param {string} folder Under web/, such as "table/texts".
 */
export async function loadTexts(folder) {
  while (!folders.has(folder)) {
    const code = current;
    const fetched = await fetchTexts(folder, code);
    // The language may have been changed in the meantime.
    if (code !== current) continue;
    Object.assign(texts, fetched);
    folders.add(folder);
  }
}

/**
 * Fetches a file of texts once. After a failure, the next call tries again.
 * @param {string} folder
 * @param {string} code
 */
export function fetchTexts(folder, code) {
  const path = `${folder}/${code}.json`;
  let fetching = files.get(path);
  if (!fetching) {
    fetching = fetchFile(path);
    files.set(path, fetching);
    fetching.catch(() => files.delete(path));
  }
  return fetching;
}

/** @param {string} path */
async function fetchFile(path) {
  const response = await fetch(new URL(path, STATIC)).catch(() => null);
  if (!response?.ok) throw new TextsNotLoaded(`The texts in ${path} did not load.`);
  return response.json();
}

/**
 * The text for a key, with each `{name}` filled in. With a `count` among the values, `key.one` or
 * `key.other` is used where it exists.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const { count } = values;
  const counted =
    typeof count === "number"
      ? (texts[`${key}.${plurals.select(count)}`] ?? texts[`${key}.other`])
      : undefined;
  const text = counted ?? texts[key];
  if (text === undefined) {
    console.error(`The text ${key} is missing in ${current}.`);
    return key;
  }
  return text.replace(/\{(\w+)\}/g, (gap, name) => legible(String(values[name] ?? gap)));
}

/**
 * Puts a colon after a label, as the language does. French has a space before it.
 * @param {string} label
 */
export function withColon(label) {
  return t("common.label", { label });
}

/** @param {string} key */
export function hasText(key) {
  return key in texts;
}

/**
 * "Ada, Ben and Cy".
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat(current, { type }).format(items);
}
