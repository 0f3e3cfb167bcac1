// Starts the app with no server: the same page, whose calls go to a worker.

import { transport } from "./shell/api.js";
import { loadTexts } from "./shell/ui/texts.js";
import { WorkerSocket, send, settled, startEngine } from "./app/engine.js";
import { keepForOffline } from "./app/offline.js";
import { showEngineDialogs } from "./app/status.js";

// A new table, own questions or an own board, or a backup.
const BRINGS_SOMETHING = /^(api\/tables|ui\/(questions|edition)\?.*|app\/backup)$/;

async function start() {
  transport.isLocal = true;
  transport.openSocket = (code) => /** @type {any} */ (new WorkerSocket(code));
  transport.send = (path, call) => {
    // Firefox puts this question to people, so it waits until there is something to keep.
    if (BRINGS_SOMETHING.test(path)) navigator.storage?.persist?.().catch(() => {});
    return send(path, call);
  };
  // On a first visit the shelf gets the network to itself, and then starts the engine.
  if (location.hash || navigator.serviceWorker?.controller) startEngine();

  // By then the browser's cache has the large files, so they aren't downloaded twice.
  settled.then(keepForOffline);

  await loadTexts("app/texts");
  showEngineDialogs();
  await import("./main.js");
}

if (!document.documentElement.hasAttribute("data-too-old")) start();
