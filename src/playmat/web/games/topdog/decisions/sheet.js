// The sheet that lies over the board while something is picked, asked or offered. It leaves the
// homes in sight, since they are what a player decides by.

import { fill, html } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { t } from "../../../shell/ui/texts.js";

export class SheetHolder {
  element = html("div", { class: "td-scrim", hidden: true });
  /** @type {import("./controls.js").Sheet | null} */
  #sheet = null;
  #covered;

  /** @param {HTMLElement} covered What lies under the sheet. */
  constructor(covered) {
    this.#covered = covered;
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#sheet?.back?.();
    });
    this.element.addEventListener("click", (event) => {
      if (event.target === this.element && event.detail < 2) this.#sheet?.back?.();
    });
  }

  /** @param {import("./controls.js").Sheet | null} sheet */
  show(sheet) {
    const isNew = sheet?.title !== this.#sheet?.title;
    const scrolled = this.element.querySelector(".td-sheet-body")?.scrollTop ?? 0;
    this.#sheet = sheet;
    this.element.hidden = !sheet;
    this.#covered.inert = Boolean(sheet);
    if (!sheet) return fill(this.element);

    const { kind, title, picture, text, foot, back } = sheet;
    const body = html("div", { class: "td-sheet-body" }, sheet.body);
    const backButton = {
      class: "icon-button",
      "data-key": "back",
      "aria-label": t("topdog.do.back"),
    };
    const head = html(
      "div",
      { class: "td-sheet-head" },
      picture,
      html("div", {}, html("h2", { id: "td-sheet-title" }, title), text && html("p", {}, text)),
      back && html("button", { ...backButton, onclick: back }, icon("close")),
    );
    fill(
      this.element,
      html(
        "section",
        { class: "td-sheet", "data-kind": kind, "aria-labelledby": "td-sheet-title" },
        head,
        body,
        foot && html("div", { class: "td-sheet-foot" }, foot),
      ),
    );
    if (!isNew) body.scrollTop = scrolled;
    // A keyboard must be able to scroll a long question that has no buttons.
    if (body.scrollHeight > body.clientHeight) body.tabIndex = 0;
    const pointToMore = () =>
      body.toggleAttribute(
        "data-more",
        body.scrollHeight - body.scrollTop > body.clientHeight + 12,
      );
    body.addEventListener("scroll", pointToMore);
    pointToMore();
  }
}
