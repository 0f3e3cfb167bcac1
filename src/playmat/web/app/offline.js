// Has the service worker keep the app on this device, and knows when a new version is waiting.

import { ROOT } from "../shell/ui/dom.js";
import { news } from "./engine.js";

export const offline = {
  /** @type {"saving" | "ready" | "impossible"} It is ready once every file has been checked. */
  copy: "saving",
  /** @type {ServiceWorker | null} A whole new version. */
  update: null,
};

export async function keepForOffline() {
  const script = new URL("service-worker.js", ROOT);
  // There is none on plain HTTP, and in some private windows.
  const registration = await navigator.serviceWorker?.register(script).catch(() => null);
  if (!registration) return tell("impossible");

  const checkWorkers = async () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting])
      worker?.addEventListener("statechange", checkWorkers);
    offline.update = active && waiting;
    if (!active) return tell(installing || waiting ? "saving" : "impossible");
    tell(offline.copy);
    tell((await ask(active, "refill")) ? "ready" : "impossible");
  };
  registration.addEventListener("updatefound", checkWorkers);
  checkWorkers();

  // An app on a home screen may stay open for weeks, and a browser only looks when a page loads.
  const lookAgain = () => {
    if (document.hidden) return;
    registration.update().catch(() => {});
    checkWorkers();
  };
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", lookAgain);
}

/** @param {typeof offline.copy} copy */
function tell(copy) {
  offline.copy = copy;
  news.dispatchEvent(new Event("change"));
}

/**
 * Resolves with a service worker's answer.
 * @param {ServiceWorker} worker
 * @param {"refill" | "take-over"} wish
 */
function ask(worker, wish) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(wish, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Reloads the page as the new version. It returns only if another tab is open, as in a game. */
export async function switchToUpdate() {
  const { update } = offline;
  if (!update) return;
  update.addEventListener("statechange", () => update.state === "activated" && location.reload());
  await ask(update, "take-over");
}
