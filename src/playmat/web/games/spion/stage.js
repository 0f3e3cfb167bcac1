// The stage: board, homes and panel, and which step of a turn they show.

import { html, setAttributes } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { Board } from "./board.js";
import { Capture } from "./capture.js";
import { arrive, flyHome, stampBoard, swingOpen } from "./effects.js";
import { Ending, reportStep } from "./ending.js";
import { playEvent, viewAfter } from "./events.js";
import { colourOnTurn } from "./exhibits.js";
import { coach, explainHome, explainSpace } from "./help.js";
import { Homes } from "./homes.js";
import { Look } from "./look.js";
import { Panel } from "./panel.js";
import { Report } from "./report.js";
import { isLooking, nameOnTurn, startStep, watchStep } from "./steps.js";

/** @import { Step } from "./panel.js" */
/** @import { GameEvent, Scene, Table } from "./types.js" */

export class SpionStage {
  /** What is drawn: with the draft, without hidden faces, and as far as events have been played.
   * @type {Scene | null} */
  #shown = null;
  /** @type {string[]} */
  #picked = [];
  /** @type {Step} */
  #step = { sentence: "" };
  /** @type {Ending | null} */
  #ending = null;
  /** This device's draft is on the board already, so its events aren't played a second time.
   * @type {string[]} */
  #composed = [];
  #isAnimating = false;
  #mounted = new AbortController();

  /** @param {HTMLElement} stage @param {Table} table */
  constructor(stage, table) {
    const { colours } = table.setup;
    const redraw = () => this.#draw();
    this.table = table;
    this.look = new Look(table, redraw);
    this.capture = new Capture(table, redraw);
    this.board = new Board(
      (space) => this.#tap(space),
      () => table.explain(t("spion.about.square")),
    );
    this.panel = new Panel();
    this.homes = new Homes(colours, (seat) => this.#shown && explainHome(table, this.#shown, seat));
    this.report = new Report(colours);
    this.element = html(
      "div",
      {
        class: "spion",
        "data-single-taps": true,
        "data-players": colours.length,
        style: { "--players": colours.length },
      },
      [this.board, this.panel, this.homes, this.report].map((part) => part.element),
    );
    stage.append(this.element);

    // A shared device that was put down may be picked up by anybody.
    const coverIfShared = () => this.#shown && this.#shown.here.length > 1 && this.look.cover();
    document.addEventListener("visibilitychange", coverIfShared, { signal: this.#mounted.signal });
  }

  /** @param {Scene} scene */
  show(scene) {
    const justEnded = scene.result && !scene.debrief && this.#shown && !this.#shown.result;
    this.#isAnimating = false;
    this.capture.follow(scene);
    if (scene.debrief) this.#stopEnding();
    if (justEnded) this.#beginEnding(scene);
    else this.#draw();
  }

  /** @param {GameEvent} event */
  async animate(event) {
    if (!this.#shown) return;
    this.#isAnimating = true;
    const line = event.space ? `${event.type} ${event.space}` : event.type;
    if (line === this.#composed[0]) {
      this.#composed.shift();
      return;
    }

    const before = this.#shown;
    const picked = this.#picked;
    const isOwn = before.legal.length > 0;
    this.#advance(before, event);
    if (isOwn && event.type === "done" && before.view.marks.taken.length) {
      this.table.sound("stamp");
      await Promise.all([stampBoard(this.board, t("spion.stamp.caught")), this.#collect(picked)]);
    } else if (!isOwn || event.type !== "look" || before.here.length > 1) {
      // Somebody who plays alone here needn't be shown which card they have just tapped.
      await playEvent(event, this);
    }
  }

  /** Where a player's cards come from and fly to. @param {number} seat @param {"hand" | "pile"} part */
  home(seat, part) {
    return this.#shown?.debrief ? this.report.rows[seat] : this.homes.part(seat, part);
  }

  destroy() {
    this.#stopEnding();
    this.#mounted.abort();
    this.element.remove();
  }

  /** Draws the table as it is after one event. @param {Scene} before @param {GameEvent} event */
  #advance(before, event) {
    const view = viewAfter(before.view, event);
    // The buttons of this device's own look stay, so that a quick tap on them isn't lost.
    const keepsPanel = event.seat === null || (before.legal.length > 0 && event.type === "look");
    if (!before.debrief && !keepsPanel) view.faces = {};
    const scene = { ...before, view, legal: keepsPanel ? before.legal : [] };
    this.#shown = scene;
    this.#picked = [];
    this.#composed = [];
    this.board.draw(scene);
    this.homes.draw(scene);
    if (before.debrief || keepsPanel) return;

    // Who is next shows only in the next scene, so a finished turn keeps its picture until then.
    const phase = event.type === "done" ? before.view.phase : view.phase;
    const step = watchStep({ ...scene, view: { ...view, phase } }, this.table.setup);
    this.panel.draw(step, colourOnTurn(view), false);
  }

  /** @param {string} space */
  #tap(space) {
    const act = this.#step.taps?.[space];
    if (act) act();
    else if (this.#shown && !this.#ending) explainSpace(this.table, this.#shown, space);
  }

  #draw() {
    if (this.#ending || this.#isAnimating || this.#mounted.signal.aborted) return;
    const before = this.#shown;
    const wasPicked = this.#picked;
    const scene = this.look.covered(this.capture.scene);
    const isFaceUp = scene.debrief || scene.result !== null;
    const step = isFaceUp ? reportStep(scene) : this.#stepOf(scene);
    this.#shown = scene;
    this.#picked = this.capture.picked;
    this.#composed = [...this.capture.lines];

    this.#lay(scene);
    this.board.draw(scene, {
      picked: this.#picked,
      offered: Object.keys(step.taps ?? {}),
      featured: scene.remarks?.flatMap((remark) => remark.spaces),
    });
    this.homes.draw(scene);
    if (isFaceUp) this.report.draw(scene);
    this.#tell(step);
    if (isFaceUp) return;
    coach(this.table, scene, this.capture.isMoving);
    if (before) this.#move(before, scene, wasPicked);
  }

  /** @param {Scene} scene @returns {Step} */
  #stepOf(scene) {
    if (!scene.legal.length) return watchStep(scene, this.table.setup);
    if (scene.view.phase === "start") return startStep(scene, this.table, this.look, this.capture);
    const doing = isLooking(scene.view) ? this.look : this.capture;
    return doing.step(scene, nameOnTurn(scene));
  }

  /** @param {Scene} scene */
  #lay({ debrief, result }) {
    const isFaceUp = debrief || result !== null;
    setAttributes(this.element, { "data-face-up": isFaceUp, "data-debrief": debrief });
    this.homes.element.hidden = isFaceUp;
    this.report.element.hidden = !isFaceUp;
  }

  /** @param {Step} step */
  #tell(step) {
    const { view, legal, result } = /** @type {Scene} */ (this.#shown);
    const hadFocus = this.panel.element.contains(document.activeElement);
    const leader = this.#ending ? undefined : result?.winners[0];
    const colour = leader === undefined ? colourOnTurn(view) : view.players[leader].colour;
    this.#step = step;
    this.panel.draw(step, colour, legal.length > 0);
    this.board.setPrimary(!step.actions?.some((action) => action.primary));
    this.table.prompt(step.sentence);

    if (hadFocus && !this.element.contains(document.activeElement)) {
      // While there are cards to tap, that is the next thing to do.
      const isBoardNext = Object.keys(step.taps ?? {}).length > 0;
      const next = this.element.querySelector(isBoardNext ? "[tabindex='0']" : "[data-primary]");
      if (next instanceof HTMLElement) next.focus();
    }
  }

  /** Plays what this device's own taps have changed. @param {Scene} before @param {Scene} scene @param {string[]} wasPicked */
  #move(before, { view, version }, wasPicked) {
    const opened = Object.keys(view.faces).filter((space) => !(space in before.view.faces));
    if (opened.length) this.table.sound("flip");
    const exhibited = this.panel.element.querySelectorAll(".spion-face");
    for (const space of opened) {
      swingOpen(this.board.card(space));
      swingOpen(exhibited[view.marks.looked.indexOf(space)]);
    }
    if (version !== before.version) return;

    if (this.capture.isMoving)
      this.#collect(wasPicked.filter((space) => view.marks.taken.includes(space)));
    const [from, to] = view.marks.moved.at(-1) ?? [];
    if (before.view.lifted && view.marks.moved.length > before.view.marks.moved.length) {
      arrive(this.board.card(to), this.board.space(from));
    }
  }

  /** @param {string[]} spaces */
  #collect(spaces) {
    const pile = this.home(this.#shown?.view.turn ?? 0, "pile");
    return Promise.all(spaces.map((space) => flyHome(this.board, space, pile)));
  }

  /** @param {Scene} scene */
  #beginEnding(scene) {
    const { element, table, board, report } = this;
    const onOver = () => {
      this.#ending = null;
      this.#draw();
    };
    this.#shown = scene;
    this.#lay(scene);
    this.#ending = new Ending(scene, {
      element,
      table,
      board,
      report,
      onOver,
      tell: (step) => this.#tell(step),
    });
    this.#ending.run();
  }

  #stopEnding() {
    this.#ending?.stop();
    this.#ending = null;
  }
}
