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
});

/** If any file is missing or differs, the installation fails and the old version stays. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ path) => {
    const url = new URL(path, ROOT);
    // Pyodide seldom changes, so an earlier version most likely has it.
    await cache.put(url, (await caches.match(url)) ?? (await fetchChecked(path)));
  };
  await Promise.all(Object.keys(BUILD.files).map(keep));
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
  const url = new URL(path, ROOT);
  const kept = await caches.match(url, { cacheName: CACHE });
  if (kept) return kept;
  // The browser has cleared the cache. If the host has moved on, so must the next start.
  const fetched = await fetchChecked(path).catch(async (error) => {
    await scope.registration.update();
    throw error;
  });
  const copy = fetched.clone();
  caches.open(CACHE).then((cache) => cache.put(url, copy));
  return fetched;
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
