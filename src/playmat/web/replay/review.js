// Each player's review: what they did well, their costliest decisions, their habits and their luck.

import { lidPicture, piecePicture } from "../shell/catalogue.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { fill, html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { t } from "../shell/ui/texts.js";
import { button, nameTag, tiles } from "../shell/ui/widgets.js";

/** @import { Fault, Faults } from "./faults.js" */

/**
 * @param {object} parts
 * @param {string} parts.game
 * @param {import("../shell/types.js").Seat[]} parts.seats
 * @param {Faults} parts.faults
 * @param {import("./praises.js").PlacedPraise[]} parts.praises
 * @param {number} parts.chosen The seat that is shown first.
 * @param {(seat: number) => void} parts.onChoose
 * @param {(fault: Fault) => void} parts.show Puts a fault on the board.
 * @param {import("./retry.js").Retry} parts.retry
 */
export function openReview({ game, seats, faults, praises, chosen, onChoose, show, retry }) {
  const list = html("div", { "aria-live": "polite" });

  /** @param {Fault} fault @param {number} number */
  function row(fault, number) {
    const words = html("span", {}, html("small", {}, fault.heading), fault.text);
    const onclick = () => {
      dialog.close();
      show(fault);
    };
    const attributes = { onclick, "data-key": `fault-${number + 1}` };
    return html(
      "li",
      { class: "fault" },
      html("button", attributes, icon("bulb"), words, icon("next")),
    );
  }

  /** A review opens with the best that can be said of the player. @param {number} seat */
  function praiseRow(seat) {
    const best = praises.find(({ praise }) => praise.seat === seat);
    if (!best) return null;
    const words = html("span", {}, html("small", {}, t("review.well-done")), best.text);
    return html("li", { class: "praise" }, html("p", {}, icon("star"), words));
  }

  /** @param {number} seat */
  function draw(seat) {
    const notes = faults.notesOn(seat).map((note) => html("p", { class: "review-note" }, note));
    fill(list, html("ul", {}, praiseRow(seat), faults.of(seat).map(row)), notes);
    const again = () => retry.from(seat, 0);
    fill(
      dialog.actions,
      retry.isOpenTo(seat) && button("same-deal", faults.againLabel, again, { icon: "again" }),
      button("to-board", t("replay.to-board"), () => dialog.close(), { icon: "film" }),
    );
  }

  const players = tiles({
    name: "player",
    legend: t("review.whose"),
    options: seats.map(({ name, piece }, seat) => ({
      value: String(seat),
      label: [piecePicture(game, piece), nameTag(name)],
    })),
    chosen: String(chosen),
    onChoose: (value) => {
      onChoose(Number(value));
      draw(Number(value));
    },
  });
  const dialog = openDialog({
    title: t("review.title"),
    picture: lidPicture(game),
    kind: "wide",
    body: html("div", { class: "review" }, players, html("div", { class: "praises" }, list)),
  });
  draw(chosen);
}
