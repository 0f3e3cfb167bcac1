// The start page through the tunnel, where people only get to a table that they have a code for.

import { loadCovers } from "../shell/catalogue.js";
import { setTitle } from "../shell/screens.js";
import { html, loadStyles } from "../shell/ui/dom.js";
import { languageChooser } from "../shell/ui/language.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { codeForm } from "./code-form.js";
import { rememberedGames } from "./remembered.js";

/** @returns {Promise<import("../shell/screens.js").Screen>} */
export async function guestScreen() {
  const texts = ["start/texts", "shell/sharing/texts"].map(loadTexts);
  await Promise.all([loadCovers(), loadStyles("start/css/start.css"), ...texts]);
  const logo = html("img", { src: new URL("../shell/logo.svg", import.meta.url), alt: "" });
  const ways = [rememberedGames(), html("div", { class: "other-ways" }, codeForm())];
  const element = html(
    "div",
    { class: "start" },
    html("header", {}, html("h1", { tabindex: -1 }, logo, "Playmat"), languageChooser()),
    html(
      "main",
      {},
      html("p", {}, t("sharing.guest")),
      html("div", { class: "below-shelf" }, ways),
    ),
    html("footer", {}, t("start.unofficial")),
  );
  return { element, open: () => setTitle() };
}
