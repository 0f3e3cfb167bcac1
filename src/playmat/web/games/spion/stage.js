// The stage: board, homes and panel, and which step of a turn they show.

import { html, setAttributes } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { Board } from "./board/board.js";
import { Ending, reportStep } from "./ending/ending.js";
import { Report } from "./ending/report.js";
import { Homes } from "./homes.js";
import { Choreography } from "./motion/choreography.js";
import { arrive, beckon, flyHome, swingOpen } from "./motion/effects.js";
import { newsOf } from "./news.js";
import { Capture } from "./turn/capture.js";
import { explainHome, explainSpace } from "./turn/explanations.js";
import { Look } from "./turn/look.js";
import { Panel } from "./turn/panel.js";
import { cannotRead, isLooking, isShared, nameOnTurn, startStep, watchStep } from "./turn/steps.js";
import { worth } from "./words.js";

/** @import { Step } from "./turn/panel.js" */
/** @import { GameEvent, Note, Scene, Table } from "./types.js" */

export class SpionStage {
  /** What is drawn: with the draft, and without covered faces. @type {Scene | null} */
  #shown = null;
  /** @type {string[]} */
  #picked = [];
  /** @type {Step} */
  #step = { sentence: "" };
  /** @type {Choreography | null} */
  #choreography = null;
  /** @type {Ending | null} */
  #ending = null;
  #mounted = new AbortController();

  /** @param {HTMLElement} stage @param {Table} table */
  constructor(stage, table) {
    const { setup } = table;
    const players = setup.colours.length;
    const redraw = () => this.#draw();
    this.table = table;
    this.look = new Look(table, redraw);
    this.capture = new Capture(table, redraw);
    this.board = new Board(
      setup,
      (space) => this.#tap(space),
      () => this.#tapSquare(),
    );
    this.panel = new Panel(() => this.#tapExhibit());
    this.homes = new Homes(setup, (seat) => this.#shown && explainHome(table, this.#shown, seat));
    this.report = new Report(setup.colours);
    const style = { "--players": players, "--columns": setup.columns, "--rows": setup.rows };
    this.element = html(
      "div",
      { class: "spion", "data-single-taps": true, "data-players": players, style },
      [this.board, this.panel, this.homes, this.report].map((part) => part.element),
    );
    stage.append(this.element);

    // A shared device that was put down may be picked up by anybody.
    const coverIfShared = () => {
      if (!this.#shown || this.#shown.here.length < 2) return;
      this.look.cover();
      this.capture.coverNotes();
      this.#draw();
    };
    document.addEventListener("visibilitychange", coverIfShared, { signal: this.#mounted.signal });
  }

  /** @param {Scene} scene */
  show(scene) {
    const justEnded = scene.result && !scene.replay && this.#shown && !this.#shown.result;
    this.#choreography = null;
    this.capture.follow(scene);
    if (scene.replay) this.#stopEnding();
    if (justEnded) this.#beginEnding(scene);
    else this.#draw();
  }

  /** @param {GameEvent} event @param {Scene} next */
  notice(event, next) {
    this.table.tell(newsOf(event, next, this.board.plan));
  }

  /** @param {GameEvent} event @param {Scene} next */
  async animate(event, next) {
    if (!this.#shown) return;
    this.#choreography ??= new Choreography(this, this.#shown, this.#picked);
    this.#picked = [];
    await this.#choreography.play(event, next);
  }

  destroy() {
    this.#stopEnding();
    this.#mounted.abort();
    this.element.remove();
  }

  /** Where a player's cards come from and fly to. @param {number} seat @param {"hand" | "pile"} part */
  home(seat, part) {
    return this.#shown?.replay ? this.report.rows[seat] : this.homes.part(seat, part);
  }

  /** Lets cards fly to a player's pile. @param {string[]} spaces @param {number} seat */
  collect(spaces, seat) {
    return Promise.all(spaces.map((space) => flyHome(this.board, space, this.home(seat, "pile"))));
  }

  /** Shows and says a step. @param {Step} step */
  tell(step) {
    const { view, legal } = /** @type {Scene} */ (this.#shown);
    const hadFocus = this.panel.element.contains(document.activeElement);
    this.#step = step;
    this.panel.draw(step, view, legal.length > 0);
    this.board.setPrimary(!step.actions?.some((action) => action.primary));
    this.table.prompt(step.sentence, step.speech);

    if (hadFocus && !this.element.contains(document.activeElement)) {
      // While there are cards to tap, that is the next thing to do.
      const isBoardNext = Object.keys(step.taps ?? {}).length > 0;
      const next = this.element.querySelector(isBoardNext ? "[tabindex='0']" : "[data-primary]");
      if (next instanceof HTMLElement) next.focus();
    }
  }

  /** The square shows handcuffs too, so a child who is told to tap those may tap here. */
  #tapSquare() {
    const { table } = this;
    const capture = this.#step.actions?.find(({ key }) => key === "capture");
    if (capture && (capture.nudged || this.#isForPreReader)) capture.run();
    else table.explain(t("spion.about.square", { count: table.setup.capture_cards }));
  }

  get #isForPreReader() {
    return this.#shown !== null && cannotRead(this.#shown);
  }

  #tapExhibit() {
    const { sentence, speech, taps } = this.#step;
    this.#beckon();
    if (taps && this.#isForPreReader) this.table.explain(sentence, undefined, speech);
  }

  #beckon() {
    beckon(this.board, Object.keys(this.#step.taps ?? {}));
  }

  /** @param {string} space */
  #tap(space) {
    const tap = this.#step.taps?.[space];
    if (tap) tap.run();
    else if (this.#shown && !this.#ending) {
      explainSpace(this.table, this.#shown, space, this.capture.wayBack);
    }
  }

  #draw() {
    if (this.#ending || this.#choreography || this.#mounted.signal.aborted) return;
    const before = this.#shown;
    const wasPicked = this.#picked;
    const scene = this.look.covered(this.capture.scene);
    const isFaceUp = this.#lay(scene);
    const step = isFaceUp ? reportStep(scene) : this.#stepOf(scene);
    this.#picked = this.capture.picked;

    this.board.draw(scene, {
      picked: this.#picked,
      offered: step.taps,
      featured: scene.moments?.flatMap((moment) => moment.spaces),
      notes: isFaceUp ? {} : this.#notesToShow(scene),
    });
    this.homes.draw(scene);
    if (isFaceUp) this.report.draw(scene);
    this.tell(step);
    if (isFaceUp) return;
    const isNewTurn =
      before?.view.turn !== scene.view.turn || before.view.round !== scene.view.round;
    if (isNewTurn && cannotRead(scene)) this.#beckon();
    if (before) this.#playOwnTaps(before, scene, wasPicked);
  }

  /** @param {Scene} scene @returns {Step} */
  #stepOf(scene) {
    if (!scene.legal.length) return watchStep(scene, this.table.setup);
    if (scene.view.phase === "start") return startStep(scene, this.table, this.look, this.capture);
    const doing = isLooking(scene.view) ? this.look : this.capture;
    return doing.step(scene, nameOnTurn(scene));
  }

  /**
   * Somebody who has the device to themselves always sees their notes. On a shared one they show
   * only while the others look away.
   * @param {Scene} scene @returns {Record<string, Note>}
   */
  #notesToShow(scene) {
    const { view, here, legal, notes } = scene;
    const isUnwatched = !isShared(scene) || this.look.isOpen(scene) || this.capture.showsNotes;
    if (here.length !== 1 && !(legal.length > 0 && isUnwatched)) return {};
    const seat = legal.length > 0 ? (view.turn ?? 0) : here[0];
    const faces = legal.length > 0 ? this.capture.notes : (notes?.[seat] ?? {});
    const { colour } = view.players[seat];
    return Object.fromEntries(
      Object.entries(faces).map(([space, face]) => [
        space,
        { ...face, worth: worth(face, colour) },
      ]),
    );
  }

  /** Puts homes or report beside the board. @param {Scene} scene @returns Whether it is face up. */
  #lay(scene) {
    const isFaceUp = scene.replay || scene.result !== null;
    this.#shown = scene;
    setAttributes(this.element, {
      "data-face-up": isFaceUp,
      "data-replay": scene.replay,
      "data-choosing": scene.legal.length > 0 && scene.view.phase === "start",
      "data-young": this.board.plan.isTown || scene.seats.some((seat) => seat.preReader),
    });
    this.homes.element.hidden = isFaceUp;
    this.report.element.hidden = !isFaceUp;
    return isFaceUp;
  }

  /**
   * Plays the difference that this device's taps have made, of which no event tells.
   * @param {Scene} before @param {Scene} scene @param {string[]} wasPicked
   */
  #playOwnTaps(before, { view, version }, wasPicked) {
    const opened = Object.keys(view.faces).filter((space) => !(space in before.view.faces));
    if (opened.length) this.table.sound("flip");
    const exhibited = this.panel.element.querySelectorAll(".spion-face");
    for (const space of opened) {
      swingOpen(this.board.card(space));
      swingOpen(exhibited[view.marks.looked.indexOf(space)]);
    }
    if (version !== before.version) return;

    const taken = wasPicked.filter((space) => view.marks.taken.includes(space));
    if (this.capture.isMoving) this.collect(taken, view.turn ?? 0);
    const [from, to] = view.marks.moved.at(-1) ?? [];
    if (before.view.lifted && view.marks.moved.length > before.view.marks.moved.length) {
      arrive(this.board.card(to), this.board.space(from));
    }
  }

  /** @param {Scene} scene */
  #beginEnding(scene) {
    this.#lay(scene);
    this.#ending = new Ending(scene, this, () => {
      this.#ending = null;
      this.#draw();
    });
    this.#ending.run();
  }

  #stopEnding() {
    this.#ending?.stop();
    this.#ending = null;
  }
}
