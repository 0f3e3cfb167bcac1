// A pupils' device before its game: the form for names, the question who is there, and the wait.

import { request } from "../../shell/api.js";
import { catalogue, entryOf, lidPicture, piecePicture } from "../../shell/catalogue.js";
import { keyHeader } from "../../shell/device/owner.js";
import { retryKey } from "../../shell/device/places.js";
import { html } from "../../shell/ui/dom.js";
import { languageChooser } from "../../shell/ui/language.js";
import { listed, t } from "../../shell/ui/texts.js";
import { action, button, nameField, valueOf } from "../../shell/ui/widgets.js";
import { classBar } from "../bar.js";

/** @import { Basics, Guest, PupilView } from "../types.js" */

/** @typedef {import("../screen.js").Page<Guest | PupilView>} Page */

/**
 * What was typed, by class. It outlasts a change of language or of mind, but not the page, since the
 * next pupil at this device has another name.
 * @type {Map<string, string[]>}
 */
const typed = new Map();

/** @param {Page} page */
export function pupilPage(page) {
  return html(
    "div",
    { class: "class-page" },
    classBar(page.view.name, languageChooser()),
    html("main", { class: "pupil-page" }, content(page)),
  );
}

/** @param {Page} page */
function content(page) {
  const { session, view } = page;
  if (view.role === "visitor") return [keyHeader() && teachButton(page), joinForm(page)];
  const leave = (/** @type {string} */ label) =>
    button("leave", label, () => session.leave(), { kind: "quiet" });
  if (view.role !== "pupil") {
    const words = waitingWords(view, t("class.claim.hello"), t("class.claim.waiting"));
    return [...words, leave(t("common.cancel"))];
  }
  if (session.isUnattended) return whoIsThere(page, view.names);
  const hello = t("class.wait.hello", { names: listed(view.names) });
  const next = view.status === "lobby" ? "class.wait.start" : "class.wait.next";
  const words = waitingWords(view, hello, t(next, { count: view.names.length }));
  return [...words, leave(t("class.wait.change"))];
}

/** @param {Page} page */
function joinForm({ session, view, problem, change }) {
  const { code } = session;
  const names = typed.get(code) ?? [""];

  /** @param {string[]} changed */
  function setNames(changed) {
    typed.set(code, changed);
    change({ problem: "" });
  }

  function addField() {
    setNames([...names, ""]);
    focusField(names.length + 1);
  }

  async function join() {
    const filled = names.map((name) => name.trim()).filter(Boolean);
    if (filled.length === 0) {
      change({ problem: t("class.join.no-name") });
      return focusField(1);
    }
    const body = { names: filled, retry_key: retryKey(code) };
    const { token } = await request(`ui/classes/${code}/pupils`, { body });
    await session.adopt(token);
  }

  const fields = names.map((value, place) => {
    const number = place + 1;
    const oninput = (/** @type {Event} */ event) =>
      setNames(names.map((name, other) => (other === place ? valueOf(event) : name)));
    const field = nameField({ value, "data-key": `name-${number}`, enterkeyhint: "go", oninput });
    const label = t(number === 1 ? "class.join.name" : "class.join.next-name", { number });
    return html("label", {}, label, field);
  });
  const submit = { class: "button primary big", type: "submit", "data-key": "join" };
  return html(
    "form",
    { class: "card", onsubmit: action(join, (problem) => change({ problem })) },
    lidPicture(view.game),
    html("h2", {}, t("class.join.title")),
    html("div", { class: "pupil-names" }, fields),
    names.length < catalogue.players.max &&
      button("add-name", t("class.join.add"), addField, { icon: "plus" }),
    html("p", { class: "problem", role: "alert" }, view.open ? problem : t("error.class-closed")),
    html("button", submit, t("join.go")),
  );
}

/** @param {number} number */
function focusField(number) {
  /** @type {HTMLElement} */ (document.querySelector(`[data-key="name-${number}"]`)).focus();
}

/**
 * Lets the window that Playmat opened take over a class whose token it lacks.
 * @param {Page} page
 */
function teachButton({ session }) {
  return button("teach", t("class.join.teach"), async () => {
    const call = { method: "POST", headers: keyHeader() };
    const { token } = await request(`ui/classes/${session.code}/teacher`, call);
    await session.adopt(token, { teaches: true });
  });
}

/**
 * A school's tablet changes hands. Neither button is the yellow one, which a child taps unread.
 * @param {Page} page
 * @param {string[]} names
 */
function whoIsThere({ session, view }, names) {
  const giveUp = () => {
    typed.delete(session.code);
    return session.leave();
  };
  return html(
    "section",
    { class: "card" },
    lidPicture(view.game),
    html("h2", {}, t("class.join.title")),
    button("same-pupils", listed(names), () => session.attend(), { icon: "person", kind: "big" }),
    button("other-pupils", t("class.join.others"), giveUp, { icon: "plus", kind: "big" }),
  );
}

/**
 * @param {Basics} view
 * @param {string} greeting
 * @param {string} sentence
 */
function waitingWords({ game }, greeting, sentence) {
  const pieces = entryOf(game).pieces.map((piece) => piecePicture(game, piece));
  const words = [html("h2", {}, greeting), html("p", {}, sentence)];
  return [
    html("div", { class: "parade" }, pieces),
    html("div", { class: "waiting-words", role: "status" }, words),
  ];
}
