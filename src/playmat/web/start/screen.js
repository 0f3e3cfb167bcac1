// The start page: a shelf of games, and the ways back to a table.

import { catalogue, loadCovers } from "../shell/catalogue.js";
import { html, loadStyles } from "../shell/ui/dom.js";
import { languageChooser } from "../shell/ui/language.js";
import { setTitle } from "../shell/screens.js";
import { sharingBadge } from "../shell/sharing/entry.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { attendedClasses } from "./class-lists.js";
import { codeForm } from "./code-form.js";
import { rememberedGames } from "./remembered.js";
import { gameBox } from "./shelf.js";

/** @returns {Promise<import("../shell/screens.js").Screen>} */
export async function startScreen() {
  const styles = ["start/css/start.css", "start/css/shelf.css", "start/css/setup.css"];
  await Promise.all([loadCovers(), loadTexts("start/texts"), ...styles.map(loadStyles)]);
  const app = catalogue.server ? null : await import("../app/start-page.js");
  const openGrownUps = async () => (await import("./grown-ups.js")).openGrownUps();
  const logo = html("img", { src: new URL("../shell/logo.svg", import.meta.url), alt: "" });
  const element = html(
    "div",
    { class: "start" },
    html("header", {}, html("h1", { tabindex: -1 }, logo, "Playmat"), languageChooser()),
    html(
      "main",
      {},
      app?.appNotices(),
      sharingBadge(),
      html("ul", { class: "shelf", "aria-label": t("start.games") }, catalogue.games.map(gameBox)),
      html(
        "div",
        { class: "below-shelf" },
        rememberedGames(),
        catalogue.server && attendedClasses(),
        html(
          "div",
          { class: "other-ways" },
          app ? app.appCorner() : codeForm(),
          button("grown-ups", t("start.grown-ups"), openGrownUps, { icon: "menu", kind: "quiet" }),
        ),
      ),
    ),
    html("footer", {}, t("start.unofficial")),
  );
  return { element, open: () => setTitle() };
}
