// Has the server read a file or pasted cells, and shows the page that follows.

import { recall, remember } from "../shell/device/storage.js";
import { confirm } from "../shell/ui/dialogs.js";
import { findByKey, keyOf } from "../shell/ui/focus.js";
import { t } from "../shell/ui/texts.js";
import { editionPage } from "./edition.js";
import { entryOf } from "./editor/drafts.js";
import { newEditor } from "./editor/page.js";
import { clearPasted } from "./pickers.js";
import { problemsPage, refusalPage, waitingPage } from "./problems.js";
import { read, readingControls, upload } from "./reading.js";

/** @import { Reading, Source, Workshop } from "./types.js" */

const LARGEST_EDITION = 8;
// What the teacher has said about the last file. It is kept until its questions are used.
const READING = "workshop.reading";
const NOTHING_SAID = { file: "", options: {} };

/**
 * @param {Workshop} workshop
 * @param {Source} given
 */
export async function readQuestions(workshop, given) {
  const { draft } = given;
  const key = keyOf(document.activeElement);
  const question = { title: t("workshop.read-again.ask"), yes: t("workshop.read-again.yes") };
  if (draft.edited && !(await confirm(question))) return workshop.draw();

  await waitFor(workshop, t("workshop.reading"), async () => {
    const [source, reading] = await readAsSaid(given);
    if (reading.problems.length) return () => problemsPage(workshop, source, reading);
    // The name stays, and so do languages that the teacher chose.
    const isUntouched = JSON.stringify(draft.languages) === JSON.stringify(source.named ?? {});
    if (isUntouched) draft.languages = { ...reading.languages };
    draft.entries = reading.questions.map(entryOf);
    draft.edited = false;
    // Saying how to read a file is work too.
    if (given.file) workshop.save(draft);
    return newEditor(workshop, draft, {
      notes: () => readingControls(workshop, { ...source, named: reading.languages }, reading),
      onUsed() {
        remember(READING, NOTHING_SAID);
        if (source.pasted) clearPasted(workshop);
      },
    });
  });
  if (key?.startsWith("reading-")) findByKey(workshop.dialog.body, key)?.focus();
}

/**
 * A file that comes again, after a reload or a correction, is read as the teacher said before.
 * @param {Source} source
 * @returns {Promise<[Source, Reading]>}
 */
async function readAsSaid(source) {
  const reading = await read(source.content, source.options);
  if (source.file) {
    remember(READING, { file: source.file, options: source.options });
    return [source, reading];
  }
  const firstRow = reading.grid?.columns.map(({ cells }) => cells[0]);
  const file = JSON.stringify([source.draft.name, reading.sheets, firstRow ?? reading.problems[0]]);
  const said = recall(READING, NOTHING_SAID);
  if (said.file === file) return readAsSaid({ ...source, ...said });
  return [{ ...source, file }, reading];
}

/**
 * @param {Workshop} workshop
 * @param {File} file
 */
export function tryEdition(workshop, file) {
  return waitFor(workshop, t("workshop.trying"), async () => {
    const tried = await upload(`ui/edition?game=${workshop.game}`, file, LARGEST_EDITION);
    const name = tried.edition.name.trim() || file.name;
    return () => editionPage(workshop, { kind: "edition", name, ...tried });
  });
}

/**
 * @param {Workshop} workshop
 * @param {string} title
 * @param {() => Promise<Workshop["page"]>} load
 */
async function waitFor(workshop, title, load) {
  const waiting = () => waitingPage(workshop, title);
  workshop.show(waiting);
  const page = await load().catch((error) => () => refusalPage(workshop, error));
  // Meanwhile, somebody may have gone back or dropped another file.
  if (workshop.page === waiting) workshop.show(page);
}
