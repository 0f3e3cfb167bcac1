// Saves all that this device keeps to one file, and brings such a file back.

import { Refusal, reason, request } from "../shell/api.js";
import { catalogue } from "../shell/catalogue.js";
import { addGames } from "../shell/device/album.js";
import { fitting } from "../shell/device/shapes.js";
import { recall, recallAll, remember } from "../shell/device/storage.js";
import { filePicker, saveFile } from "../shell/files.js";
import { redraw } from "../shell/screens.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { preferredLanguage } from "../shell/ui/language.js";
import { render } from "../shell/ui/render.js";
import { loadLanguage, t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { DRAFTS, KEPT, addDraft, addKept } from "../workshop/saved.js";
import { everything, merge, troubleOf } from "./database.js";

/** @typedef {Awaited<ReturnType<typeof merge>>} Outcome */

// playmat/app/backup.py reads this format.
const HEADING = { format: "playmat-backup", version: 1 };
const LARGEST_BACKUP = 100 * 1024 * 1024;

export async function openBackup() {
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  const look = /** @type {const} */ ({ icon: "open", accept: ".json,application/json" });
  const dialog = openDialog({
    title: t("app.backup"),
    kind: "app-backup",
    actions: [
      filePicker("backup", t("backup.restore"), bringBack, look),
      button("save-backup", t("backup.save"), save, { icon: "download", kind: "primary" }),
    ],
  });

  function draw(problem = "") {
    render(
      dialog.body,
      html("p", {}, t("backup.what")),
      !isPersistent && html("p", {}, t("backup.may-be-cleared")),
      html("p", { class: "problem", role: "alert" }, problem),
    );
  }

  /** @param {File} file */
  async function bringBack(file) {
    try {
      const report = await restore(file);
      dialog.close();
      showReport(report);
    } catch (error) {
      draw(reason(error));
    }
  }

  draw();
}

/** This needs no engine, so games can be rescued from a browser that no longer runs it. */
async function save() {
  const backup = { ...HEADING, remembered: recallAll(), ...(await everything().catch(refuse)) };
  const file = new Blob([JSON.stringify(backup)], { type: "application/json" });
  await saveFile(file, `playmat-backup-${new Date().toISOString().slice(0, 10)}.json`);
}

/**
 * Adds to what is here, and replaces nothing.
 * @param {File} file
 * @returns {Promise<string[]>} What has happened, in sentences.
 */
async function restore(file) {
  if (file.size > LARGEST_BACKUP) throw new Refusal({ error: "large-backup" });
  const backup = await request("app/backup", { body: file });
  const outcome = await merge(backup).catch(refuse);
  let isWhole = true;
  let hadRoom = true;
  for (const [key, saved] of Object.entries(backup.remembered)) {
    const value = saved === null ? null : fitting(key, saved);
    if (JSON.stringify(value) !== JSON.stringify(saved)) isWhole = false;
    if (value !== undefined && value !== null && !add(key, value, outcome)) hadRoom = false;
  }
  await loadLanguage(preferredLanguage(catalogue.languages)).catch(console.warn);

  const games = Object.entries(outcome).filter(([, codes]) => codes.length > 0);
  return [
    ...games.map(([result, codes]) => t(`backup.${result}`, { count: codes.length })),
    ...(backup.damaged ? [t("backup.damaged", { count: backup.damaged })] : []),
    ...(isWhole ? [] : [t("backup.rest-damaged")]),
    t(hadRoom ? "backup.rest" : "backup.no-room"),
  ];
}

/**
 * Adds one of the backup's remembered values.
 * @param {string} key
 * @param {any} saved
 * @param {Outcome} outcome
 * @returns {boolean} Whether there was room.
 */
function add(key, saved, { added, different }) {
  // What the other device knows of a game that went another way isn't true here.
  const ours = (/** @type {Record<string, any>} */ byCode) =>
    Object.fromEntries(Object.entries(byCode).filter(([code]) => !different.includes(code)));
  if (key === "album") return addGames(ours(saved.games), added);
  if (key === "tables") return addPlaces(ours(saved));
  if (key === KEPT) return saved.map(addKept).every(Boolean);
  if (key === DRAFTS) return saved.map(addDraft).every(Boolean);
  return recall(key, null) !== null || remember(key, saved);
}

/**
 * A table that was deleted here has only been put away, and goes back on the list.
 * @param {Record<string, import("../shell/device/places.js").Place>} saved
 */
function addPlaces(saved) {
  const own = recall("tables", /** @type {typeof saved} */ ({}));
  const later = Object.entries(saved).filter(
    ([code, { visited }]) => !(own[code]?.visited >= visited),
  );
  return remember("tables", { ...own, ...Object.fromEntries(later) });
}

/** @param {string[]} sentences */
function showReport(sentences) {
  const dialog = openDialog({
    title: t("backup.restored"),
    kind: "app-backup",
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
