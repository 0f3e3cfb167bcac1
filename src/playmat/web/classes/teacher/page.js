// The teacher's screen: the code while pupils gather, then all tables live. It is made to be
// projected, so it shows no answer, no score and nobody's help.

import { go } from "../../shell/screens.js";
import { drawWhenChanged } from "../../shell/ui/draw-when-changed.js";
import { InvitationCard } from "../../shell/invitation.js";
import { confirm, openDialog } from "../../shell/ui/dialogs.js";
import { fill, html } from "../../shell/ui/dom.js";
import { languageChooser } from "../../shell/ui/language.js";
import { listed, t } from "../../shell/ui/texts.js";
import { button, iconButton } from "../../shell/ui/widgets.js";
import { classBar } from "../bar.js";
import { deleteClass } from "../delete.js";
import { classControls } from "./controls.js";
import { openPupil } from "./pupil-dialog.js";
import { TableCards } from "./tables.js";

/** @typedef {import("../types.js").TeacherView} TeacherView */

export class TeacherPage {
  #main = html("main", { class: "teacher-page", tabindex: -1 });
  #wayIn = html("section", { class: "card class-way-in" });
  #heading = html("h2", { "aria-live": "polite" });
  #hint = html("p", { class: "class-hint" });
  #claims = html("div", { class: "class-claims", "aria-live": "polite" });
  #controls = html("footer", { class: "class-controls" });
  #drawClaims = drawWhenChanged(this.#claims);
  #drawControls = drawWhenChanged(this.#controls);
  /** @type {TeacherView} */
  #view;
  #session;
  #tables;

  /**
   * @param {import("../session.js").ClassSession} session
   * @param {import("../types.js").Basics} view
   */
  constructor(session, view) {
    this.#session = session;
    this.#view = /** @type {TeacherView} */ (view);
    this.#tables = new TableCards(session, (id) => openPupil(session, this.#view, id));
    const code = button("show-code", session.code, () => this.#showCode(), {
      icon: "phone",
      kind: "class-code",
      name: t("class.show-code", { code: session.code }),
    });
    const menu = iconButton("menu", "menu", t("menu.title"), () => this.#showMenu());
    const room = html(
      "section",
      { class: "class-room" },
      html("div", { class: "class-headline" }, this.#heading, this.#hint),
      this.#tables.element,
    );
    fill(this.#main, this.#wayIn, room);
    const parts = [classBar(view.name, [code, menu]), this.#main, this.#controls];
    this.#main.prepend(this.#claims);
    this.element = html("div", { class: "class-page", tabindex: -1 }, parts);
  }

  /** @param {TeacherView} view */
  update(view) {
    this.#view = view;
    const isGathering = view.status === "lobby";
    this.element.dataset.status = view.status;
    this.#wayIn.hidden = !isGathering;
    if (isGathering && !this.#wayIn.hasChildNodes()) this.#wayIn.append(this.#invitation());

    const [heading, hint] = headline(view);
    if (this.#heading.textContent !== heading) this.#heading.textContent = heading;
    this.#hint.textContent = hint;
    this.#tables.update(view);
    const claims = view.claims.map((claim) => this.#claim(claim));
    this.#drawClaims(view.claims, () => fill(this.#claims, claims));
    const controls = classControls(this.#session, view, () => this.#openReport());
    const labels = controls.map((control) => control.outerHTML);
    this.#drawControls([labels, view.table_size], () => fill(this.#controls, controls));
  }

  #invitation() {
    const { code } = this.#session;
    return new InvitationCard(code, t("class.invite"), `ui/classes/${code}`).element;
  }

  #showCode() {
    openDialog({ title: t("class.code"), kind: "class-invitation", body: this.#invitation() });
  }

  #showMenu() {
    const session = this.#session;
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

  /** @param {import("../types.js").Claim} claim */
  #claim({ id, names }) {
    const answer = (/** @type {boolean} */ allow) => this.#session.post(`claims/${id}`, { allow });
    return html(
      "div",
      { class: "card" },
      html("p", {}, t("class.claim.ask", { names: listed(names) })),
      button(`refuse-${id}`, t("class.claim.refuse"), () => answer(false)),
      button(`allow-${id}`, t("class.claim.allow"), () => answer(true), { kind: "primary" }),
    );
  }

  async #openReport() {
    const session = this.#session;
    const { openReport } = await import("../report/dialog.js");
    await openReport({
      path: `ui/classes/${session.code}`,
      token: session.token,
      playHardest: () => this.#playHardest(),
    });
  }

  async #playHardest() {
    const interrupt = this.#view.status === "playing";
    const question = {
      title: t("class.interrupt.title"),
      text: t("class.interrupt.text"),
      yes: t("class.interrupt.yes"),
    };
    if (interrupt && !(await confirm(question))) return false;
    await this.#session.post("again", { hardest: true, interrupt });
    return true;
  }
}

/**
 * @param {TeacherView} view
 * @returns {[heading: string, hint: string]}
 */
function headline({ status, devices, tables }) {
  const count = devices.flatMap(({ pupils }) => pupils).length;
  if (count === 0) return [t("class.nobody"), t("class.nobody-how")];
  if (status === "lobby") return [t("class.here", { count }), t("class.tap-name")];
  if (status === "over") return [t("class.all-finished"), t("class.report-private")];
  const playing = tables.filter((table) => table.status === "playing").length;
  return [t("class.playing", { count: playing }), t("class.tap-name-playing")];
}
