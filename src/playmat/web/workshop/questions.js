// The preview of a set of questions, with its name and the board to play it on.

import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { t } from "../shell/ui/texts.js";
import { button, nameField } from "../shell/ui/widgets.js";
import { boardsOnOffer, boardTiles, editionOf } from "./boards.js";
import { alike, allKept, keep, unusedName } from "./saved-editions.js";
import { backButton } from "./problems.js";

// The server leaves room for a name this long beside the largest set of questions.
const LONGEST_NAME = 60;
const SHOWN_AT_FIRST = 60;

/**
 * @param {import("./types.js").Workshop} workshop
 * @param {import("./types.js").QuestionSet} set One that the device remembers has a board.
 * @param {HTMLElement} [notes] On how its file was read.
 * @returns {import("./types.js").Page}
 */
export function questionsPage(workshop, set, notes) {
  const boards = boardsOnOffer();
  let board = boards.find(({ key }) => key === set.board) ?? boards[0];
  const former = set.board ? set : undefined;

  const field = nameField({ value: shortened(set.name), "data-key": "set-name" });
  const named = () => {
    const name = shortened(field.value) || unusedName(t("workshop.pasted-name"));
    return { ...set, name, board: board.key };
  };
  const warning = html("p", { class: "hint", role: "status" });
  const taken = allKept().filter((kept) => !former || !alike(kept, former));
  const warnIfTaken = () => {
    warning.textContent = taken.some((kept) => alike(kept, named())) ? t("workshop.replaces") : "";
  };
  field.addEventListener("input", warnIfTaken);
  warnIfTaken();

  const use = () => {
    const chosen = named();
    workshop.finish({ name: chosen.name, edition: editionOf(board, chosen) });
    keep(chosen, former);
  };
  const settings = html(
    "div",
    { class: "ws-settings" },
    html("div", {}, html("label", { class: "ws-label" }, t("workshop.name"), field), warning),
    boardTiles(boards, board, (chosen) => (board = chosen)),
  );
  return {
    title: t("workshop.ready", { count: set.questions.length }),
    body: [settings, notes, questionList(set.questions)],
    actions: [
      backButton(workshop),
      button("use", t("workshop.use-questions"), use, { icon: "check", kind: "primary" }),
    ],
  };
}

/** @param {string} name */
function shortened(name) {
  return [...name.trim()].slice(0, LONGEST_NAME).join("");
}

/** @param {import("./types.js").SheetQuestion[]} questions */
function questionList(questions) {
  const list = html("ol", {}, questions.slice(0, SHOWN_AT_FIRST).map(questionCard));
  const showAll = () => {
    const rest = questions.slice(SHOWN_AT_FIRST).map(questionCard);
    list.append(...rest);
    more.remove();
    rest[0].tabIndex = -1;
    rest[0].focus();
  };
  const more = button("show-all", t("workshop.show-all", { count: questions.length }), showAll);
  const borrows = questions.some(({ borrowed }) => borrowed);
  return html(
    "section",
    { class: "ws-questions" },
    html("h3", {}, t("workshop.preview")),
    borrows && html("p", { class: "hint" }, t("workshop.borrowed.why")),
    list,
    questions.length > SHOWN_AT_FIRST && more,
  );
}

/** @param {import("./types.js").SheetQuestion} question */
function questionCard({ row, text, choices, answer, borrowed }) {
  const wrong = borrowed ? "borrowed" : "wrong";
  const items = choices.map((choice, place) => {
    const kind = place === answer ? "right" : wrong;
    return html(
      "li",
      { class: `ws-${kind}` },
      kind === "right" && icon("check"),
      html("span", { class: "visually-hidden" }, t(`workshop.choice.${kind}`)),
      html("bdi", {}, choice),
    );
  });
  return html(
    "li",
    {},
    html("span", { class: "ws-row" }, t("workshop.row", { row })),
    html("p", { dir: "auto" }, text),
    html("ul", {}, items),
  );
}
