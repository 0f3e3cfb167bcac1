// A few kind words for each player, each leading to the turn that it is about.

import { lidPicture, piecePicture } from "../shell/catalogue.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { t } from "../shell/ui/texts.js";
import { button, nameTag } from "../shell/ui/widgets.js";
import { openReview } from "./review.js";

/** @param {import("./viewer.js").Viewer} viewer */
export function openPraises(viewer) {
  const { game, seats, praises, module, setup } = viewer.story;

  /** @param {import("../shell/types.js").Praise} praise */
  function line(praise) {
    const words = [icon("star"), html("span", {}, module.praise(praise, seats, setup))];
    if (praise.frame === null) return html("li", {}, html("p", {}, words));
    const onclick = () => {
      dialog.close();
      viewer.showPraised(praise.frame);
    };
    return html("li", {}, html("button", { onclick }, words, icon("next")));
  }

  const cards = seats.map(({ name, piece }, seat) => {
    const own = praises.filter((praise) => praise.seat === seat);
    if (own.length === 0) return null;
    const heading = html("h3", {}, piecePicture(game, piece), nameTag(name));
    return html("div", {}, heading, html("ul", {}, own.map(line)));
  });
  const toReview = () => {
    dialog.close();
    openReview(viewer);
  };
  const dialog = openDialog({
    title: t("replay.praises"),
    picture: lidPicture(game),
    kind: cards.filter(Boolean).length > 2 ? "wide many-praises" : "wide",
    body: html("div", { class: "praises" }, cards),
    actions: [
      button("to-review", t("review.title"), toReview, { icon: "bulb" }),
      button("to-board", t("replay.to-board"), () => dialog.close(), {
        icon: "film",
        kind: "primary",
      }),
    ],
  });
}
