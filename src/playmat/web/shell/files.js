// Picking a file from the device, and saving one to it.

import { request } from "./api.js";
import { confirm } from "./ui/dialogs.js";
import { html } from "./ui/dom.js";
import { findByKey } from "./ui/focus.js";
import { t } from "./ui/texts.js";
import { action, button } from "./ui/widgets.js";

// The browser needs a file's address for a while after the tap.
const FILE_KEPT_FOR = 60_000;

/**
 * Makes a button that asks for a file, and the hidden input that goes with it.
 * @param {string} key
 * @param {string} label
 * @param {(file: File) => unknown} open
 * @param {Parameters<typeof button>[3] & {accept?: string}} look
 */
export function filePicker(key, label, open, { accept, ...look }) {
  function onchange(/** @type {Event & {target: HTMLInputElement}} */ event) {
    const file = event.target.files?.[0];
    // Otherwise choosing the same file again would be no change.
    event.target.value = "";
    if (file) action(() => open(file))(event);
  }

  const choose = () => findByKey(document, `${key}-file`)?.click();
  return [
    button(`choose-${key}`, label, choose, look),
    html("input", { type: "file", accept, hidden: true, "data-key": `${key}-file`, onchange }),
  ];
}

/**
 * Hands a file to the browser's downloads. A link to a call wouldn't work without a server.
 * @param {Blob} file
 * @param {string} name
 */
export async function saveFile(file, name) {
  const files = [new File([file], name, { type: file.type })];
  // On an iOS home screen, a download saves nothing or covers the app for good.
  const { standalone, canShare } = /** @type {any} */ (navigator);
  if (standalone && canShare?.call(navigator, { files })) return share(files);
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_FOR);
}

/** @param {File[]} files */
async function share(files) {
  try {
    await /** @type {any} */ (navigator).share({ files });
  } catch (/** @type {any} */ error) {
    if (error.name === "AbortError") return;
    if (error.name !== "NotAllowedError") throw error;
    // The share sheet opens only just after a tap, and the file took longer than that.
    const question = { title: t("file.ready"), text: files[0].name, yes: t("file.save") };
    if (await confirm(question)) await share(files);
  }
}

/**
 * The token travels in a header, so a plain link won't do.
 * @param {string} game
 * @param {string} code
 * @param {Parameters<typeof request>[1]} call Says who is asking.
 */
export async function saveRecord(game, code, call) {
  const record = await request(`api/tables/${code}/record`, call);
  const file = new Blob([JSON.stringify(record, null, 1)], { type: "application/json" });
  await saveFile(file, `playmat-${game}-${code}.json`);
}
