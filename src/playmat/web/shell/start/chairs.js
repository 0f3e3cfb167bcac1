// The list of players in the set-up.

import { catalogue, pieceName, piecePicture } from "../catalogue.js";
import { openDialog } from "../ui/dialogs.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notes.js";
import { t } from "../ui/texts.js";
import {
  button,
  iconButton,
  levelName,
  levelsOnOffer,
  nameField,
  pieceLabel,
} from "../ui/widgets.js";

/** @typedef {import("./lineup.js").Lineup} Lineup */
/** @typedef {import("./lineup.js").Chair} Chair */

/** @type {import("./lineup.js").Kind[]} */
const KINDS = ["person", "phone", "bot"];

/**
 * @param {Lineup} lineup
 * @param {() => void} redraw
 */
export function chairList(lineup, redraw) {
  const counted = () => {
    redraw();
    announce(t("setup.count", { count: lineup.chairs.length }));
  };
  const rows = lineup.chairs.map((chair, seat) => {
    const number = seat + 1;
    const remove = () => {
      lineup.remove(chair);
      counted();
    };
    return html(
      "li",
      { class: "chair" },
      pieceButton(lineup, chair, number, redraw),
      occupant(lineup, chair, number),
      iconButton(`remove-${number}`, "close", t("setup.remove", { number }), remove),
    );
  });
  const adders = KINDS.map((kind) => {
    const add = () => {
      lineup.add(kind);
      counted();
    };
    const label = t(`setup.${kind}`);
    const name = t("setup.add", { what: label });
    return button(`add-${kind}`, label, add, { icon: "plus", name });
  });
  const hasRoom = lineup.chairs.length < catalogue.players.max;
  return [
    html("h3", { id: "chairs" }, t("setup.who")),
    html("ol", { class: "chairs", "aria-labelledby": "chairs" }, rows),
    hasRoom && html("div", { class: "adders" }, adders),
  ];
}

/**
 * @param {Lineup} lineup
 * @param {Chair} chair
 * @param {number} number
 */
function occupant(lineup, chair, number) {
  if (chair.kind === "phone") return html("span", { class: "by-phone" }, t("setup.joins"));
  if (chair.kind === "person") {
    const field = nameField({
      value: chair.name,
      placeholder: chair.piece && pieceName(lineup.game.name, chair.piece),
      "aria-label": t("setup.name", { number }),
      "data-key": `name-${number}`,
      oninput: () => (chair.name = field.value),
    });
    return html("span", { class: "occupant" }, icon("pencil"), field);
  }
  const select = html(
    "select",
    {
      class: "field",
      "aria-label": t("setup.level", { number }),
      "data-key": `level-${number}`,
      onchange: () => (chair.level = select.value),
    },
    levelsOnOffer().map((level) =>
      html("option", { value: level, selected: level === chair.level }, levelName(level)),
    ),
  );
  return html("span", { class: "occupant" }, icon("bot"), select);
}

/**
 * @param {Lineup} lineup
 * @param {Chair} chair
 * @param {number} number
 * @param {() => void} redraw
 */
function pieceButton(lineup, chair, number, redraw) {
  if (!chair.piece) return html("span", { class: "piece empty" }, icon("phone"));
  const game = lineup.game.name;

  function choose() {
    const choices = lineup.game.pieces.map((piece) => {
      const onclick = () => {
        lineup.givePiece(chair, piece);
        dialog.close();
        redraw();
      };
      const state = { "aria-pressed": piece === chair.piece, "data-key": `pick-${piece}` };
      return html("button", { class: "tile", onclick, ...state }, pieceLabel(game, piece));
    });
    const dialog = openDialog({
      title: t("setup.pick"),
      body: html("div", { class: "tiles tiles-piece" }, html("div", {}, choices)),
    });
  }

  const label = t("setup.piece", { number, piece: pieceName(game, chair.piece) });
  return html(
    "button",
    { class: "piece-button", "aria-label": label, "data-key": `piece-${number}`, onclick: choose },
    piecePicture(game, chair.piece),
  );
}
