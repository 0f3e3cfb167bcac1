// The start page's ways to a class. Their code loads only for somebody who has a use for it.

import { recall } from "../shell/device/storage.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";

export function classOpener() {
  const open = async () => (await import("../classes/setup.js")).openClassSetup();
  return button("new-class", t("start.class"), open, { icon: "people", kind: "quiet" });
}

export function earlierClasses() {
  if (recall("classes", []).length === 0) return null;
  const section = html("section", { class: "unfinished earlier-classes", hidden: true });
  // The rest of the start page works without the list.
  import("../classes/earlier.js")
    .then(({ listClasses }) => listClasses(section))
    .catch(console.warn);
  return section;
}
