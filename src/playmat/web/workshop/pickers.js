// The ways to hand over questions or an edition: pick a file, drop it, or paste cells.

import { recall, remember } from "../shell/device/storage.js";
import { filePicker } from "../shell/files.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { button, valueOf } from "../shell/ui/widgets.js";
import { newDraft } from "./editor/drafts.js";

/** @import { Workshop } from "./types.js" */

// The device keeps what is in the box for pasting until it is used.
export const PASTED = "workshop.pasted";
const SAMPLE_BYTES = 4096;

/**
 * It accepts any file: the server goes by content, and phones grey out endings they don't know.
 * @param {Workshop} workshop
 */
export function questionsPicker(workshop, label = t("workshop.choose-file")) {
  const open = (/** @type {File} */ file) => openFile(workshop, file);
  return filePicker("questions", label, open, { icon: "open", kind: "primary" });
}

/** @param {Workshop} workshop */
export function editionPicker(workshop, label = t("workshop.choose-edition")) {
  return filePicker("edition", label, (file) => workshop.tryEdition(file), { icon: "open" });
}

/**
 * @param {Workshop} workshop
 * @param {File} file
 */
async function openFile(workshop, file) {
  if (await isEdition(file)) return workshop.tryEdition(file);
  const draft = newDraft(file.name.replace(/(.)\.\w{1,5}$/, "$1"));
  return workshop.readQuestions({ content: file, options: {}, draft });
}

/**
 * JSON is an edition, unless it is a list of questions or comes from Open Trivia.
 * @param {File} file
 */
async function isEdition(file) {
  if (!/\.json$/i.test(file.name)) return /\.toml$/i.test(file.name);
  return !/^\s*\[|"(results|correct_answer)"\s*:/.test(await file.slice(0, SAMPLE_BYTES).text());
}

/**
 * @param {HTMLElement} area
 * @param {Workshop} workshop
 */
export function acceptDrops(area, workshop) {
  area.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  area.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(workshop, file);
  });
}

/**
 * @param {Workshop} workshop
 * @param {string} label
 */
export function pasteBox(workshop, label) {
  const attributes = {
    class: "field",
    rows: 3,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: t("workshop.paste-example"),
    "data-key": "pasted",
    oninput: (/** @type {Event} */ event) => setPasted(workshop, valueOf(event)),
    // Cells pasted into the empty box are the whole list, so no further tap is needed.
    onpaste: (/** @type {ClipboardEvent} */ event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (workshop.pasted || !text.trim().includes("\n")) return;
      event.preventDefault();
      setPasted(workshop, text);
      readPasted(workshop);
    },
  };
  const box = html("textarea", attributes, workshop.pasted);
  return html("label", { class: "ws-label ws-paste" }, label, box);
}

/**
 * @param {Workshop} workshop
 * @param {string} text
 */
function setPasted(workshop, text) {
  workshop.pasted = text;
  remember(PASTED, text);
}

/**
 * Empties the box, unless another tab has put something else into it.
 * @param {Workshop} workshop
 */
export function clearPasted({ pasted }) {
  if (recall(PASTED, "") === pasted) remember(PASTED, "");
}

/** @param {Workshop} workshop */
export function pastedReader(workshop, kind = "") {
  const read = () => readPasted(workshop);
  return button("read-pasted", t("workshop.read-pasted"), read, { icon: "next", kind });
}

/** @param {Workshop} workshop */
function readPasted(workshop) {
  return workshop.readQuestions({
    content: new Blob([workshop.pasted]),
    pasted: workshop.pasted,
    options: { encoding: "utf-8" },
    draft: newDraft(t("workshop.pasted-name")),
  });
}
