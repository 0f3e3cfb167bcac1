// Each player's review: what they did well, their costliest decisions, their habits and their luck.

import { catalogue, lidPicture, piecePicture } from "../shell/catalogue.js";
import { keepToken } from "../shell/device/places.js";
import { go } from "../shell/screens.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { render } from "../shell/ui/render.js";
import { t } from "../shell/ui/texts.js";
import { button, nameTag, tiles } from "../shell/ui/widgets.js";
import { faultsOf, notesOn } from "./faults.js";

/** @import { Story } from "./screen.js" */

/** @param {import("./viewer.js").Viewer} viewer */
export function openReview(viewer) {
  const { story } = viewer;
  const { game, seats, review } = story;
  const dialog = openDialog({ title: t("review.title"), picture: lidPicture(game), kind: "wide" });
  viewer.stop();
  draw();

  function draw() {
    const seat = viewer.player;
    const players = tiles({
      name: "player",
      legend: t("review.whose"),
      options: seats.map(({ name, piece }, number) => ({
        value: String(number),
        label: [piecePicture(game, piece), nameTag(name)],
      })),
      chosen: String(seat),
      onChoose(value) {
        viewer.choose(Number(value));
        draw();
      },
    });
    const rows = html("ul", {}, praiseRow(story, seat), faultsOf(story, seat).map(faultRow));
    const notes = notesOn(story, seat).map((note) => html("p", { class: "review-note" }, note));
    const list = html(
      "div",
      { class: "praises" },
      html("div", { "aria-live": "polite" }, rows, notes),
    );
    render(dialog.body, html("div", { class: "review" }, players, list));
    const again = () => retry(story, seat, 0);
    render(
      dialog.actions,
      mayRetry(story, seat) && button("same-deal", review.againLabel(), again, { icon: "again" }),
      button("to-board", t("replay.to-board"), dialog.close, { icon: "film" }),
    );
  }

  /** @param {import("./faults.js").Fault} fault @param {number} number */
  function faultRow(fault, number) {
    const words = html("span", {}, html("small", {}, fault.heading), fault.text);
    const onclick = () => {
      dialog.close();
      viewer.showFault(fault);
    };
    const attributes = { onclick, "data-key": `fault-${number + 1}` };
    const opener = html("button", attributes, icon("bulb"), words, icon("next"));
    return html("li", { class: "fault" }, opener);
  }
}

/** A review opens with the best that can be said of the player. @param {Story} story @param {number} seat */
function praiseRow({ praises, module, seats, setup }, seat) {
  const best = praises.find((praise) => praise.seat === seat);
  if (!best) return null;
  const text = module.praise(best, seats, setup);
  const words = html("span", {}, html("small", {}, t("review.well-done")), text);
  return html("li", { class: "praise" }, html("p", {}, icon("star"), words));
}

/** @param {Story} story @param {number} seat */
export function mayRetry({ session }, seat) {
  const you = session?.snapshot.you;
  // A second try is a new table, which nobody opens through the tunnel.
  return !catalogue.far_away && you?.may_retry && you.seats.includes(seat);
}

/**
 * Plays on from a position of the finished game, at a new table against bots.
 * @param {Story} story
 * @param {number} seat
 * @param {number} lines How many of the game's lines to keep.
 */
export async function retry({ session }, seat, lines) {
  const { code, token } = await session?.post("retry", { seat, lines });
  keepToken(code, token);
  go(`t/${code}`);
}
