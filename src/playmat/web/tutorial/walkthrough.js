// A tutorial's prepared game on its stage. The service has played it beforehand, so this only steps
// from frame to frame: by the learner's own move, or by itself in the rival's turn.

import { pieceName } from "../shell/catalogue.js";
import { usualPace } from "../shell/pace.js";
import { keptDraft } from "../shell/stage/drafts.js";
import { StageHost } from "../shell/stage/stage-host.js";
import { pause } from "../shell/ui/motion.js";

/** @import { GameEvent, GameModule, Scene, Table } from "../shell/types.js" */

/**
 * The game before a decision, or at its end. The `events` lead to it, and `line` is played next.
 * @typedef {Pick<Scene, "view" | "turn" | "legal" | "guidance" | "result">
 *   & {events: GameEvent[], line?: string, topic?: string | null}} Frame
 */
/** @typedef {{setup: unknown, pieces: string[], frames: Frame[]}} Tutorial */

// The rival waits this many milliseconds while its turn is announced, and between its other moves.
const TIME_TO_LISTEN = 2200;
const TIME_TO_WATCH = 600;

export class Walkthrough {
  /** The number of the newest frame that the stage was given. */
  #reached = 0;
  #isClosed = false;
  #onShown = () => {};
  #frames;
  #seats;

  /**
   * @param {string} game
   * @param {GameModule} module
   * @param {Tutorial} tutorial
   */
  constructor(game, module, { setup, pieces, frames }) {
    this.#frames = frames;
    this.#seats = pieces.map((piece, seat) => ({
      name: pieceName(game, piece),
      piece,
      bot: seat === 0 ? null : "beginner",
      // Nobody has said yet whether the learner can read, so the voice speaks in any case.
      preReader: seat === 0,
      away: false,
      standIn: false,
    }));
    this.host = new StageHost({
      game,
      module: withoutOwnVoice(module),
      setup,
      send: async (lines) => this.#send(lines),
      preview: async (lines) =>
        this.#areNext(lines) ? this.#scene(this.#reached + lines.length) : null,
      isHost: () => true,
      isUnpaced: () => usualPace() === 0,
    });
  }

  /** The frame that the stage shows, with the learner's draft. There is none while it animates. */
  get frame() {
    const { scene, queue } = this.host;
    if (!scene || queue.isBehind) return null;
    return this.#frames[scene.version + keptDraft(scene).length];
  }

  /** How much of the game is done, from 0 to 1. */
  get progress() {
    return this.#reached / (this.#frames.length - 1);
  }

  /**
   * Begins anew, or after a reload at the learner's latest turn.
   * @param {() => void} onShown Called whenever the stage has come to rest at another frame.
   */
  open(onShown) {
    this.#onShown = onShown;
    const kept = history.state?.frame;
    this.#reached = this.#frames[kept] ? kept : 0;
    this.host.open(this.#scene(this.#reached));
  }

  close() {
    this.#isClosed = true;
    this.host.close();
  }

  /** @param {string[]} lines */
  #areNext(lines) {
    const due = this.#frames.slice(this.#reached);
    return lines.every((line, at) => due[at]?.line === line && due[at].legal.length > 0);
  }

  /** @param {string[]} lines */
  #send(lines) {
    if (!this.#areNext(lines)) return false;
    this.#playOn(lines.length);
    return true;
  }

  /** @param {number} count How many lines the learner has played. */
  async #playOn(count) {
    await this.#advance(count);
    const isTurnOver = this.#frames[this.#reached].legal.length === 0;
    while (!this.#isClosed && this.#isRivalsTurn()) {
      const time = this.#frames[this.#reached].topic ? TIME_TO_LISTEN : TIME_TO_WATCH;
      if (usualPace() > 0) await pause(time);
      await this.#advance(1);
    }
    if (isTurnOver && !this.#isClosed) {
      history.replaceState({ ...history.state, frame: this.#reached }, "");
    }
  }

  #isRivalsTurn() {
    const { legal, result } = this.#frames[this.#reached];
    return legal.length === 0 && !result;
  }

  /** @param {number} count */
  async #advance(count) {
    if (this.#isClosed) return;
    const passed = this.#frames.slice(this.#reached + 1, this.#reached + 1 + count);
    this.#reached += count;
    this.host.queue.add(
      this.#scene(this.#reached),
      passed.flatMap(({ events }) => events),
    );
    await this.host.queue.settled();
    if (!this.#isClosed) this.#onShown();
  }

  /** @param {number} version @returns {Scene} */
  #scene(version) {
    const { view, turn, legal, guidance, result } = this.#frames[version];
    const seats = this.#seats;
    return { version, view, turn, legal, guidance, result, seats, here: [0], replay: false };
  }
}

/**
 * Keeps a stage's prompts and news from being spoken, since the tutorial says each thing itself.
 * Only the counting at the end is left to the stage.
 * @param {GameModule} module
 * @returns {GameModule}
 */
function withoutOwnVoice(module) {
  /** @type {(table: Table) => Table} */
  const quiet = (table) => ({
    ...table,
    prompt(text, speech) {
      if (document.body.hasAttribute("data-counting")) table.prompt(text, speech);
    },
    tell() {},
  });
  return { ...module, mount: (stage, table) => module.mount(stage, quiet(table)) };
}
