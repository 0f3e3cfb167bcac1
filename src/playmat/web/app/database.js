// The tables that this browser keeps, in IndexedDB. A table is a numbered list of changes, which
// only ever grows. Each function is one transaction, so tabs can share the database.

import { ROOT } from "../shell/ui/dom.js";

/** @typedef {{revision: number, version: number, lines: string, roster: string | null}} Change */
/** @typedef {{id: string, json: string}} Edition */
/** @typedef {{code: string, game: string, edition: string | null, changes: Change[]}} Table */
/** @typedef {Record<"tables" | "changes" | "editions", IDBObjectStore>} Stores */

// Two apps under one host name keep their tables apart.
const NAME = `playmat${ROOT.pathname}`;

/**
 * A released step never changes. A new version of the database is one more step.
 * @type {((database: IDBDatabase) => void)[]}
 */
const MIGRATIONS = [
  (database) => {
    database.createObjectStore("editions", { keyPath: "id" });
    database.createObjectStore("tables", { keyPath: "code" }).createIndex("edition", "edition");
    database.createObjectStore("changes", { keyPath: ["code", "revision"] });
  },
];

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * False if the code is taken.
 * @param {string} code
 * @param {string} game
 * @param {Edition | null} edition
 * @param {Change} first
 */
export function create(code, game, edition, first) {
  return transaction("readwrite", async ({ tables, changes, editions }) => {
    if (await result(tables.count(code))) return false;
    if (edition) editions.put(edition);
    tables.add({ code, game, edition: edition?.id ?? null });
    changes.add({ code, ...first });
    return true;
  });
}

/**
 * False if another tab has stored that revision first, or the table is gone.
 * @param {string} code
 * @param {Change} change
 */
export function append(code, change) {
  return transaction("readwrite", async ({ changes }) => {
    if ((await lastRevision(changes, code)) !== change.revision - 1) return false;
    changes.add({ code, ...change });
    return true;
  });
}

/**
 * @param {string} code
 * @param {number} start The first revision that is wanted.
 */
export function load(code, start) {
  return transaction("readonly", (stores) => readTable(stores, code, start));
}

/**
 * @param {string} id
 * @returns {Promise<string | null>}
 */
export function edition(id) {
  return transaction("readonly", async ({ editions }) => {
    return (await result(editions.get(id)))?.json ?? null;
  });
}

/**
 * The tables whose last revision isn't the one known for them, or that are gone.
 * @param {Record<string, number>} known
 */
export function outdated(known) {
  return transaction("readonly", async ({ changes }) => {
    const codes = Object.keys(known);
    const stored = await Promise.all(codes.map((code) => lastRevision(changes, code)));
    return codes.filter((code, place) => stored[place] !== known[code]);
  });
}

/** @param {string} code */
export function remove(code) {
  return transaction("readwrite", async ({ tables, changes, editions }) => {
    const id = (await result(tables.get(code)))?.edition;
    tables.delete(code);
    changes.delete(changesOf(code));
    if (id && !(await result(tables.index("edition").count(id)))) editions.delete(id);
    return null;
  });
}

/** @returns {Promise<{tables: Table[], editions: Edition[]}>} */
export function everything() {
  return transaction("readonly", async (stores) => {
    const codes = await result(stores.tables.getAllKeys());
    const tables = await Promise.all(codes.map((code) => readTable(stores, String(code))));
    const editions = await result(stores.editions.getAll());
    return { tables: /** @type {Table[]} */ (tables), editions };
  });
}

/**
 * Adds tables from a backup, and moves that are missing here. No stored move is ever replaced.
 * @param {{tables: Table[], editions: Edition[]}} backup
 * @returns {Promise<Record<"added" | "present" | "different", string[]>>} The codes of the tables
 *   that were added or brought forward, were here already, and have gone another way here.
 */
export function merge(backup) {
  return transaction("readwrite", async (stores) => {
    /** @type {Awaited<ReturnType<typeof merge>>} */
    const codes = { added: [], present: [], different: [] };
    for (const { changes, ...table } of backup.tables) {
      const own = (await readTable(stores, table.code))?.changes ?? [];
      const shared = changes.slice(0, own.length);
      if (shared.some((change, place) => !isSame(change, own[place]))) {
        codes.different.push(table.code);
      } else if (changes.length <= own.length) {
        codes.present.push(table.code);
      } else {
        const edition = backup.editions.find(({ id }) => id === table.edition);
        if (edition) stores.editions.put(edition);
        stores.tables.put(table);
        for (const change of changes.slice(own.length)) {
          stores.changes.add({ code: table.code, ...change });
        }
        codes.added.push(table.code);
      }
    }
    return codes;
  });
}

/**
 * Why one of the functions above has failed.
 * @param {any} error
 * @returns {"full" | "later" | "blocked" | "lost"}
 */
export function troubleOf(error) {
  if (error?.name === "QuotaExceededError") return "full";
  if (error?.name === "VersionError") return "later";
  // Chromium gives its refusal the same name as Safari gives a lost connection.
  const isRefused = error?.name === "SecurityError" || /denied/.test(error?.message);
  return isRefused || !self.indexedDB ? "blocked" : "lost";
}

/**
 * @param {Change} one
 * @param {Change} other
 */
function isSame(one, other) {
  return one.lines === other.lines && one.roster === other.roster;
}

/**
 * @param {Stores} stores
 * @param {string} code
 * @returns {Promise<Table | null>}
 */
async function readTable({ tables, changes }, code, start = 0) {
  const table = await result(tables.get(code));
  if (!table) return null;
  const rows = await result(changes.getAll(changesOf(code, start)));
  return { ...table, changes: rows.map(({ code: _, ...change }) => change) };
}

/**
 * @param {IDBObjectStore} changes
 * @param {string} code
 * @returns {Promise<number | undefined>}
 */
async function lastRevision(changes, code) {
  return (await result(changes.openCursor(changesOf(code), "prev")))?.value.revision;
}

/** @param {string} code */
function changesOf(code, start = 0) {
  return IDBKeyRange.bound([code, start], [code, Infinity]);
}

/**
 * Resolves once all that `work` has written is on disk. If it rejects, nothing was written.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 * @returns {Promise<T>}
 */
function transaction(mode, work) {
  // Safari drops the connection while the app sleeps, and only the next call finds that out.
  return attempt(mode, work).catch((error) => {
    if (troubleOf(error) !== "lost") throw error;
    return attempt(mode, work);
  });
}

/** @type {typeof transaction} */
async function attempt(mode, work) {
  const names = ["tables", "changes", "editions"];
  let running;
  try {
    const database = await (connection ??= connect());
    const begun = (running = database.transaction(names, mode, { durability: "strict" }));
    const committed = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(begun.error);
    });
    const stores = Object.fromEntries(names.map((name) => [name, begun.objectStore(name)]));
    const working = work(/** @type {Stores} */ (stores)).catch((error) => {
      if (!begun.error) begun.abort();
      throw error;
    });
    return (await Promise.all([working, committed]))[0];
  } catch (error) {
    // The next attempt makes a new connection.
    running?.db.close();
    connection = null;
    throw running?.error ?? error;
  }
}

async function connect() {
  const opening = indexedDB.open(NAME, MIGRATIONS.length);
  opening.onupgradeneeded = ({ oldVersion }) => {
    for (const step of MIGRATIONS.slice(oldVersion)) step(opening.result);
  };
  const database = await result(opening);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = null;
  };
  return database;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
