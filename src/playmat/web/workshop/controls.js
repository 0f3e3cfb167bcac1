// Controls that several pages of the workshop share.

import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";

/** @param {import("./types.js").Workshop} workshop */
export function backButton(workshop) {
  const look = /** @type {const} */ ({ icon: "back", kind: "ws-back" });
  return button("back", t("workshop.back"), () => workshop.goHome(), look);
}

/**
 * @param {string} key
 * @param {{value: string, label: string}[]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function select(key, options, chosen, onChoose) {
  const items = options.map(({ value, label }) =>
    html("option", { value, selected: value === chosen }, label),
  );
  const onchange = () => onChoose(element.value);
  const element = html("select", { class: "field", "data-key": key, onchange }, items);
  return element;
}
