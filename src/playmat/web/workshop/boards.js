// The boards on which a set of questions can be played.

import { preview } from "../games/topdog/preview.js";
import { entryOf } from "../shell/catalogue.js";
import { html } from "../shell/ui/dom.js";
import { language, t } from "../shell/ui/texts.js";
import { tiles } from "../shell/ui/widgets.js";
import { allKept } from "./saved-editions.js";

/** @typedef {{key: string, name: string, setup: import("./types.js").Setup}} Board */

const FOR_LESSONS = "lesson";

/** @type {Map<string, SVGElement>} */
const drawn = new Map();

/**
 * Laying out a labyrinth is slow, and the same few are shown again and again.
 * @param {import("./types.js").Setup} setup
 */
export function boardPicture(setup) {
  const key = JSON.stringify([language(), setup.path, setup.arrow_to]);
  const picture = drawn.get(key) ?? preview(setup);
  drawn.set(key, picture);
  return picture.cloneNode(true);
}

/** @param {Node} picture */
export function thumbnail(picture) {
  return html("span", { class: "ws-thumbnail", "aria-hidden": true }, picture);
}

/**
 * Those that ask questions at all. The first is the one that asks most often.
 * @returns {Board[]}
 */
export function boardsOnOffer() {
  const editions = /** @type {Omit<Board, "key">[]} */ (entryOf("topdog").editions);
  const builtIn = editions.map(({ name, setup }) => ({
    key: name,
    name: t(`topdog.edition.${name}`),
    setup,
  }));
  builtIn.sort((one, other) => Number(other.key === FOR_LESSONS) - Number(one.key === FOR_LESSONS));
  const own = allKept()
    .filter((kept) => kept.kind === "edition")
    .map(({ name, setup }) => ({ key: `own:${name}`, name, setup }));
  return [...builtIn, ...own].filter(({ setup }) => setup.paw.question > 0);
}

/**
 * @param {Board[]} boards
 * @param {Board} chosen
 * @param {(board: Board) => void} onChoose
 */
export function boardTiles(boards, chosen, onChoose) {
  const options = boards.map(({ key, name, setup }) => {
    const detail =
      key === FOR_LESSONS
        ? t("workshop.many-questions")
        : t("workshop.spaces", { count: setup.path.length });
    const label = [
      thumbnail(boardPicture(setup)),
      html("strong", { dir: "auto" }, name),
      html("small", {}, detail),
    ];
    return { value: key, label };
  });
  return tiles({
    name: "board",
    legend: t("workshop.board"),
    options,
    chosen: chosen.key,
    onChoose: (value) => onChoose(boards.find(({ key }) => key === value) ?? chosen),
  });
}

/**
 * @param {Board} board
 * @param {import("./types.js").QuestionSet} set
 */
export function editionOf(board, set) {
  const { goal, path, arrow_to, supply, paw, door } = board.setup;
  const questions = set.questions.map(({ text, choices, answer }) => ({ text, choices, answer }));
  return { name: set.name, goal, path, arrow_to, supply, paw, door, questions };
}
