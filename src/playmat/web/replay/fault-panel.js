// One fault under the board, in place of the timeline.

import { piecePicture } from "../shell/catalogue.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";

/**
 * @param {import("./faults.js").Fault} fault
 * @param {string} game
 * @param {import("../shell/types.js").Seat} player
 */
export function faultCaption({ heading, text, more, better }, game, { name, piece }) {
  return html(
    "span",
    { class: "fault-caption" },
    html("small", {}, piecePicture(game, piece), html("bdi", {}, name), ` · ${heading}`),
    html("span", {}, `${text} ${more} `),
    better && html("strong", {}, better),
  );
}

/**
 * @param {object} parts
 * @param {(() => unknown) | null} parts.retry
 * @param {(() => void) | null} parts.next
 * @param {() => void} parts.finish
 */
export function faultButtons({ retry, next, finish }) {
  return html(
    "div",
    { class: "buttons fault-buttons" },
    retry && button("retry", t("review.retry"), retry, { icon: "again" }),
    next
      ? button("next-fault", t("review.next"), next, { icon: "next", kind: "primary" })
      : button("next-fault", t("review.finish"), finish, { icon: "check", kind: "primary" }),
  );
}
