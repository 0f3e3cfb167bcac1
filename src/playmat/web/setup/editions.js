// The set-up's two choices: the board, and the questions that are asked on it.

import {
  allPlayable,
  asksQuestions,
  editionQuestions,
  unfinishedChanges,
} from "../workshop/saved.js";
import { catalogue, minutesOf } from "../shell/catalogue.js";
import { recall, remember } from "../shell/device/storage.js";
import { html, loadStyles } from "../shell/ui/dom.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { button, tiles } from "../shell/ui/widgets.js";

/** @import { Kept } from "../workshop/types.js" */

const USUAL = "usual";
// New questions start on this built-in board, which asks most often.
export const FOR_LESSONS = "lesson";
// Older sets and boards are a tap further away, in the workshop.
const MOST_TILES = 2;

export class EditionChoice {
  #game;
  #kept;
  /** @type {string | undefined} The board that has been picked in this set-up. */
  #picked;
  #questions;
  #lineup;

  /**
   * @param {import("../shell/protocol.js").GameEntry} game One that has editions.
   * @param {() => import("../shell/device/lineup.js").Lineup} lineup
   */
  constructor(game, lineup) {
    this.#game = game;
    this.#lineup = lineup;
    this.#kept = game.takes_questions ? allPlayable() : [];
    this.#questions = recall(`questions.${game.name}`, USUAL);
  }

  /** The edition as the server wants it. */
  get edition() {
    const board = this.#ownBoard;
    const set = this.#set;
    if (!set) return board?.edition ?? this.#builtIn;
    const own = { name: set.name, questions: editionQuestions(set) };
    return { ...(board?.edition ?? { base: this.#builtIn }), ...own };
  }

  /** Whether the game will ask questions. */
  get asksQuestions() {
    return this.#game.takes_questions && this.#asks;
  }

  get hasOwnQuestions() {
    return Boolean(this.#set);
  }

  /** The setup of the host's own board, if one is chosen. */
  get ownSetup() {
    return this.#ownBoard?.setup;
  }

  /** What each step of help gives is known only for the built-in boards and questions. */
  get helpSteps() {
    const steps = this.#game.help_steps[this.#builtIn];
    return this.#ownBoard || this.#set ? steps.map(() => null) : steps;
  }

  /** The last board that was played with a young child is remembered apart from the usual one. */
  get #storageKey() {
    return `edition.${this.#game.name}${this.#lineup().hasYoungChild ? ".young" : ""}`;
  }

  /** Until a board is picked for a young child, the shortest replaces the full one. @returns {string} */
  get #board() {
    const usual = recall(`edition.${this.#game.name}`, "");
    const isFullLength = ["", this.#game.editions[0].name].includes(usual);
    const first = this.#lineup().hasYoungChild && isFullLength ? this.#shortest : usual;
    return this.#picked ?? recall(this.#storageKey, first);
  }

  /** The board for lessons is shorter still, but its many questions don't suit a young child. */
  get #shortest() {
    const minutes = (/** @type {string} */ name) => this.#minutes(name) ?? Infinity;
    const names = this.#game.editions
      .map(({ name }) => name)
      .filter((name) => name !== FOR_LESSONS);
    return names.sort((one, other) => minutes(one) - minutes(other))[0];
  }

  /** The board for lessons would go through the built-in questions in a few games. */
  get #offered() {
    const lineup = this.#lineup();
    const hasPack = lineup.players.some((player) => lineup.packOf(player));
    const names = this.#game.editions.map(({ name }) => name);
    return names.filter((name) => name !== FOR_LESSONS || hasPack || this.hasOwnQuestions);
  }

  get #ownBoard() {
    const boards = this.#kept.filter((kept) => kept.kind === "edition");
    return boards.find((board) => keyOf(board) === this.#board);
  }

  get #builtIn() {
    const fitting = this.#offered.filter((name) => this.#minutes(name) !== null);
    return fitting.includes(this.#board) ? this.#board : fitting[0];
  }

  get #asks() {
    return !this.#ownBoard || asksQuestions(this.#ownBoard);
  }

  get #set() {
    const sets = this.#kept.filter((kept) => kept.kind === "questions");
    return this.#asks ? sets.find((set) => keyOf(set) === this.#questions) : undefined;
  }

  /**
   * @param {string} edition
   * @returns {number | null} Null if it has no room for that many players.
   */
  #minutes(edition) {
    const players = Math.max(this.#lineup().players.length, catalogue.players.min);
    return minutesOf(this.#game.name, players, edition);
  }

  /** @param {() => void} redraw */
  draw(redraw) {
    const makeOwn = () => this.askWorkshop().then(redraw);
    return [
      this.#boardTiles(redraw),
      this.#questionTiles(redraw),
      this.#game.takes_questions &&
        button("own-edition", t("setup.make-own"), makeOwn, { icon: "pencil", kind: "quiet" }),
    ];
  }

  /** @param {() => void} redraw */
  #boardTiles(redraw) {
    const builtIn = this.#offered.map((name) => {
      const minutes = this.#minutes(name);
      const max = Math.max(...Object.keys(this.#game.minutes[name]).map(Number));
      const length =
        minutes === null ? t("setup.at-most", { max }) : t("setup.minutes", { minutes });
      const label = tileText(t(`${this.#game.name}.edition.${name}`), length);
      return { value: name, label, disabled: minutes === null };
    });
    return tiles({
      name: "edition",
      legend: t("setup.edition"),
      options: [...builtIn, ...this.#ownTiles("edition", this.#board)],
      chosen: this.#ownBoard ? this.#board : this.#builtIn,
      onChoose: (board) => {
        this.#choose(board, this.#questions);
        redraw();
      },
    });
  }

  /** @param {() => void} redraw */
  #questionTiles(redraw) {
    const own = this.#ownTiles("questions", this.#questions);
    if (!own.length) return null;
    if (!this.#asks) return html("p", { class: "hint" }, t("setup.no-question-cards"));
    const group = tiles({
      name: "questions",
      legend: t("setup.questions"),
      options: [{ value: USUAL, label: html("strong", {}, t("setup.questions.usual")) }, ...own],
      chosen: this.#set ? this.#questions : USUAL,
      onChoose: (questions) => {
        this.#choose(this.#board, questions);
        redraw();
      },
    });
    group.classList.add("tiles-edition");
    return group;
  }

  /**
   * @param {Kept["kind"]} kind
   * @param {string} chosen
   */
  #ownTiles(kind, chosen) {
    return this.#kept
      .filter((kept) => kept.kind === kind)
      .filter((kept, place) => place < MOST_TILES || keyOf(kept) === chosen)
      .map((kept) => {
        const detail = t(unfinishedChanges(kept) ? "setup.without-changes" : "setup.own");
        return { value: keyOf(kept), label: tileText(kept.name, detail) };
      });
  }

  /**
   * @param {string} board
   * @param {string} questions
   */
  #choose(board, questions) {
    this.#picked = board;
    this.#questions = questions;
    remember(this.#storageKey, board);
    remember(`questions.${this.#game.name}`, questions);
  }

  async askWorkshop() {
    const chosen = await visitWorkshop(this.#game.name);
    this.#kept = allPlayable();
    if (!chosen) return;
    if (chosen.kind === "edition") return this.#choose(keyOf(chosen), USUAL);
    const wasChosen =
      this.#asks && (this.#ownBoard || this.#builtIn !== this.#game.editions[0].name);
    this.#choose(wasChosen ? this.#board : (chosen.board ?? FOR_LESSONS), keyOf(chosen));
  }
}

/**
 * Loads the workshop, and resolves with what was chosen there, if anything.
 * @param {string} game
 */
export async function visitWorkshop(game) {
  const [workshop] = await Promise.all([
    import("../workshop/index.js"),
    loadStyles("workshop/style.css"),
    loadTexts("workshop/texts"),
  ]);
  return workshop.openWorkshop(game);
}

/** @param {Kept} kept */
function keyOf(kept) {
  return `own:${kept.name}`;
}

/**
 * @param {string} name
 * @param {string} detail
 */
export function tileText(name, detail) {
  return [html("strong", { dir: "auto" }, name), html("small", {}, detail)];
}
