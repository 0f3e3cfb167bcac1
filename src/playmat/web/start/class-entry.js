// The start page's ways to a class. Their code loads only for somebody who has a use for it.

import { request } from "../shell/api.js";
import { keyHeader } from "../shell/device/owner.js";
import { recall } from "../shell/device/storage.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";

export function classOpener() {
  const open = async () => (await import("../classes/setup.js")).openClassSetup();
  return button("new-class", t("start.class"), open, { icon: "people", kind: "quiet" });
}

export function earlierClasses() {
  const section = html("section", { class: "unfinished earlier-classes", hidden: true });
  // The rest of the start page works without the list.
  fillList(section).catch(console.warn);
  return section;
}

/** @param {HTMLElement} section */
async function fillList(section) {
  const headers = keyHeader();
  const owned = headers ? (await request("ui/classes", { headers })).classes : {};
  if (Object.keys(owned).length === 0 && recall("classes", []).length === 0) return;
  await (await import("../classes/earlier.js")).listClasses(section, owned);
}
