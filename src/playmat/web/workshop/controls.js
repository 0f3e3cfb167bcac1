// Controls that several pages of the workshop share.

import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";

/** @param {import("./types.js").Workshop} workshop */
export function backButton(workshop) {
  const look = /** @type {const} */ ({ icon: "back", kind: "ws-back" });
  return button("back", t("workshop.back"), () => workshop.goHome(), look);
}
