// Which language this device uses, and the control that changes it.

import { catalogue } from "../catalogue.js";
import { html } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./notes.js";
import { reloadIfUpgraded } from "../reload.js";
import { redraw } from "../screens.js";
import { recall, remember } from "../device/storage.js";
import { language, loadLanguage, t } from "./texts.js";

/** @param {string[]} available */
export function preferredLanguage(available) {
  const ofBrowser = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  return [recall("language", ""), ...ofBrowser].find((code) => available.includes(code)) ?? "en";
}

export function languageChooser() {
  const options = catalogue.languages.map((code) => {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    // French and Spanish write their own names in lower case.
    const ownName = name[0].toLocaleUpperCase(code) + name.slice(1);
    return html("option", { value: code, lang: code, selected: code === language() }, ownName);
  });
  const attributes = { "aria-label": t("menu.language"), "data-key": "language", onchange: change };

  /** @param {Event} event */
  async function change(event) {
    const select = /** @type {HTMLSelectElement} */ (event.target);
    try {
      await loadLanguage(select.value);
    } catch {
      select.value = language();
      toast(t("error.offline"));
      reloadIfUpgraded();
      return;
    }
    remember("language", select.value);
    redraw();
  }

  return html("span", { class: "language" }, icon("globe"), html("select", attributes, options));
}
