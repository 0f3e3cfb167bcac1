// The report of a class or of a single table, to read, print, save and play on from.

import { request } from "../../shell/api.js";
import { saveFile } from "../../shell/files.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { html, loadStyles } from "../../shell/ui/dom.js";
import { render } from "../../shell/ui/render.js";
import { language, t } from "../../shell/ui/texts.js";
import { button } from "../../shell/ui/widgets.js";
import { reportSheet } from "./sheet.js";

/**
 * @typedef {object} Source
 * @property {string} path The class's or the table's, such as "ui/classes/CODE".
 * @property {string | null} token
 * @property {boolean} [isProjected] Whether the class may be watching, so that names wait for a tap.
 * @property {(() => Promise<boolean | void>) | null} playHardest Gives false if it was called off.
 */

/** @param {Source} source */
export async function openReport({ path, token, isProjected, playHardest }) {
  await Promise.all([loadStyles("classes/css/report.css"), loadStyles("classes/css/print.css")]);
  /** @type {import("../types.js").Report} */
  const report = await request(`${path}/report?language=${language()}`, { token });
  const title = t("report.named", { name: report.name });
  const save = async () => {
    const file = await request(`${path}/report.xlsx?language=${language()}`, { token, as: "blob" });
    await saveFile(file, `${title}.xlsx`);
  };
  const play = async () => {
    if ((await playHardest?.()) !== false) dialog.close();
  };
  const hardest = t("report.play-hardest", { count: report.hardest });
  const showPupils = () => render(dialog.body, reportSheet(report));
  const cover = button("show-pupils", t("report.show-pupils"), showPupils, { icon: "people" });
  const dialog = openDialog({
    title,
    kind: "report-dialog",
    body: reportSheet(report, isProjected ? cover : undefined),
    actions: report.questions.length > 0 && [
      button("print", t("report.print"), () => print(), { icon: "print" }),
      button("spreadsheet", t("report.save"), save, { icon: "download" }),
      playHardest &&
        report.hardest > 0 &&
        button("hardest", hardest, play, { icon: "play", kind: "primary" }),
    ],
  });

  // Browsers don't break a dialog into pages, so the printer gets a copy in the page itself.
  const copy = html("div", { class: "report-print" }, html("h1", {}, title), reportSheet(report));
  document.body.append(copy);
  document.body.classList.add("reporting");
  dialog.closed.then(() => {
    copy.remove();
    document.body.classList.remove("reporting");
  });
}
