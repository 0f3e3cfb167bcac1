// Every wait in an animation goes through here, so that the queue can speed it up or cut it short.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

// A sentence that passes by gets this many milliseconds, and some more for each character.
const TO_NOTICE = 800;
const PER_CHARACTER = 45;

/** @type {Set<() => void>} */
const finishers = new Set();
let speed = 1;
let isLate = false;
/** @type {Promise<void> | null} The time that the latest sentence has left. */
let reading = null;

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
 * Time for the eye, such as to see a card. Reduced motion keeps it.
 * @param {number} milliseconds
 */
export function pause(milliseconds) {
  return wait(milliseconds / speed);
}

/**
 * Time to read a sentence that has just appeared. Neither reduced motion nor a faster queue
 * shortens it, but a tap does. The queue shows no scene before it is over.
 * @param {string} text
 * @returns {Promise<void>}
 */
export function timeToRead(text) {
  const time = wait(TO_NOTICE + PER_CHARACTER * text.length).then(() => {
    if (reading === time) reading = null;
  });
  reading = time;
  return time;
}

/**
 * Waits until the latest sentence has had its time. A stage that is late doesn't wait: it leaves
 * that sentence standing, and goes without the next one.
 * @returns {Promise<boolean>} Whether the sentence may be replaced.
 */
export async function finishReading() {
  if (!isLate) await reading;
  return reading === null;
}

/**
 * Sets the speed, which only the queue may do. Infinity also ends all that is running.
 * @param {number} factor
 * @param {boolean} [late] Whether the game has gone on so far that reading would hold it up.
 */
export function setSpeed(factor, late = false) {
  speed = factor;
  isLate = late;
  if (speed === Infinity) for (const finish of [...finishers]) finish();
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
function wait(milliseconds) {
  if (speed === Infinity) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      finishers.delete(finish);
      resolve();
    };
    const timer = setTimeout(finish, milliseconds);
    finishers.add(finish);
  });
}
