// What the page of a table or a class shows when its connection is lost, or it is gone for good.

import { go, messageScreen } from "./screens.js";
import { html } from "./ui/dom.js";
import { render } from "./ui/render.js";
import { t } from "./ui/texts.js";
import { button } from "./ui/widgets.js";

export function troubleLine() {
  const element = html("p", { class: "trouble", role: "alert" });
  const say = (/** @type {string | null} */ text) => render(element, text);
  return { element, say };
}

/**
 * @param {string} title
 * @param {string} why
 */
export function goneScreen(title, why) {
  const home = button("home", t("bar.home"), () => go(""), { icon: "home", kind: "primary big" });
  return messageScreen(title, why, home);
}
