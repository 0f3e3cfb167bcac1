import { lidPicture, loadGame, titleOf } from "../catalogue.js";
import { openDialog } from "../ui/dialogs.js";
import { t } from "../ui/texts.js";

/**
 * @param {string} game
 * @param {unknown} setup Null before play begins.
 */
export async function openRules(game, setup) {
  const { rules } = await loadGame(game);
  openDialog({
    title: t("rules.title", { game: titleOf(game) }),
    picture: lidPicture(game),
    kind: "wide rules",
    body: await rules(setup),
  });
}
