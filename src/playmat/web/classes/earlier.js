// The start page's list of this device's classes.

import { request } from "../shell/api.js";
import { addressOf, go } from "../shell/screens.js";
import { fill, html, loadStyles } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { language, loadTexts, t } from "../shell/ui/texts.js";
import { button, iconButton, onPlainClick } from "../shell/ui/widgets.js";
import { deleteClass } from "./delete.js";
import { membershipsToList } from "./stored.js";

/** @typedef {import("./types.js").Summary & {code: string}} Entry */

// The server answers for no more in one request.
const AT_ONCE = 50;
const SHOWN_AT_FIRST = 3;

/** @param {HTMLElement} section Stays hidden if there is nothing to list. */
export async function listClasses(section) {
  const [found] = await Promise.all([
    lookUp(),
    loadTexts("classes/texts"),
    loadStyles("classes/css/start.css"),
  ]);
  let entries = found;
  let showsAll = false;
  const heading = html("h2", { id: "classes", tabindex: -1 }, t("class.earlier"));
  section.setAttribute("aria-labelledby", heading.id);
  draw();

  function draw() {
    const shown = showsAll ? entries : entries.slice(0, SHOWN_AT_FIRST);
    const cards = shown.map((entry) => card(entry, () => remove(entry)));
    const label = t("class.earlier.all", { count: entries.length });
    const more =
      shown.length < entries.length && button("all-classes", label, showAll, { kind: "quiet" });
    fill(section, heading, html("ul", {}, cards), more);
    section.hidden = entries.length === 0;
  }

  function showAll() {
    showsAll = true;
    draw();
    section.querySelectorAll("a")[SHOWN_AT_FIRST].focus();
  }

  /** @param {Entry} entry */
  async function remove(entry) {
    if (!(await deleteClass(entry.code))) return;
    entries = entries.filter((other) => other !== entry);
    draw();
    (section.hidden ? document.querySelector("h1") : heading)?.focus();
  }
}

/**
 * The token of a class that the server doesn't know stays, since it may run on another file today.
 * @returns {Promise<Entry[]>}
 */
async function lookUp() {
  const asked = membershipsToList().map(({ code, token }) => ({ code, token }));
  /** @type {Record<string, import("./types.js").Summary | null>} */
  const known = {};
  for (let first = 0; first < asked.length; first += AT_ONCE) {
    const body = { classes: asked.slice(first, first + AT_ONCE) };
    const answer = await request("ui/classes/remembered", { body }).catch(() => null);
    Object.assign(known, answer?.classes);
  }
  return asked.flatMap(({ code }) => (known[code] ? [{ ...known[code], code }] : []));
}

/**
 * @param {Entry} entry
 * @param {() => Promise<void>} remove
 */
function card({ code, role, name, pupils, opened_at }, remove) {
  const format = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  const when = format.format(opened_at * 1000);
  const teaches = role === "teacher";
  const detail = teaches ? `${when} · ${t("class.pupils", { count: pupils })}` : t("class.back");
  const open = onPlainClick(() => go(`c/${code}`));
  return html(
    "li",
    { class: "card" },
    html(
      "a",
      { href: addressOf(`c/${code}`), "data-key": `class-${code}`, onclick: open },
      html("span", { class: "slate" }, icon("people")),
      html("strong", { dir: "auto" }, name),
      html("span", { class: "hint" }, detail),
    ),
    teaches && iconButton(`delete-${code}`, "bin", t("class.delete.named", { name, when }), remove),
  );
}
