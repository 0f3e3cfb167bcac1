// One question in the editor, with a field for each of its parts.

import { fill, html } from "../../shell/ui/dom.js";
import { findByKey } from "../../shell/ui/focus.js";
import { icon } from "../../shell/ui/icons.js";
import { t } from "../../shell/ui/texts.js";
import { button, iconButton } from "../../shell/ui/widgets.js";
import { MOST_WRONG } from "./drafts.js";

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(former: string, answer: string) => void} corrected An answer has been rewritten.
 */

/**
 * @param {import("../types.js").Entry} entry
 * @param {number} number From 1.
 * @param {string[]} problems
 * @param {Listener} listener
 */
export function questionCard(entry, number, problems, listener) {
  const card = html("li", { "aria-label": t("workshop.number", { number }) });
  const toggleRemoved = () => {
    entry.removed = !entry.removed;
    listener.changed();
    draw();
    findByKey(card, `remove-${number}`)?.focus();
  };

  function draw() {
    card.className = entry.removed ? "ws-removed" : problems.length ? "ws-faulty" : "";
    if (entry.removed) {
      const undo = button(`remove-${number}`, t("workshop.undo"), toggleRemoved, { icon: "again" });
      return fill(card, html("del", { dir: "auto", translate: "no" }, entry.text), undo);
    }
    const head = html(
      "div",
      { class: "ws-card-head" },
      html("span", { class: "ws-row" }, t("workshop.number", { number })),
      easyBox(entry, number, listener),
      iconButton(`remove-${number}`, "bin", t("workshop.remove", { number }), toggleRemoved),
    );
    const text = field(`text-${number}`, t("workshop.role.question"), entry.text, (value) => {
      entry.text = value;
      listener.changed();
    });
    const complaints = problems.map((problem) => html("p", { class: "problem" }, problem));
    fill(card, head, text, choiceFields(entry, number, listener), complaints);
  }
  draw();
  return card;
}

/**
 * @param {import("../types.js").Entry} entry
 * @param {number} number
 * @param {Listener} listener
 */
function choiceFields(entry, number, listener) {
  let settled = entry.answer;
  const right = field(`answer-${number}`, t("workshop.role.answer"), entry.answer, (value) => {
    entry.answer = value;
    listener.changed();
  });
  right.addEventListener("change", () => {
    listener.corrected(settled, entry.answer);
    settled = entry.answer;
  });
  right.classList.add("ws-right");
  right.append(icon("check"));

  while (entry.wrong.length < MOST_WRONG) entry.wrong.push("");
  const wrong = entry.wrong.map((choice, place) => {
    const label = t("workshop.wrong", { number: place + 1 });
    return field(`wrong-${number}-${place + 1}`, label, choice, (value) => {
      // Whoever changes a borrowed choice has checked the others too, and makes them their own.
      entry.wrong[place] = value;
      entry.borrowed = false;
      choices.classList.remove("ws-borrowed");
      listener.changed();
    });
  });
  const kind = entry.borrowed ? "ws-borrowed" : "";
  const choices = html("div", { class: `ws-choices ${kind}` }, right, wrong);
  return choices;
}

/**
 * Makes a field that grows with its text, by a hidden copy of it in the same place.
 * @param {string} key
 * @param {string} label
 * @param {string} text
 * @param {(value: string) => void} onInput
 */
function field(key, label, text, onInput) {
  const box = html("textarea", {
    rows: 1,
    dir: "auto",
    translate: "no",
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: label,
    "aria-label": label,
    "data-key": key,
    oninput: () => {
      frame.dataset.text = box.value;
      onInput(box.value);
    },
  });
  box.value = text;
  const frame = html("div", { class: "ws-field", "data-text": text }, box);
  return frame;
}

/**
 * Shows a new text in a field without drawing its card anew, which would take the focus away.
 * @param {HTMLElement | null} box
 * @param {string} text
 */
export function rewrite(box, text) {
  if (!(box instanceof HTMLTextAreaElement)) return;
  box.value = text;
  box.parentElement?.setAttribute("data-text", text);
}

/**
 * @param {import("../types.js").Entry} entry
 * @param {number} number
 * @param {Listener} listener
 */
function easyBox(entry, number, listener) {
  const box = html("input", {
    type: "checkbox",
    checked: entry.easy,
    "data-key": `easy-${number}`,
    onchange: () => {
      entry.easy = box.checked;
      listener.changed();
    },
  });
  return html("label", { class: "ws-check" }, box, t("workshop.role.easy"));
}
