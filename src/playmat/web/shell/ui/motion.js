// Every wait in an animation goes through here, so that the queue can speed it up or cut it short.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<() => void>} */
const finishers = new Set();
let speed = 1;

/** Whether `play` does nothing just now, so that pure decoration can be left out. */
export function isStill() {
  return reducedMotion.matches || speed === Infinity;
}

export function prefersStillness() {
  return reducedMotion.matches;
}

/**
 * Animates an element and leaves no trace: set the final state first, then play the way there.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number | KeyframeAnimationOptions} [timing] Milliseconds, or options.
 * @returns {Promise<void>}
 */
export async function play(element, keyframes, timing = 450) {
  if (isStill()) return;
  const options = typeof timing === "number" ? { duration: timing } : timing;
  const animation = element.animate(keyframes, { easing: "ease-in-out", ...options });
  animation.playbackRate = speed;
  const finish = () => animation.finish();
  finishers.add(finish);
  // An animation that was cancelled has ended too.
  await animation.finished.catch(() => {});
  finishers.delete(finish);
}

/**
 * Time for the eye, such as to read a card. Reduced motion keeps it.
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  if (speed === Infinity) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      finishers.delete(finish);
      resolve();
    };
    const timer = setTimeout(finish, milliseconds / speed);
    finishers.add(finish);
  });
}

/**
 * For the queue alone. Infinity also ends all that is running.
 * @param {number} factor
 */
export function setSpeed(factor) {
  speed = factor;
  if (speed === Infinity) for (const finish of [...finishers]) finish();
}
