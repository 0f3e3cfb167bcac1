// A still picture of an edition's board. It needs no style sheet, and fills the width it is given.

import { setAttributes } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { drawGarden } from "./board/garden.js";
import { layOut } from "./board/labyrinth.js";

/**
 * @param {import("./types.js").Setup} setup
 * @returns {SVGElement} About 4 wide by 3 high.
 */
export function preview(setup) {
  const garden = drawGarden(setup, layOut(setup, 4 / 3));
  setAttributes(garden, {
    role: "img",
    "aria-hidden": null,
    "aria-label": t("topdog.board.preview", { count: setup.path.length }),
  });
  return garden;
}
