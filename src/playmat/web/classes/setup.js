// The dialog that opens a class: which questions, on which board.

import { request } from "../shell/api.js";
import { catalogue, editionsOnOffer, lidPicture, minutesOf } from "../shell/catalogue.js";
import { go } from "../shell/screens.js";
import { FOR_LESSONS, tileText, visitWorkshop } from "../setup/editions.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { fill, html, loadStyles } from "../shell/ui/dom.js";
import { keepFocus } from "../shell/ui/focus.js";
import { icon } from "../shell/ui/icons.js";
import { toast } from "../shell/ui/notes.js";
import { loadTexts, t } from "../shell/ui/texts.js";
import { action, button, tiles } from "../shell/ui/widgets.js";
import { allPlayable, asksQuestions, editionQuestions, isSame } from "../workshop/saved.js";
import { keepClass } from "./stored.js";

const USUAL_TABLE_SIZE = 4;
const BUILT_IN = "built-in";

export async function openClassSetup() {
  await Promise.all([loadTexts("classes/texts"), loadStyles("classes/css/start.css")]);
  const game = catalogue.games.find(({ takes_questions }) => takes_questions);
  if (game) new ClassSetup(game).draw();
}

class ClassSetup {
  #kept = allPlayable();
  #set = this.#sets.at(0);
  /** @type {string | import("../workshop/types.js").TriedEdition} A name, if it is built in. */
  #board = FOR_LESSONS;
  #problem = html("p", { class: "problem", role: "alert" });
  #game;
  #dialog;

  /** @param {import("../shell/protocol.js").GameEntry} game */
  constructor(game) {
    this.#game = game;
    const complain = (/** @type {string} */ text) => (this.#problem.textContent = text);
    const open = html(
      "button",
      {
        class: "button primary big",
        "data-key": "open-class",
        onclick: action(() => this.#open(), complain),
      },
      icon("people"),
      t("class.setup.open"),
    );
    this.#dialog = openDialog({
      title: t("class.setup.title"),
      picture: lidPicture(game.name),
      kind: "class-setup",
      actions: [this.#problem, open],
    });
  }

  get #sets() {
    return this.#kept.filter((kept) => kept.kind === "questions");
  }

  draw() {
    const { body } = this.#dialog;
    const bring = button("bring-questions", t("class.setup.bring"), () => this.#askWorkshop(), {
      icon: "plus",
      kind: this.#sets.length > 0 ? "" : "primary",
    });
    const about = html("p", {}, t("class.setup.about"));
    keepFocus(body, () => fill(body, about, this.#questionTiles(), bring, this.#boardTiles()));
  }

  #questionTiles() {
    const sets = this.#sets;
    const own = sets.map((set, place) =>
      tile(String(place), set.name, t("class.setup.count", { count: set.questions.length })),
    );
    const builtIn =
      typeof this.#board === "string"
        ? tile(BUILT_IN, t("setup.questions.usual"), t("class.setup.about-dogs"))
        : tile(BUILT_IN, this.#board.name, t("class.setup.of-board"));
    return tiles({
      name: "class-questions",
      legend: t("setup.questions"),
      options: [...own, builtIn],
      chosen: this.#set ? String(sets.indexOf(this.#set)) : BUILT_IN,
      onChoose: (value) => (this.#set = value === BUILT_IN ? undefined : sets[Number(value)]),
    });
  }

  #boardTiles() {
    const { name: game } = this.#game;
    const builtIn = editionsOnOffer(this.#game).map(({ name }) => {
      const minutes = minutesOf(game, USUAL_TABLE_SIZE, name) ?? "–";
      return tile(name, t(`${game}.edition.${name}`), t("setup.minutes", { minutes }));
    });
    const boards = this.#kept.filter((kept) => kept.kind === "edition").filter(asksQuestions);
    const own = boards.map((board, place) => tile(String(place), board.name, t("setup.own")));
    return tiles({
      name: "class-board",
      legend: t("setup.edition"),
      options: [...builtIn, ...own],
      chosen: typeof this.#board === "string" ? this.#board : String(boards.indexOf(this.#board)),
      onChoose: (value) => {
        this.#board = boards[Number(value)] ?? value;
        this.draw();
      },
    });
  }

  async #askWorkshop() {
    const chosen = await visitWorkshop(this.#game.name);
    this.#kept = allPlayable();
    this.#chooseAgain();
    if (chosen?.kind === "questions") this.#set = chosen;
    else if (chosen && !asksQuestions(chosen)) toast(t("setup.no-question-cards"));
    else if (chosen) [this.#board, this.#set] = [chosen, undefined];
    this.draw();
  }

  /** What was chosen may have been changed or deleted in the workshop. */
  #chooseAgain() {
    const [set, board] = [this.#set, this.#board];
    this.#set = set && this.#sets.find((kept) => isSame(kept, set));
    if (typeof board === "string") return;
    const boards = this.#kept.filter((kept) => kept.kind === "edition");
    this.#board = boards.find((kept) => isSame(kept, board)) ?? FOR_LESSONS;
  }

  async #open() {
    const board = typeof this.#board === "string" ? { base: this.#board } : this.#board.edition;
    const own = this.#set && { name: this.#set.name, questions: editionQuestions(this.#set) };
    // A class isn't offered answering aloud, since any of its tables may need a bot.
    const silenced = typeof this.#board !== "string" &&
      this.#board.setup.spoken && { spoken: false };
    const { code, token } = await request("api/classes", {
      body: { edition: { ...board, ...own, ...silenced } },
    });
    const isKept = keepClass(code, token, { teaches: true });
    this.#dialog.close();
    go(`c/${code}`);
    if (!isKept) toast(t("class.not-kept"));
  }
}

/**
 * @param {string} value
 * @param {string} name
 * @param {string} detail
 */
function tile(value, name, detail) {
  return { value, label: tileText(name, detail) };
}
