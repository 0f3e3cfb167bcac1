// The start page's list of classes, and deleting one.

import { request } from "../shell/api.js";
import { keyHeader } from "../shell/device/owner.js";
import { addressOf, go } from "../shell/screens.js";
import { confirm } from "../shell/ui/dialogs.js";
import { html, loadStyles } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { render } from "../shell/ui/render.js";
import { language, loadTexts, t } from "../shell/ui/texts.js";
import { button, iconButton, onPlainClick } from "../shell/ui/widgets.js";
import { forgetClass, membershipOf, membershipsToList } from "./stored.js";

/** @import { Summary } from "./types.js" */

/** @typedef {Partial<Summary> & {code: string}} Entry A damaged class has only its code. */

// The server answers for no more in one request.
const AT_ONCE = 50;
const SHOWN_AT_FIRST = 3;

/**
 * @param {HTMLElement} section Stays hidden if there is nothing to list.
 * @param {Record<string, Summary | null>} owned All classes, in the window that Playmat opened.
 * @param {boolean} teaches Whether to list the classes that are taught here, or those attended.
 */
export async function listClasses(section, owned, teaches) {
  const [own] = await Promise.all([
    lookUp(),
    loadTexts("classes/texts"),
    loadStyles("classes/css/start.css"),
  ]);
  let entries = Object.entries({ ...owned, ...own })
    .map(([code, summary]) => /** @type {Entry} */ ({ ...summary, code }))
    .filter(({ role }) => (role !== "pupil") === teaches)
    .sort((one, other) => (other.opened_at ?? 0) - (one.opened_at ?? 0));
  let showsAll = false;
  section.setAttribute("aria-label", t("class.earlier"));
  draw();

  function draw() {
    const shown = showsAll ? entries : entries.slice(0, SHOWN_AT_FIRST);
    const cards = shown.map((entry) => card(entry, () => remove(entry)));
    const label = t("class.earlier.all", { count: entries.length });
    render(
      section,
      html("h2", { tabindex: -1 }, t("class.earlier")),
      html("ul", { class: "link-cards" }, cards),
      shown.length < entries.length && button("all-classes", label, showAll, { kind: "quiet" }),
    );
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
    (section.hidden ? section.closest("dialog") : section)?.querySelector("h2")?.focus();
  }
}

/**
 * Asks first, and says whether the class was deleted.
 * @param {string} code
 */
export async function deleteClass(code) {
  const question = {
    title: t("class.delete.title"),
    text: t("class.delete.text"),
    yes: t("class.delete.yes"),
  };
  if (!(await confirm(question))) return false;
  const token = membershipOf(code)?.token ?? null;
  await request(`ui/classes/${code}`, { method: "DELETE", token, headers: keyHeader() });
  forgetClass(code, token);
  return true;
}

/** The token of a class that the server doesn't know stays, since it may run on another file today. */
async function lookUp() {
  const asked = membershipsToList().map(({ code, token }) => ({ code, token }));
  /** @type {Record<string, Summary | null>} */
  const known = {};
  for (let first = 0; first < asked.length; first += AT_ONCE) {
    const body = { classes: asked.slice(first, first + AT_ONCE) };
    const answer = await request("ui/classes/remembered", { body }).catch(() => null);
    Object.assign(known, answer?.classes);
  }
  return Object.fromEntries(Object.entries(known).filter(([, summary]) => summary));
}

/**
 * @param {Entry} entry
 * @param {() => Promise<void>} remove
 */
function card({ code, role, name = code, pupils = 0, opened_at }, remove) {
  const format = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  const when = opened_at ? format.format(opened_at * 1000) : "?";
  const teaches = role !== "pupil";
  const about = role ? `${when} · ${t("class.pupils", { count: pupils })}` : t("class.damaged");
  const detail = teaches ? about : t("class.back");
  const open = onPlainClick(() => go(`c/${code}`));
  return html(
    "li",
    { class: "card", "data-item": code },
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
