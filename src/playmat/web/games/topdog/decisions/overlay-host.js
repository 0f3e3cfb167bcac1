// The overlay that lies over the board while something is picked, asked or offered. It leaves the
// homes in sight, since they are what a player decides by.

import { fill, html, loadStyles } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { t } from "../../../shell/ui/texts.js";

/** @import { Overlay } from "./controls.js" */

/** @type {typeof import("./overlays.js") | null} Null until `loadOverlays` has fetched them. */
export let overlays = null;

export async function loadOverlays() {
  const styles = ["overlay", "question"].map((name) => loadStyles(`games/topdog/css/${name}.css`));
  const [module] = await Promise.all([import("./overlays.js"), ...styles]);
  overlays = module;
  return module;
}

export class OverlayHost {
  element = html("div", { class: "td-scrim", hidden: true });
  /** @type {Overlay | null} */
  #overlay = null;
  #onToggle;

  /** @param {(isOpen: boolean) => void} onToggle Lets the stage make room before it is measured. */
  constructor(onToggle) {
    this.#onToggle = onToggle;
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#overlay?.back?.();
    });
    this.element.addEventListener("click", (event) => {
      if (event.target === this.element && event.detail < 2) this.#overlay?.back?.();
    });
  }

  /** @param {Overlay | null} overlay */
  show(overlay) {
    const isNew = overlay?.title !== this.#overlay?.title;
    const scrolled = this.element.querySelector(".td-overlay-body")?.scrollTop ?? 0;
    this.#overlay = overlay;
    this.element.hidden = !overlay;
    this.#onToggle(Boolean(overlay));
    if (!overlay) return fill(this.element);

    const { kind, title, picture, text, foot, back } = overlay;
    const body = html("div", { class: "td-overlay-body" }, overlay.body);
    const backButton = {
      class: "icon-button",
      "data-key": "back",
      "aria-label": t("topdog.do.back"),
    };
    const head = html(
      "div",
      { class: "td-overlay-head" },
      picture,
      html("div", {}, html("h2", { id: "td-overlay-title" }, title), text && html("p", {}, text)),
      back && html("button", { ...backButton, onclick: back }, icon("close")),
    );
    fill(
      this.element,
      html(
        "section",
        { class: "td-overlay", "data-kind": kind, "aria-labelledby": "td-overlay-title" },
        head,
        body,
        foot && html("div", { class: "td-overlay-foot" }, foot),
      ),
    );
    if (!isNew) body.scrollTop = scrolled;
    // A keyboard must be able to scroll a long question that has no buttons.
    if (body.scrollHeight > body.clientHeight) body.tabIndex = 0;
    const pointToMore = () =>
      body.parentElement?.toggleAttribute(
        "data-more",
        body.scrollHeight - body.scrollTop > body.clientHeight + 12,
      );
    body.addEventListener("scroll", pointToMore);
    pointToMore();
  }
}
