// Composing a capture. Each change is previewed by the server, and nothing counts until it is sent.

import { decisionOf } from "../../../shell/stage/drafts.js";
import { icon } from "../../../shell/ui/icons.js";
import { t } from "../../../shell/ui/texts.js";
import { eye, moving, tick, wasting } from "../art/signs.js";
import { planOf } from "../board/plan.js";
import { spaceName } from "../words.js";
import { captureExhibit, colourOnTurn, rebus } from "./exhibits.js";
import { lookAwayStep } from "./look.js";
import { cannotRead, isShared } from "./steps.js";

/** @import { Action, Step } from "./panel.js" */
/** @import { Scene, Table } from "../types.js" */

export class Capture {
  /** By seat, the round of the latest capture on this device. @type {number[]} */
  latestRounds = [];
  /** @type {string[]} */
  #lines = [];
  /** @type {Scene | null} */
  #preview = null;
  /** Whether a tap on a card lifts it. Until then it takes it. */
  #wantsToMove = false;
  #askedForNotes = false;
  /** @type {Scene | null} */
  #base = null;
  #table;
  #redraw;

  /** @param {Table} table @param {() => void} redraw */
  constructor(table, redraw) {
    this.#table = table;
    this.#redraw = redraw;
  }

  /** Drops the draft once the game has moved on. @param {Scene} scene */
  follow(scene) {
    const before = this.#base;
    this.#base = scene;
    if (before && decisionOf(before) !== decisionOf(scene)) this.#clear();
    const kept = before ? [] : this.#table.keptDraft();
    if (kept.length) this.#change(kept);
  }

  #clear() {
    this.#lines = [];
    this.#preview = null;
    this.#wantsToMove = this.#askedForNotes = false;
    this.#table.keepDraft([]);
  }

  /** The table as it would be after the draft. @returns {Scene} */
  get scene() {
    const base = /** @type {Scene} */ (this.#base);
    if (!this.#preview) return base;
    const { view, legal, guidance } = this.#preview;
    return { ...base, legal, guidance, view: { ...view, last_round: base.view.last_round } };
  }

  /** The notes of the player on turn. A picked card keeps its own while it lies on the board. */
  get notes() {
    return (this.isMoving ? this.scene : this.#base)?.view.notes ?? {};
  }

  /** Whether the others are looking away, which they do only while cards are being picked. */
  get showsNotes() {
    return this.#askedForNotes && !this.isMoving;
  }

  coverNotes() {
    this.#askedForNotes = false;
  }

  get isMoving() {
    return this.#wantsToMove || this.scene.view.phase !== "taking";
  }

  /** The cards that are chosen, and can still be put back. */
  get picked() {
    if (this.isMoving) return [];
    return this.#lines.filter((line) => line.startsWith("take ")).map((line) => line.slice(5));
  }

  /** One who can't read picks a card first, or the tick would throw the capture card away. */
  get #mustPickFirst() {
    return cannotRead(this.scene) && this.#lines.at(-1) === "capture";
  }

  /** The way out for one who is stuck, as the voice says it. */
  get wayBack() {
    if (this.#lines.length === 0 && !this.#wantsToMove) return [];
    return [{ text: t(this.isMoving ? "spion.say.back" : "spion.say.cancel"), lights: "back" }];
  }

  begin() {
    this.#add("capture");
  }

  /** @param {Scene} scene @param {string} name @returns {Step} */
  step(scene, name) {
    const { view, legal } = scene;
    const verb = this.#verb;
    const spaces = legal.filter((line) => line.startsWith(`${verb} `)).map((line) => line.slice(5));
    // A second tap puts a card back.
    spaces.push(...this.picked);
    if (view.lifted && this.#lines.length) spaces.push(view.lifted);

    const taps = Object.fromEntries(
      spaces.map((space) => {
        const line = this.picked.includes(space) ? `undo take ${space}` : `${verb} ${space}`;
        return [space, { line, run: () => this.#tap(space) }];
      }),
    );

    const actions = this.#actions();
    const hasNotes = isShared(scene) && Object.keys(this.notes).length > 0;
    if (hasNotes && !this.#askedForNotes && !this.isMoving) {
      const run = () => {
        this.#askedForNotes = true;
        this.#redraw();
      };
      const show = { key: "show", label: t("spion.button.show-shared"), picture: eye(), run };
      if (this.picked.length === 0) {
        return {
          ...lookAwayStep(scene, name),
          actions: [...actions.filter(({ key }) => key === "back"), { ...show, primary: true }],
          taps,
        };
      }
      // A child who has begun to pick without their notes can still ask for them.
      actions.unshift({ ...show, pictureOnly: true });
    }
    const sentence = spaces.length ? this.#sentence(name) : t("spion.do.finish");
    const speech = this.#speech(spaces.length > 0);
    const exhibit = this.isMoving && spaces.length ? rebus(moving()) : captureExhibit(view);
    return { sentence, speech, exhibit, actions, taps };
  }

  /** The voice names no count, so that it isn't begun anew at every pick. @param {boolean} hasChoice */
  #speech(hasChoice) {
    const { marks, players, turn, lifted } = this.scene.view;
    if (lifted) return [t("spion.do.drop"), ...this.wayBack];
    // To hear the same order again after a move would sound as if the move hadn't counted.
    if (!hasChoice || marks.moved.length > 0)
      return [{ text: t("spion.say.finish"), lights: "finish" }];
    const orFinish = { text: t("spion.say.or-finish"), lights: "finish" };
    if (this.isMoving) return [t("spion.say.lift"), orFinish, ...this.wayBack];
    const move = { text: t("spion.say.move"), lights: "move" };
    if (marks.taken.length > 0) return [t("spion.say.take"), orFinish, move];
    const isLast = players[turn ?? 0].capture_cards === 0;
    return [t("spion.say.take-first"), isLast ? t("spion.say.last-capture") : "", ...this.wayBack];
  }

  /** What a tap on a space means. */
  get #verb() {
    if (this.scene.view.lifted) return "drop";
    return this.isMoving ? "lift" : "take";
  }

  /** @param {string} name */
  #sentence(name) {
    const { marks, moves_left } = this.scene.view;
    if (this.isMoving) return t(`spion.do.${this.#verb}`, { count: moves_left });
    const count = marks.taken.length;
    return count ? t("spion.do.take", { count }) : t("spion.do.take-first", { name });
  }

  /** @returns {Action[]} */
  #actions() {
    const { guidance } = this.scene;
    /** @type {Action[]} */
    const actions = [];
    if (this.#lines.length || this.#wantsToMove) {
      const label = t(this.isMoving ? "spion.button.back" : "spion.button.cancel");
      const picture = icon(this.isMoving ? "back" : "close");
      const run = () => this.#back();
      const line = this.isMoving ? "undo move" : "undo capture";
      actions.push({ key: "back", line, label, picture, pictureOnly: !this.isMoving, run });
    }
    if (!this.isMoving && !this.#mustPickFirst) {
      actions.push({
        key: "move",
        label: t("spion.button.move"),
        picture: moving(),
        // It appears after her first pick, and must leave the tick where she saw it.
        pictureOnly: cannotRead(this.scene),
        blocked: "lift" in guidance.blocked,
        run: () => this.#startMoving(),
      });
    }
    actions.push({
      key: "finish",
      line: "done",
      label: t("spion.button.finish"),
      picture: tick(),
      primary: !this.#mustPickFirst && guidance.highlight?.lines[0] === "done",
      blocked: this.#mustPickFirst || "done" in guidance.blocked,
      run: () => this.#finish(),
    });
    return actions;
  }

  /** @param {string} space */
  async #tap(space) {
    const { view } = this.scene;
    /** @param {string} deed */
    const announce = (deed) =>
      this.#table.announce(
        t(`spion.draft.${deed}`, { space: spaceName(planOf(this.#table.setup), space) }),
      );
    if (this.picked.includes(space)) {
      if (await this.#change(this.#lines.filter((line) => line !== `take ${space}`)))
        announce("put-back");
    } else if (view.lifted === space) {
      if (await this.#change(this.#lines.slice(0, -1))) announce("put-back");
    } else {
      const verb = this.#verb;
      if (await this.#add(`${verb} ${space}`)) announce(verb);
    }
  }

  #askForPick() {
    const text = t("spion.say.take-first");
    this.#table.explain(text, undefined, [text, ...this.wayBack]);
  }

  #startMoving() {
    const reason = this.scene.guidance.blocked.lift;
    if (reason)
      return this.#table.explain(
        t(`spion.why.${reason}`, { moves: this.#table.setup.moves_per_capture }),
      );
    this.#wantsToMove = true;
    this.coverNotes();
    this.#redraw();
  }

  /** Takes back the last move of a card, then the wish to move any, then the whole capture. */
  async #back() {
    const lastLift = this.#lines.map((line) => line.startsWith("lift ")).lastIndexOf(true);
    if (lastLift >= 0) return this.#change(this.#lines.slice(0, lastLift));
    if (this.#wantsToMove) this.#wantsToMove = false;
    else this.#clear();
    this.#redraw();
  }

  async #finish() {
    if (this.#mustPickFirst) return this.#askForPick();
    const { view, guidance } = this.scene;
    if (guidance.blocked.done) return this.#table.explain(t(`spion.why.${guidance.blocked.done}`));
    const lines = this.#lines;
    if (!view.marks.taken.length && !view.marks.moved.length && lines.includes("capture")) {
      const agreed = await this.#table.confirm({
        title: t("spion.ask.empty.title"),
        text: t("spion.ask.empty.text"),
        yes: t("spion.ask.empty.yes"),
        sign: icon("bin"),
        picture: wasting(colourOnTurn(view)),
      });
      if (!agreed || lines !== this.#lines) return;
    }
    // The device is passed on at this tap, and the server may be slow or gone.
    this.coverNotes();
    this.#redraw();
    this.latestRounds[view.turn ?? 0] = view.round;
    await this.#table.send([...lines, "done"]);
  }

  /** @param {string} line */
  #add(line) {
    return this.#change([...this.#lines, line]);
  }

  /** @param {string[]} lines @returns {Promise<boolean>} Whether the draft changed. */
  async #change(lines) {
    const decision = () => this.#base && decisionOf(this.#base);
    const before = decision();
    const preview = lines.length ? await this.#table.preview(lines) : null;
    if ((lines.length && !preview) || decision() !== before) return false;
    this.#lines = lines;
    this.#preview = preview;
    this.#table.keepDraft(lines);
    this.#table.sound("tap");
    this.#redraw();
    return true;
  }
}
