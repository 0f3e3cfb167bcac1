// What only a grown-up needs, behind the start page's one button for them.

import { openSetup } from "../setup/dialog.js";
import { catalogue, titleOf } from "../shell/catalogue.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { rememberedClasses } from "./remembered.js";
import { recordOpener } from "./record.js";

export function openGrownUps() {
  /**
   * A button whose own dialog takes the place of this one.
   * @param {string} key
   * @param {string} label
   * @param {import("../shell/ui/icons.js").IconName} icon
   * @param {() => Promise<unknown>} open
   */
  function entry(key, label, icon, open) {
    const follow = () => {
      dialog.close();
      return open();
    };
    return button(key, label, follow, { icon });
  }

  const workshops = catalogue.games
    .filter((game) => game.takes_questions)
    .map((game) => {
      const label = t("start.make-own", { game: titleOf(game.name) });
      const open = () => openSetup(game, { inWorkshop: true });
      return entry(`own-${game.name}`, label, "pencil", open);
    });
  const openClass = async () => (await import("../classes/setup.js")).openClassSetup();
  const openBackup = async () => (await import("../app/backup.js")).openBackup();
  const dialog = openDialog({
    title: t("start.grown-ups"),
    kind: "grown-ups",
    body: [
      workshops,
      recordOpener(),
      catalogue.server
        ? [
            entry("new-class", t("start.class"), "people", openClass),
            rememberedClasses({ teaches: true }),
          ]
        : [
            entry("backup", t("start.backup"), "download", openBackup),
            html("p", { class: "hint" }, t("start.more-devices")),
          ],
    ],
  });
}
