// The dialog that opens a class: which questions, on which board.

import { request } from "../shell/api.js";
import { catalogue, editionsOnOffer, lidPicture, minutesOf } from "../shell/catalogue.js";
import { go } from "../shell/screens.js";
import { FOR_LESSONS, tileText, visitWorkshop } from "../setup/editions.js";
import { packName, packPicture } from "../setup/packs.js";
import { loadHelp } from "../shell/help/control.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { html, loadStyles } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { toast } from "../shell/ui/notes.js";
import { render } from "../shell/ui/render.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { action, button, tiles } from "../shell/ui/widgets.js";
import {
  allPlayable,
  asksQuestions,
  editionQuestions,
  isSame,
  unfinishedChanges,
} from "../workshop/saved.js";
import { keepClass } from "./stored.js";

/** @import { GameEntry } from "../shell/protocol.js" */

const USUAL_TABLE_SIZE = 4;
const BUILT_IN = "built-in";

/** @typedef {import("../workshop/types.js").TriedEdition} OwnBoard */

/**
 * @typedef {object} Choice
 * @property {ReturnType<typeof ownSets>[number]} [set]
 * @property {string} [pack] With neither a set nor a pack, the board's questions are asked.
 * @property {string | OwnBoard} board A name, if it is built in.
 * @property {string} [problem]
 */
/** @typedef {(changes: Partial<Choice>) => void} Change */

export async function openClassSetup() {
  await Promise.all([loadTexts("classes/texts"), loadStyles("classes/css/start.css"), loadHelp()]);
  const [game] = catalogue.games.filter(({ takes_questions }) => takes_questions);
  /** @type {Choice} */
  const choice = { set: ownSets().at(0), board: FOR_LESSONS };
  const dialog = openDialog({
    title: t("start.class"),
    picture: lidPicture(game.name),
    kind: "class-setup",
  });
  change({});

  /** @param {Partial<Choice>} changes */
  function change(changes) {
    Object.assign(choice, changes);
    const bring = async () => change(await askWorkshop(game, choice));
    const kind = ownSets().length > 0 ? "" : "primary";
    render(
      dialog.body,
      html("p", {}, t("class.setup.about")),
      questionTiles(game, choice, change),
      button("bring-questions", t("class.setup.bring"), bring, { icon: "plus", kind }),
      boardTiles(game, choice, change),
    );
    const onclick = action(
      () => openClass(choice),
      (problem) => change({ problem }),
    );
    const open = { class: "button primary big", "data-key": "open-class", onclick };
    render(
      dialog.actions,
      html("p", { class: "problem", role: "alert" }, choice.problem),
      html("button", open, icon("people"), t("class.setup.open")),
    );
  }
}

function ownSets() {
  return allPlayable().filter((kept) => kept.kind === "questions");
}

function ownBoards() {
  return allPlayable()
    .filter((kept) => kept.kind === "edition")
    .filter(asksQuestions);
}

/**
 * @param {GameEntry} game
 * @param {Choice} choice
 * @param {Change} change
 */
function questionTiles(game, { set, pack, board }, change) {
  const sets = ownSets();
  const own = sets.map((kept, place) => {
    const size = t("setup.question-count", { count: kept.questions.length });
    return tile(
      String(place),
      kept.name,
      unfinishedChanges(kept) ? t("setup.without-changes") : size,
    );
  });
  const builtIn =
    typeof board === "string"
      ? tile(BUILT_IN, t("setup.questions.usual"), t("class.setup.about-dogs"))
      : tile(BUILT_IN, board.name, t("class.setup.of-board"));
  const packs = game.packs.map((value) => ({
    value,
    label: [packPicture(value), packName(value)],
  }));
  return tiles({
    name: "class-questions",
    legend: t("setup.questions"),
    options: [...own, builtIn, ...packs],
    chosen: set ? String(sets.findIndex((kept) => isSame(kept, set))) : (pack ?? BUILT_IN),
    onChoose: (value) =>
      change({ set: sets[Number(value)], pack: game.packs.find((name) => name === value) }),
  });
}

/**
 * @param {GameEntry} game
 * @param {Choice} choice
 * @param {Change} change
 */
function boardTiles(game, { board }, change) {
  const builtIn = editionsOnOffer(game).map(({ name }) => {
    const minutes = minutesOf(game.name, USUAL_TABLE_SIZE, name) ?? "–";
    return tile(name, t(`${game.name}.edition.${name}`), t("setup.minutes", { minutes }));
  });
  const boards = ownBoards();
  const own = boards.map(({ name }, place) => tile(String(place), name, t("setup.own")));
  return tiles({
    name: "class-board",
    legend: t("setup.edition"),
    options: [...builtIn, ...own],
    chosen:
      typeof board === "string" ? board : String(boards.findIndex((kept) => isSame(kept, board))),
    onChoose: (value) => change({ board: boards[Number(value)] ?? value }),
  });
}

/**
 * @param {GameEntry} game
 * @param {Choice} choice
 * @returns {Promise<Choice>}
 */
async function askWorkshop(game, { set, board }) {
  const chosen = await visitWorkshop(game.name);
  // What was chosen before may have been changed or deleted in the workshop.
  set &&= ownSets().find((kept) => set && isSame(kept, set));
  const earlier = board;
  if (typeof earlier !== "string") {
    board = ownBoards().find((kept) => isSame(kept, earlier)) ?? FOR_LESSONS;
  }
  if (chosen?.kind === "questions") return { set: chosen, pack: undefined, board };
  if (chosen && asksQuestions(chosen)) return { set: undefined, pack: undefined, board: chosen };
  if (chosen) toast(t("setup.no-question-cards"));
  return { set, board };
}

/** @param {Choice} choice */
async function openClass({ set, pack, board }) {
  const isBuiltIn = typeof board === "string";
  const edition = {
    ...(isBuiltIn ? { base: board } : board.edition),
    ...(set && { name: set.name, questions: editionQuestions(set) }),
    ...(pack && { name: packName(pack), questions: pack }),
    // A class isn't offered answering aloud, since any of its tables may need a bot.
    ...(!isBuiltIn && board.setup.spoken && { spoken: false }),
  };
  const { code, token } = await request("api/classes", { body: { edition } });
  const isKept = keepClass(code, token, { teaches: true });
  go(`c/${code}`);
  if (!isKept) toast(t("class.not-kept"));
}

/**
 * @param {string} value
 * @param {string} name
 * @param {string} detail
 */
function tile(value, name, detail) {
  return { value, label: tileText(name, detail) };
}
