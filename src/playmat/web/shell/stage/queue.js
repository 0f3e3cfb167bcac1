// Plays a game's changes on its stage in order, and faster the further it is behind.

import { finishReading, setSpeed } from "../ui/motion.js";

/** @import { GameEvent, Scene } from "../types.js" */

const TOP_SPEED = 4;
const SPEED_PER_WAITING_CHANGE = 0.4;
// With more changes waiting than this, watching them all would only keep the others waiting.
const LONGEST_BACKLOG = 12;
// Once a change has waited this many milliseconds, the stage no longer stops for its sentences.
const LONGEST_DELAY = 2500;

export class Queue {
  /** @type {{scene: Scene, events: GameEvent[], added: number}[]} */
  #waiting = [];
  /** @type {Promise<void> | null} */
  #running = null;
  #hurried = false;
  #stopped = false;
  #player;

  /**
   * @param {object} player
   * @param {(event: GameEvent, next: Scene) => void} player.tell Hears of every event, hurried or not.
   * @param {(event: GameEvent, next: Scene) => Promise<void>} player.animate
   * @param {(scene: Scene) => void} player.show
   */
  constructor(player) {
    this.#player = player;
  }

  /** Whether the stage shows something older than the newest scene. */
  get isBehind() {
    return this.#running !== null;
  }

  /**
   * @param {Scene} scene
   * @param {GameEvent[]} events Those that lead to it from the scene added before.
   */
  add(scene, events) {
    this.#waiting.push({ scene, events, added: performance.now() });
    // Starting a moment later keeps a stage from being drawn in the middle of its own call.
    this.#running ??= Promise.resolve().then(() => this.#run());
    if (document.hidden || this.#backlog() > LONGEST_BACKLOG) this.hurry();
    else this.#adjustSpeed();
  }

  /** Skips what is left to animate. Resolves once the newest scene is shown. */
  async hurry() {
    if (!this.#running) return;
    this.#hurried = true;
    setSpeed(Infinity);
    await this.#running;
  }

  /** Resolves once all that was added has been played. */
  async settled() {
    await this.#running;
  }

  stop() {
    this.#stopped = true;
    this.#waiting = [];
    // This also ends what a stage plays outside the queue, such as its ending.
    setSpeed(Infinity);
    setSpeed(1);
  }

  async #run() {
    for (let change; (change = this.#waiting.shift());) {
      const { scene, events } = change;
      for (const event of events) await this.#play(event, scene);
      this.#adjustSpeed();
      const isRead = await finishReading();
      if (this.#stopped) break;
      if (this.#waiting.length === 0) {
        this.#hurried = false;
        this.#adjustSpeed();
      } else if (this.#hurried || !isRead || scene.legal.length > 0) {
        // A decision that has been made elsewhere must not be offered, nor its secret shown late.
        continue;
      }
      try {
        this.#player.show(scene);
      } catch (error) {
        reportError(error);
      }
    }
    this.#running = null;
  }

  /**
   * @param {GameEvent} event
   * @param {Scene} next
   */
  async #play(event, next) {
    if (this.#stopped) return;
    this.#adjustSpeed();
    try {
      this.#player.tell(event, next);
      if (!this.#hurried) await this.#player.animate(event, next);
    } catch (error) {
      // A broken animation must not stop the game.
      reportError(error);
    }
  }

  #backlog() {
    return this.#waiting.filter(({ events }) => events.length > 0).length;
  }

  #adjustSpeed() {
    if (this.#hurried || this.#stopped) return;
    const [oldest] = this.#waiting;
    const isLate = oldest !== undefined && performance.now() - oldest.added > LONGEST_DELAY;
    setSpeed(Math.min(TOP_SPEED, 1 + SPEED_PER_WAITING_CHANGE * this.#backlog()), isLate);
  }
}
