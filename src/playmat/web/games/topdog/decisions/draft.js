// An offer while it is put together. The server previews every change, and so says what may follow.

/** @typedef {import("../types.js").Scene} Scene */

export class Draft {
  /** @type {string[]} */
  lines = [];
  #table;
  #base;
  #changed;

  /**
   * @param {import("../types.js").Table} table
   * @param {Scene} scene
   * @param {() => void} changed
   */
  constructor(table, scene, changed) {
    this.#table = table;
    this.#base = scene;
    this.#changed = changed;
    /** The scene after `lines`. */
    this.scene = scene;
  }

  /** @param {string[]} lines */
  add(...lines) {
    this.#preview([...this.lines, ...lines]);
  }

  /** @param {string} line */
  remove(line) {
    const index = this.lines.lastIndexOf(line);
    this.#preview(this.lines.filter((_, other) => other !== index));
  }

  propose() {
    this.#table.send([...this.lines, "propose"]);
  }

  /** @param {string[]} lines */
  async #preview(lines) {
    const scene = lines.length ? await this.#table.preview(lines) : this.#base;
    if (!scene) return;
    this.lines = lines;
    this.scene = scene;
    this.#changed();
  }
}
