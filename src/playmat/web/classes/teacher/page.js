// The teacher's screen: the code while pupils gather, then all tables live. It is made to be
// projected, so it shows no answer, no score and nobody's help.

import { invitationCard } from "../../shell/invitation.js";
import { go } from "../../shell/screens.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { languageChooser } from "../../shell/ui/language.js";
import { embed } from "../../shell/ui/render.js";
import { t } from "../../shell/ui/texts.js";
import { button, iconButton } from "../../shell/ui/widgets.js";
import { classBar } from "../bar.js";
import { deleteClass } from "../earlier.js";
import { claimCard } from "./claims.js";
import { classControls } from "./controls.js";
import { tableCards } from "./tables.js";

/** @import { TeacherView } from "../types.js" */

/** @typedef {import("../screen.js").Page<TeacherView>} Page */

/** @param {Page} page */
export function teacherPage(page) {
  const { session, view } = page;
  const { code } = session;
  const [heading, hint] = headline(view);
  const claims = view.claims.map((claim) => claimCard(page, claim));
  const showCode = () =>
    openDialog({ title: t("class.code"), kind: "class-invitation", body: invitation(code) });
  return html(
    "div",
    { class: "class-page", "data-status": view.status, tabindex: -1 },
    classBar(view.name, [
      button("show-code", code, showCode, {
        icon: "phone",
        kind: "class-code",
        name: t("class.show-code", { code }),
      }),
      iconButton("menu", "menu", t("menu.title"), () => openMenu(session)),
    ]),
    html(
      "main",
      { class: "teacher-page", tabindex: -1 },
      html("div", { class: "class-claims", "aria-live": "polite" }, claims),
      view.status === "lobby" &&
        html("section", { class: "card class-way-in" }, embed((page.wayIn ??= invitation(code)))),
      html(
        "section",
        {},
        html(
          "div",
          { class: "class-headline" },
          html("h2", { "aria-live": "polite" }, heading),
          html("p", { class: "class-hint" }, view.open ? hint : t("class.closed")),
        ),
        tableCards(page),
      ),
    ),
    html("footer", { class: "class-controls" }, classControls(page)),
  );
}

/**
 * @param {TeacherView} view
 * @returns {[heading: string, hint: string]}
 */
function headline({ status, devices, tables }) {
  const count = devices.flatMap(({ pupils }) => pupils).length;
  if (count === 0) return [t("class.nobody"), t("class.nobody-how")];
  if (status === "lobby") return [t("class.here", { count }), t("class.tap-name")];
  if (status === "over") return [t("class.all-finished"), ""];
  const playing = tables.filter((table) => table.status === "playing").length;
  return [t("class.playing", { count: playing }), t("class.tap-name-playing")];
}

/** @param {string} code */
function invitation(code) {
  return invitationCard(code, t("lobby.invite"), "classes");
}

/** @param {import("../session.js").ClassSession} session */
function openMenu(session) {
  const remove = async () => {
    if (!(await deleteClass(session.code))) return;
    session.close(); // Or its news that the class is gone could overtake the start page.
    go("", { replace: true });
  };
  openDialog({
    title: t("menu.title"),
    body: languageChooser(),
    actions: button("delete", t("class.delete.yes"), remove, { icon: "bin", kind: "danger" }),
  });
}
