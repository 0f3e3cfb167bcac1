/**
 * Keeps the screen on, since nobody touches a TV. Browsers offer this on HTTPS and localhost only.
 * @param {AbortSignal} until
 */
export function keepAwake(until) {
  if (!("wakeLock" in navigator)) return;

  async function lock() {
    if (document.hidden) return;
    // A device that is saving its battery may refuse, and the game goes on as well without.
    const held = await navigator.wakeLock.request("screen").catch(() => null);
    if (until.aborted) held?.release();
    else until.addEventListener("abort", () => held?.release());
  }

  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", lock, { signal: until });
  lock();
}
