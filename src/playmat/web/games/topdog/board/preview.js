// A still picture of an edition's board. It needs no style sheet, and fills the width it is given.

import { setAttributes } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { drawGarden } from "./garden.js";
import { layOut } from "../labyrinth/labyrinth.js";

/**
 * @param {import("../types.js").Setup} setup
 * @returns {SVGElement} About 5 wide by 4 high.
 */
export function preview(setup) {
  const garden = drawGarden(setup, layOut(setup));
  setAttributes(garden, {
    role: "img",
    "aria-hidden": null,
    "aria-label": t("topdog.board.preview", { count: setup.path.length }),
  });
  return garden;
}
