import { go } from "../shell/screens.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { iconButton } from "../shell/ui/widgets.js";

/**
 * The slim bar over a class's page.
 * @param {string} name The questions'.
 * @param {import("../shell/ui/dom.js").Child} tools
 */
export function classBar(name, tools) {
  return html(
    "header",
    { class: "class-bar" },
    iconButton("home", "home", t("bar.home"), () => go("")),
    html("h1", { tabindex: -1, dir: "auto" }, name),
    tools,
  );
}
