// Keeps the keyboard's place while a part of the page is drawn anew.

let isInUse = false;
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => (isInUse = true), { capture: true, once: true });
}

/** Until somebody has used the page, moving the focus would only draw a ring that puzzles them. */
export function hasBeenUsed() {
  return isInUse;
}

/**
 * @param {ParentNode} root
 * @param {string | undefined} key
 * @returns {HTMLElement | null}
 */
export function findByKey(root, key) {
  return key ? root.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
}

/** @param {EventTarget | null} target */
export function controlOf(target) {
  return target instanceof Element ? target.closest("[data-key]") : null;
}

/** @param {EventTarget | null} target */
export function keyOf(target) {
  return controlOf(target)?.getAttribute("data-key") ?? undefined;
}

/**
 * If `draw` moves or replaces the focused control, the focus goes to the one with the same
 * `data-key`, or else to the nearest panel that can hold it.
 * @param {HTMLElement} root
 * @param {() => void} draw
 */
export function keepFocus(root, draw) {
  const focused = document.activeElement;
  const wasInside = root.contains(focused);
  const panel = focused?.parentElement?.closest("[tabindex]");
  draw();
  if (!wasInside || document.activeElement !== document.body) return;
  const candidates = [focused, findByKey(root, keyOf(focused)), panel, root.closest("[tabindex]")];
  const successor = candidates.find((element) => element?.isConnected);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}
