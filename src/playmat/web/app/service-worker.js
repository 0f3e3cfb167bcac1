// Keeps one whole version of the app, and answers from it. scripts/site fills in BUILD, and puts
// this file at the top of the site.
//
// A file's address names its version, so a page can never get another version's file. A new
// version waits until every tab of the old one is closed, or the only one asks for it.

/** @type {{version: string, page: string, files: Record<string, string>}} With each file's hash. */
const BUILD = JSON.parse("{{build}}");

const scope = /** @type {any} */ (self);
const ROOT = new URL("./", location.href);
// Other apps may share the host name.
const PREFIX = `playmat${ROOT.pathname} `;
const CACHE = PREFIX + BUILD.version;

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepAll()));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOthers()));

scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const url = new URL(event.request.url);
  if (!url.href.startsWith(ROOT.href)) return;
  const path = url.pathname.slice(ROOT.pathname.length);
  if (path === "" || path === "index.html") {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(BUILD.page, { headers }));
  } else if (Object.hasOwn(BUILD.files, path)) {
    event.respondWith(keptOrFetched(path));
  }
});

scope.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "take-over") event.waitUntil(takeOver(event.ports[0]));
  if (event.data === "refill") event.waitUntil(refill(event.ports[0]));
});

/** If any file is missing or differs, the installation fails and the old version stays. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ path) => {
    const url = new URL(path, ROOT);
    if (await ifIntact(path, await cache.match(url))) return;
    // Pyodide seldom changes, so an earlier version most likely has it.
    const earlier = await ifIntact(path, await caches.match(url));
    await cache.put(url, earlier ?? (await fetchChecked(path)));
  };
  await Promise.all(Object.keys(BUILD.files).map(keep));
}

/** @param {MessagePort} asker It is told whether every file is there now. */
async function refill(asker) {
  const isWhole = keepAll().then(
    () => true,
    () => false,
  );
  asker.postMessage(await isWhole);
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // One of them may belong to a still newer version, which then tidies up in its turn.
  const isNewest = !scope.registration.installing && !scope.registration.waiting;
  if (isNewest) await Promise.all(others.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {string} path */
async function keptOrFetched(path) {
  const kept = await ifIntact(path, await caches.match(new URL(path, ROOT), { cacheName: CACHE }));
  if (kept) return kept;
  // If the host has moved on, so must the next start.
  return fetchChecked(path).catch(async (error) => {
    await scope.registration.update();
    throw error;
  });
}

/**
 * Any app on this host name can empty the cache or write to it, so only the hash counts.
 * @param {string} path
 * @param {Response | undefined} file
 */
async function ifIntact(path, file) {
  if (!file) return undefined;
  const digest = await crypto.subtle.digest("SHA-256", await file.clone().arrayBuffer());
  const hash = `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
  return hash === BUILD.files[path] ? file : undefined;
}

/** @param {string} path */
function fetchChecked(path) {
  const url = new URL(path, ROOT);
  const integrity = BUILD.files[path];
  // The browser's own cache may hold a host's answer from the middle of an upload.
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

/** @param {MessagePort} asker */
async function takeOver(asker) {
  /** @type {{url: string}[]} */
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const pages = [ROOT.pathname, `${ROOT.pathname}index.html`];
  const ours = tabs.filter(({ url }) => pages.includes(new URL(url).pathname));
  if (ours.length > 1) asker.postMessage("other-tabs");
  else await scope.skipWaiting();
}
