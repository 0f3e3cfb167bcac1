// The controls for one seat's help: a balloon for each step, and the switch for who can't read yet.

import { canSpeak, say } from "../device/voice.js";
import { openDialog } from "../ui/dialogs.js";
import { html, loadStyles, svg } from "../ui/dom.js";
import { t, withColon } from "../ui/texts.js";
import { toggle } from "../ui/widgets.js";

/** @typedef {NonNullable<import("../types.js").Seat["help"]>} Help */

/**
 * @typedef {object} HelpChoice
 * @property {string} name Whose help it is.
 * @property {number} step
 * @property {(Help | null)[]} steps From none to much. Null also stands for help that isn't known yet.
 * @property {(step: number) => unknown} onChoose
 * @property {PreReaderChoice} [preReader] A free seat has none.
 */

const BALLOON = "M0 0c-3-2-6-5-6-9a6 6.5 0 0112 0c0 4-3 7-6 9z";
const STRING = "M0 0v7";
const DEGREES_APART = 40;

/**
 * @typedef {object} PreReaderChoice
 * @property {string} name
 * @property {boolean} on
 * @property {(on: boolean) => void} onChange
 * @property {boolean} [isElsewhere] Another device will speak to this player.
 */

/** Whoever shows anything of this folder awaits this first. */
export function loadHelp() {
  return loadStyles("shell/help/style.css");
}

/** @param {HelpChoice & {key: string}} choice */
export function helpButton({ key, ...choice }) {
  const { name, step, steps } = choice;
  const attributes = {
    class: step > 0 ? "help-button given" : "help-button",
    "data-key": key,
    "aria-label": t("help.button", { name, amount: amountOf(step, steps.length) }),
    onclick: () => chooseHelp(choice),
  };
  return html("button", attributes, balloons(step), html("small", {}, t("help.short")));
}

/**
 * For those who may see a seat's help, but not change it.
 * @param {number} step
 */
export function helpBadge(step) {
  return html("span", { class: "help-badge" }, balloons(step), html("small", {}, t("help.short")));
}

/** @param {HelpChoice} choice */
function chooseHelp({ name, step: chosen, steps, onChoose, preReader }) {
  const choices = steps.map((help, step) => {
    const onclick = () => {
      dialog.close();
      onChoose(step);
    };
    return html(
      "button",
      { class: "tile", "aria-pressed": step === chosen, "data-key": `step-${step}`, onclick },
      balloons(step),
      html("span", {}, html("strong", {}, amountOf(step, steps.length)), inWords(help)),
    );
  });
  const dialog = openDialog({
    title: t("help.title", { name }),
    body: [
      html("p", { class: "hint" }, t("help.why")),
      preReader && preReaderSwitch("help-pre-reader", preReader),
      html("div", { class: "help-steps" }, choices),
    ],
  });
}

/**
 * @param {number} step
 * @param {number} count How many steps there are, with that of no help.
 */
function amountOf(step, count) {
  if (step === 0) return t("help.none");
  if (step === count - 1) return t("help.much");
  return t(step === 1 ? "help.little" : "help.more");
}

/** @param {Help | null} help */
function inWords(help) {
  const parts = Object.entries(help ?? {}).map(([key, value]) => {
    const counts = typeof value === "object" ? Object.values(value) : [Number(value)];
    return t(`help.gives.${key}`, { count: counts.reduce((sum, count) => sum + count, 0) });
  });
  return parts.length > 0 && html("small", {}, parts.join(" · "));
}

/** @param {number} count With none, a pale outline shows what could be there. */
export function balloons(count) {
  const drawn = Math.max(count, 1);
  const bunch = Array.from({ length: drawn }, (_, number) => {
    const degrees = (number - (drawn - 1) / 2) * Math.min(DEGREES_APART, 100 / drawn);
    const transform = `rotate(${degrees}) translate(0 -7)`;
    return svg("g", { transform }, svg("path", { d: STRING }), svg("path", { d: BALLOON }));
  });
  const attributes = { viewBox: "-18 -24 36 25", width: 36, height: 25, "aria-hidden": true };
  return svg("svg", { class: count > 0 ? "balloons" : "balloons none", ...attributes }, bunch);
}

/**
 * Switching it on lets the parent hear the voice, or learn that there is none.
 * @param {string} key
 * @param {PreReaderChoice} choice
 */
export function preReaderSwitch(key, { name, on, onChange, isElsewhere }) {
  const label = [
    html("span", { class: "visually-hidden" }, `${withColon(name)} `),
    t("pre-reader.switch"),
  ];
  return toggle(key, "ear", label, on, (checked) => {
    if (checked && !isElsewhere) say(t("pre-reader.hello", { name }));
    onChange(checked);
  });
}

export function noVoiceHint() {
  return !canSpeak() && html("p", { class: "hint no-voice" }, t("pre-reader.no-voice"));
}
