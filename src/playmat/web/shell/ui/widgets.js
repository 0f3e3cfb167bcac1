// Controls that several screens share.

import { reason } from "../api.js";
import { catalogue, pieceName, piecePicture } from "../catalogue.js";
import { html } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./notes.js";
import { t } from "./texts.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

// These follow `visible_length` in core/players.py: an accent or a part of an emoji adds none.
const MAX_NAME = 24;
const ADDS_NO_LENGTH = /\u200d\p{So}|[\p{M}\p{Cf}\p{Emoji_Modifier}]|\p{RI}(?=\p{RI})/gu;

/** The controls whose work is under way. Their listeners may be swapped meanwhile. */
const busy = new WeakSet();

/**
 * A listener that ignores further taps while its work is under way, and says why the work failed.
 * @param {() => unknown} work
 * @param {(text: string) => void} [complain]
 */
export function action(work, complain = toast) {
  return async (/** @type {Event} */ event) => {
    if (event.type === "submit") event.preventDefault();
    const control = /** @type {Element} */ (event.currentTarget);
    if (busy.has(control)) return;
    busy.add(control);
    try {
      await work();
    } catch (error) {
      complain(reason(error));
    } finally {
      busy.delete(control);
    }
  };
}

/**
 * @param {string} key
 * @param {string} label
 * @param {() => unknown} work
 * @param {{icon?: IconName, kind?: string, name?: string}} [look] `name` is for screen readers,
 *   where the label alone would be unclear. It must contain the label.
 */
export function button(key, label, work, look = {}) {
  const attributes = {
    class: `button ${look.kind ?? ""}`,
    "data-key": key,
    "aria-label": look.name,
    onclick: action(work),
  };
  return html("button", attributes, look.icon && icon(look.icon), html("span", {}, label));
}

/**
 * @param {string} key
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} work
 */
export function iconButton(key, name, label, work) {
  const attributes = { "data-key": key, "aria-label": label, title: label, onclick: action(work) };
  return html("button", { class: "icon-button", ...attributes }, icon(name));
}

/**
 * @param {string} key
 * @param {IconName} picture
 * @param {Child} label
 * @param {boolean} checked
 * @param {(on: boolean) => void} onChange
 */
export function toggle(key, picture, label, checked, onChange) {
  const input = html("input", {
    type: "checkbox",
    role: "switch",
    checked,
    "data-key": key,
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => onChange(target.checked),
  });
  return html("label", { class: "toggle" }, icon(picture), html("span", {}, label), input);
}

/**
 * A link's listener. It leaves a click that asks for a new tab or window to the browser.
 * @param {(event: MouseEvent) => unknown} follow
 */
export function onPlainClick(follow) {
  return (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow(event);
  };
}

/**
 * @param {string} key
 * @param {{value: string | number, label: string}[]} options
 * @param {string | number | undefined} chosen
 * @param {(value: string) => void} [onChoose]
 */
export function select(key, options, chosen, onChoose) {
  const items = options.map(({ value, label }) =>
    html("option", { value, selected: value === chosen }, label),
  );
  const onchange = (/** @type {Event} */ event) => onChoose?.(valueOf(event));
  return html("select", { class: "field", "data-key": key, onchange }, items);
}

/**
 * What is typed or chosen in the field that an event comes from.
 * @param {Event} event
 */
export function valueOf(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * Radio buttons that look like tiles.
 * @param {object} group
 * @param {string} group.name
 * @param {string} group.legend
 * @param {{value: string, label: Child, disabled?: boolean}[]} group.options
 * @param {string | null} group.chosen
 * @param {(value: string) => void} group.onChoose
 */
export function tiles({ name, legend, options, chosen, onChoose }) {
  const labels = options.map(({ value, label, disabled }) => {
    const input = html("input", {
      type: "radio",
      name,
      value,
      disabled,
      checked: value === chosen,
      "data-key": `${name}-${value}`,
      onchange: () => onChoose(value),
    });
    const mark = html("span", { class: "tile-mark", "aria-hidden": true });
    return html("label", { class: disabled ? "tile taken" : "tile" }, input, mark, label);
  });
  return html(
    "fieldset",
    { class: `tiles tiles-${name}` },
    html("legend", {}, legend),
    html("div", {}, labels),
  );
}

/**
 * @param {string} game
 * @param {string} piece
 */
export function pieceLabel(game, piece) {
  return [piecePicture(game, piece), html("span", {}, pieceName(game, piece))];
}

/**
 * The field has no `maxlength`, which would count an emoji as many characters.
 * @param {Attributes} attributes
 */
export function nameField(attributes) {
  return html("input", {
    class: "field",
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "done",
    ...attributes,
  });
}

/**
 * Says so if the server would refuse a name for its length. Not every browser has `Intl.Segmenter`.
 * @param {string} name
 */
export function nameProblem(name) {
  const characters = [...name.trim().normalize().replace(ADDS_NO_LENGTH, "")];
  if (characters.length <= MAX_NAME) return "";
  return t("name.too-long", { start: characters.slice(0, 12).join(""), max: MAX_NAME });
}

/** @param {string} level */
export function levelName(level) {
  return t(`level.${level}`);
}

/**
 * What a home says of its seat, as the text `seat.STATUS`. A person who is there has none.
 * @param {import("../types.js").Seat} seat
 */
export function seatStatus({ standIn, away, program, bot }) {
  if (standIn) return "stand-in";
  if (program) return "program";
  if (away) return "away";
  return bot ? "bot" : null;
}

/** The levels from the weakest that tries to win, with the one that doesn't last. */
export function levelsOnOffer() {
  const [random, ...others] = catalogue.levels;
  return [...others, random];
}

/**
 * A name keeps its own direction, whatever the words around it.
 * @param {string | null} name
 */
export function nameTag(name) {
  return html("bdi", { class: "name" }, name);
}
