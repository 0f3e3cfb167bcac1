// The start page: a shelf of games, and the ways back to a table.

import { catalogue, loadCovers, titleOf } from "../catalogue.js";
import { html, loadStyles } from "../ui/dom.js";
import { languageChooser } from "../ui/language.js";
import { setTitle } from "../screens.js";
import { loadTexts, t } from "../ui/texts.js";
import { button } from "../ui/widgets.js";
import { classOpener, earlierClasses } from "./class-entry.js";
import { codeForm } from "./code-form.js";
import { recordOpener } from "./record.js";
import { rememberedGames } from "./remembered.js";
import { openSetup } from "./setup/dialog.js";
import { gameBox } from "./shelf.js";

/** @returns {Promise<import("../screens.js").Screen>} */
export async function startScreen() {
  const styles = ["start", "shelf", "setup"].map((name) => `shell/start/css/${name}.css`);
  await Promise.all([loadCovers(), loadTexts("shell/start/texts"), ...styles.map(loadStyles)]);
  const app = catalogue.server ? null : await import("../../app/start-page.js");
  const logo = html("img", { src: new URL("../logo.svg", import.meta.url), alt: "" });
  const element = html(
    "div",
    { class: "start" },
    html("header", {}, html("h1", { tabindex: -1 }, logo, "Playmat"), languageChooser()),
    html(
      "main",
      {},
      app?.appNotices(),
      html("ul", { class: "shelf", "aria-label": t("start.games") }, catalogue.games.map(gameBox)),
      html(
        "div",
        { class: "below-shelf" },
        rememberedGames(),
        catalogue.server && earlierClasses(),
        html(
          "div",
          { class: "other-ways" },
          app ? app.appCorner() : codeForm(),
          workshopOpeners(),
          catalogue.server && classOpener(),
          recordOpener(),
        ),
      ),
    ),
    html("footer", {}, t("start.unofficial")),
  );
  return { element, open: () => setTitle() };
}

function workshopOpeners() {
  const games = catalogue.games.filter((game) => game.takes_questions);
  return games.map((game) => {
    const label = t("start.make-own", { game: titleOf(game.name) });
    const open = () => openSetup(game, { inWorkshop: true });
    return button(`own-${game.name}`, label, open, { icon: "pencil", kind: "quiet" });
  });
}
