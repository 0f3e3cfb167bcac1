// The hand that points at the one control to tap.

import { html, svg } from "../shell/ui/dom.js";
import { hasBeenUsed } from "../shell/ui/focus.js";
import { play } from "../shell/ui/motion.js";

// A glove on a grid of 48. Its finger ends at the middle of the top edge.
const GLOVE = `M20 26V6a4 4 0 018 0v13a3 3 0 016 1 3 3 0 016 2 3 3 0 016 2v7c0 5-2 7-4 10H23
  c-3-4-8-8-11-13a3.5 3.5 0 015-4z`;
const FOLDS = "M28 19v6M34 20v6M40 22v5";
const CUFF = "M22 41h21v5H22z";

export class Hand {
  #glove = svg(
    "svg",
    { viewBox: "0 0 48 48" },
    [GLOVE, FOLDS, CUFF].map((d) => svg("path", { d })),
  );
  element = html("div", { class: "hand", hidden: true, "aria-hidden": true }, this.#glove);
  /** @type {HTMLElement | null} */
  control = null;

  /**
   * Rings a control where it is now, or puts the hand away.
   * @param {HTMLElement | null} control
   */
  pointAt(control) {
    const isNew = control !== this.control;
    if (isNew) this.control?.removeAttribute("data-pointed");
    this.control = control;
    this.element.hidden = !control;
    if (!control) return;
    control.toggleAttribute("data-pointed", true);
    if (isNew) control.scrollIntoView({ block: "nearest" });
    if (isNew && hasBeenUsed()) control.focus({ preventScroll: true });

    const box = control.getBoundingClientRect();
    for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
      this.element.style[side] = `${box[side]}px`;
    }
    const hasRoomBelow = box.bottom + this.#glove.clientHeight < innerHeight;
    this.element.classList.toggle("from-above", !hasRoomBelow);
  }

  /** Draws the eye back after a tap somewhere else. */
  wave() {
    play(this.#glove, { scale: [1, 1.5, 1, 1.5, 1] }, 700);
  }
}
