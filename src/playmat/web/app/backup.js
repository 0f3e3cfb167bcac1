// Saves all that this device keeps to one file, and brings such a file back.

import { Refusal, request, saveFile } from "../shell/api.js";
import { addGames } from "../shell/device/album.js";
import { recallAll, remember } from "../shell/device/storage.js";
import { redraw } from "../shell/screens.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { action, button } from "../shell/ui/widgets.js";
import { allDrafts } from "../workshop/editor/drafts.js";
import { allKept, unusedName } from "../workshop/saved.js";
import { everything, merge, troubleOf } from "./database.js";

// playmat/app/backup.py reads this format.
const HEADING = { format: "playmat-backup", version: 1 };
const LARGEST_BACKUP = 100 * 1024 * 1024;

export async function openBackup() {
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  const problem = html("p", { class: "problem", role: "alert" });
  const complain = (/** @type {string} */ text) => (problem.textContent = text);
  const input = html("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    "data-key": "backup-file",
    onchange: action(async () => {
      const file = input.files?.[0];
      // Otherwise choosing the same file again would be no change.
      input.value = "";
      if (!file) return;
      const report = await restore(file);
      dialog.close();
      showReport(report);
    }, complain),
  });
  const dialog = openDialog({
    title: t("app.backup"),
    kind: "app-backup",
    body: [
      html("p", {}, t("backup.what")),
      !isPersistent && html("p", {}, t("backup.may-be-cleared")),
      problem,
      input,
    ],
    actions: [
      button("restore", t("backup.restore"), () => input.click(), { icon: "open" }),
      button("save-backup", t("backup.save"), save, { icon: "download", kind: "primary" }),
    ],
  });
}

/** This needs no engine, so games can be rescued from a browser that no longer runs it. */
async function save() {
  const backup = { ...HEADING, remembered: recallAll(), ...(await everything().catch(refuse)) };
  const file = new Blob([JSON.stringify(backup)], { type: "application/json" });
  saveFile(file, `playmat-backup-${new Date().toISOString().slice(0, 10)}.json`);
}

/**
 * Adds to what is here, and replaces nothing.
 * @param {File} file
 * @returns {Promise<string[]>} What has happened, in sentences.
 */
async function restore(file) {
  if (file.size > LARGEST_BACKUP) throw new Refusal({ error: "large-backup" });
  const backup = await request("app/backup", { body: file });
  const counts = { ...(await merge(backup).catch(refuse)), damaged: backup.damaged };
  const fitted = Object.entries(backup.remembered).map(([key, value]) => addRemembered(key, value));
  const games = Object.entries(counts).filter(([, count]) => count > 0);
  return [
    ...games.map(([outcome, count]) => t(`backup.${outcome}`, { count })),
    t(fitted.every(Boolean) ? "backup.rest" : "backup.no-room"),
  ];
}

/**
 * @param {string} key
 * @param {any} saved
 * @returns {boolean} Whether there was room.
 */
function addRemembered(key, saved) {
  if (key === "workshop.drafts") return addDrafts(saved);
  /** @type {any} */
  const own = recallAll()[key] ?? null;
  if (own === null) return remember(key, saved);
  if (key === "tables") return remember(key, withPlaces(own, saved));
  if (key === "album") return addGames(saved);
  if (key === "workshop.kept") return saved.map(addKept).every(Boolean);
  return true;
}

/**
 * Here, the name of the set that a draft was changing may belong to another set.
 * @param {import("../workshop/types.js").Draft[]} saved
 */
function addDrafts(saved) {
  const own = allDrafts();
  const added = saved
    .filter((draft) => !own.some(({ id }) => id === draft.id))
    .map((draft) => ({ ...draft, former: undefined }));
  return remember("workshop.drafts", [...own, ...added]);
}

/**
 * A table that was deleted here has only been put away, and goes back on the list.
 * @param {Record<string, import("../shell/device/places.js").Place>} own
 * @param {typeof own} saved
 */
function withPlaces(own, saved) {
  const later = Object.entries(saved).filter(
    ([code, { visited }]) => !(own[code]?.visited >= visited),
  );
  return { ...own, ...Object.fromEntries(later) };
}

/** @param {import("../workshop/types.js").Kept} item */
function addKept(item) {
  const own = allKept();
  const contentOf = (/** @type {typeof item} */ kept) => JSON.stringify({ ...kept, name: "" });
  const isCopy = (/** @type {typeof item} */ kept) =>
    kept.name.startsWith(item.name) && contentOf(kept) === contentOf(item);
  if (own.some(isCopy)) return true;
  return remember("workshop.kept", [...own, { ...item, name: unusedName(item.kind, item.name) }]);
}

/** @param {string[]} sentences */
function showReport(sentences) {
  const dialog = openDialog({
    title: t("backup.restored"),
    kind: "question app-backup",
    body: sentences.map((sentence) => html("p", {}, sentence)),
    actions: button("ok", t("common.ok"), () => dialog.close(), { kind: "primary" }),
  });
  dialog.closed.then(redraw);
}

/**
 * @param {unknown} error The database's.
 * @returns {never}
 */
function refuse(error) {
  throw new Refusal({ error: `storage-${troubleOf(error)}` });
}
