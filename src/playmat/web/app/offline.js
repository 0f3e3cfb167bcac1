// Has the service worker keep the app on this device, and knows when a new version is waiting.

import { ROOT } from "../shell/ui/dom.js";
import { news } from "./engine.js";

export const offline = {
  /** @type {"saving" | "ready" | "impossible"} */
  copy: navigator.serviceWorker?.controller ? "ready" : "saving",
  /** @type {ServiceWorker | null} A whole new version. */
  update: null,
};

export async function keepForOffline() {
  const script = new URL("service-worker.js", ROOT);
  // There is none on plain HTTP, and in some private windows.
  const registration = await navigator.serviceWorker?.register(script).catch(() => null);
  if (!registration) {
    if (offline.copy === "saving") offline.copy = "impossible";
    news.dispatchEvent(new Event("change"));
    return;
  }

  const review = () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting]) worker?.addEventListener("statechange", review);
    if (active) offline.copy = "ready";
    else offline.copy = installing || waiting ? "saving" : "impossible";
    offline.update = active && waiting;
    news.dispatchEvent(new Event("change"));
  };
  registration.addEventListener("updatefound", review);
  review();

  // An app on a home screen may stay open for weeks, and a browser only looks when a page loads.
  const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
}

/**
 * Reloads the page as the new version.
 * @returns {Promise<void>} Resolves only if another tab is open, in which a game may be going on.
 */
export function switchToUpdate() {
  const { update } = offline;
  const { port1, port2 } = new MessageChannel();
  update?.addEventListener("statechange", () => update.state === "activated" && location.reload());
  update?.postMessage("take-over", [port2]);
  return new Promise((refused) => (port1.onmessage = () => refused()));
}
