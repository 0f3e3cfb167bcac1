// One question in the editor, with a field for each of its parts.

import { html } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { render } from "../../shell/ui/render.js";
import { t } from "../../shell/ui/texts.js";
import { button, iconButton, valueOf } from "../../shell/ui/widgets.js";
import { WRONG_PLACES, carryOver } from "./drafts.js";

/**
 * @typedef {object} Card
 * @property {import("../types.js").Editor} editor
 * @property {import("../types.js").Entry} entry
 * @property {number} number From 1.
 */

/** @param {Card} card */
export function questionCard(card) {
  const { editor, entry, number } = card;
  const attributes = {
    class: entry.removed ? "ws-removed" : editor.problems.has(entry) && "ws-faulty",
    "data-item": number,
    "aria-label": t("workshop.number", { number }),
  };
  return html("li", attributes, entry.removed ? removedParts(card) : parts(card));
}

/**
 * @param {Card} card
 * @param {Partial<Card["entry"]>} changes
 */
function change({ editor, entry }, changes) {
  Object.assign(entry, changes);
  editor.draft.edited = true;
  editor.workshop.save(editor.draft);
}

/** @param {Card} card */
function toggleRemoved(card) {
  change(card, { removed: !card.entry.removed });
  card.editor.workshop.draw();
}

/** @param {Card} card */
function removedParts(card) {
  const undo = () => toggleRemoved(card);
  return [
    html("del", { dir: "auto", translate: "no" }, card.entry.text),
    button(`remove-${card.number}`, t("workshop.undo"), undo, { icon: "again" }),
  ];
}

/** @param {Card} card */
function parts(card) {
  const { editor, entry, number } = card;
  const easy = html("input", {
    type: "checkbox",
    checked: entry.easy,
    "data-key": `easy-${number}`,
    onchange: () => change(card, { easy: !entry.easy }),
  });
  const remove = () => toggleRemoved(card);
  const head = html(
    "div",
    { class: "ws-card-head" },
    html("span", { class: "ws-row" }, t("workshop.number", { number })),
    html("label", { class: "ws-check" }, easy, t("workshop.role.easy")),
    iconButton(`remove-${number}`, "bin", t("workshop.remove", { number }), remove),
  );
  const question = field(card, {
    key: `text-${number}`,
    label: t("workshop.role.question"),
    text: entry.text,
    changes: (text) => ({ text }),
  });
  const fields = WRONG_PLACES.map((place) => wrongField(card, place));
  fields.splice(entry.place ?? 0, 0, answerField(card));
  const choices = html(
    "div",
    { class: entry.borrowed ? "ws-choices ws-borrowed" : "ws-choices" },
    fields,
  );
  const problems = editor.problems.get(entry) ?? [];
  return [
    head,
    question,
    choices,
    ...problems.map((text) => html("p", { class: "problem" }, text)),
  ];
}

/** @param {Card} card */
function answerField(card) {
  const { editor, entry, number } = card;
  const frame = {
    class: "ws-field ws-right",
    onfocusin: () => (editor.formerAnswer = entry.answer),
    onchange() {
      carryOver(editor.draft, editor.formerAnswer, entry.answer);
      // The answer may have gained a meaning that it had borrowed as a wrong one.
      if (entry.borrowed) entry.wrong = entry.wrong.filter((one) => !entry.answer.includes(one));
      editor.workshop.save(editor.draft);
      editor.workshop.draw();
    },
  };
  return field(card, {
    key: `answer-${number}`,
    label: t("workshop.role.answer"),
    text: entry.answer,
    changes: (answer) => ({ answer }),
    frame,
    sign: icon("check"),
  });
}

/**
 * Whoever changes a borrowed choice has checked the others too, and makes them their own.
 * @param {Card} card
 * @param {number} place
 */
function wrongField(card, place) {
  const { entry, number } = card;
  return field(card, {
    key: `wrong-${number}-${place + 1}`,
    label: t("workshop.wrong", { number: place + 1 }),
    text: entry.wrong[place] ?? "",
    changes: (text) => ({
      wrong: WRONG_PLACES.map((at) => (at === place ? text : (entry.wrong[at] ?? ""))),
      borrowed: false,
    }),
  });
}

/**
 * Makes a field that grows with its text, by a hidden copy of it in the same place.
 * @param {Card} card
 * @param {{key: string, label: string, text: string, frame?: object, sign?: Element,
 *   changes: (text: string) => Partial<Card["entry"]>}} field
 */
function field(card, { key, label, text, changes, frame, sign }) {
  const attributes = {
    rows: 1,
    dir: "auto",
    translate: "no",
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: label,
    "aria-label": label,
    "data-key": key,
    oninput(/** @type {Event & {target: any}} */ event) {
      change(card, changes(valueOf(event)));
      // Drawing hundreds of cards for each letter would be felt.
      render(event.target.closest("li"), parts(card));
    },
  };
  const box = html("textarea", attributes, text);
  return html("div", { class: "ws-field", "data-text": text, ...frame }, box, sign);
}
