// The list of players in the set-up.

import { catalogue, pieceName, piecePicture } from "../shell/catalogue.js";
import { helpButton, noVoiceHint, preReaderSwitch } from "../shell/help/control.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { findByKey } from "../shell/ui/focus.js";
import { icon } from "../shell/ui/icons.js";
import { announce } from "../shell/ui/notes.js";
import { t } from "../shell/ui/texts.js";
import {
  button,
  iconButton,
  levelName,
  levelsOnOffer,
  nameField,
  nameProblem,
  pieceLabel,
  valueOf,
} from "../shell/ui/widgets.js";
import { isOnOffer } from "../shell/device/lineup.js";
import { packButton } from "./packs.js";

/** @import { Kind, Lineup, Player } from "../shell/device/lineup.js" */
/** @import { Help } from "../shell/protocol.js" */

/** @type {Kind[]} */
const KINDS = ["person", "phone", "bot"];

/**
 * @param {Lineup} lineup
 * @param {object} setup
 * @param {Help[]} setup.steps The steps of help on the chosen board.
 * @param {boolean} setup.asksQuestions Whether that board has any, so that packs are of use.
 * @param {() => void} setup.redraw
 * @param {() => void} setup.start Called on Enter in the last name.
 */
export function playerList(lineup, { steps, asksQuestions, redraw, start }) {
  const counted = () => {
    redraw();
    announce(t("setup.count", { count: lineup.players.length }));
  };
  const rows = lineup.players.map((player, seat) => {
    const number = seat + 1;
    const remove = () => {
      lineup.remove(player);
      counted();
    };
    const isPerson = player.kind === "person";
    return html(
      "li",
      { class: isPerson ? "lineup-row person" : "lineup-row" },
      pieceButton(lineup, player, number, redraw),
      occupant(lineup, player, number, { redraw, start }),
      html(
        "span",
        { class: "aids" },
        isPerson &&
          preReaderSwitch(`pre-reader-${number}`, preReaderChoice(lineup, player, redraw)),
        asksQuestions && packControl(lineup, player, number, redraw),
        helpControl(lineup, player, number, steps, redraw),
      ),
      iconButton(`remove-${number}`, "close", t("setup.remove", { number }), remove),
      isPerson && html("p", { class: "problem", "aria-live": "polite" }, nameProblem(player.name)),
    );
  });
  const adders = KINDS.filter(isOnOffer).map((kind) => {
    const add = () => {
      lineup.add(kind);
      counted();
    };
    const label = t(`setup.${kind}`);
    const name = t("setup.add", { what: label });
    return button(`add-${kind}`, label, add, { icon: "plus", name });
  });
  const hasRoom = lineup.players.length < catalogue.players.max;
  return [
    html("h3", { id: "lineup" }, t("setup.who")),
    // After a removal the next player's button moves under the finger.
    html("ol", { class: "lineup", "aria-labelledby": "lineup", "data-single-taps": true }, rows),
    lineup.players.some((player) => lineup.isPreReader(player)) && noVoiceHint(),
    hasRoom && html("div", { class: "adders" }, adders),
  ];
}

/**
 * @param {Lineup} lineup
 * @param {Player} player
 * @param {number} number
 * @param {() => void} redraw
 */
function packControl(lineup, player, number, redraw) {
  if (player.kind === "bot") return null;
  return packButton({
    key: `pack-${number}`,
    name: lineup.nameOf(player) || t("help.seat", { number }),
    pack: lineup.packOf(player),
    packs: lineup.game.packs,
    onChoose(pack) {
      player.pack = pack;
      redraw();
    },
  });
}

/**
 * @param {Lineup} lineup
 * @param {Player} player
 * @param {() => void} redraw
 * @returns {import("../shell/help/control.js").PreReaderChoice}
 */
function preReaderChoice(lineup, player, redraw) {
  return {
    name: lineup.nameOf(player),
    on: lineup.isPreReader(player),
    onChange(on) {
      player.preReader = on;
      redraw();
    },
  };
}

/**
 * A bot gets no help, since it has its level instead.
 * @param {Lineup} lineup
 * @param {Player} player
 * @param {number} number
 * @param {Help[]} steps
 * @param {() => void} redraw
 */
function helpControl(lineup, player, number, steps, redraw) {
  if (player.kind === "bot") return null;
  return helpButton({
    key: `help-${number}`,
    name: lineup.nameOf(player) || t("help.seat", { number }),
    step: lineup.stepOf(player, steps.length),
    steps,
    preReader: player.kind === "person" ? preReaderChoice(lineup, player, redraw) : undefined,
    onChoose(step) {
      player.step = step;
      redraw();
    },
  });
}

/**
 * @param {Lineup} lineup
 * @param {Player} player
 * @param {number} number
 * @param {{redraw: () => void, start: () => void}} setup
 */
function occupant(lineup, player, number, { redraw, start }) {
  if (player.kind === "phone") return html("span", { class: "by-phone" }, t("setup.joins"));
  if (player.kind === "person") {
    const next = lineup.players.findIndex(({ kind }, seat) => kind === "person" && seat >= number);
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (next < 0) start();
      else findByKey(document, `name-${next + 1}`)?.focus();
    };
    const field = nameField({
      value: player.name,
      placeholder: player.piece && pieceName(lineup.game.name, player.piece),
      "aria-label": t("setup.name", { number }),
      "data-key": `name-${number}`,
      enterkeyhint: next < 0 ? "go" : "next",
      "aria-invalid": nameProblem(player.name) ? "true" : undefined,
      onkeydown,
      oninput: (/** @type {Event} */ event) => {
        player.name = valueOf(event);
        redraw();
      },
    });
    return html("span", { class: "occupant" }, icon("pencil"), field);
  }
  const select = html(
    "select",
    {
      class: "field",
      "aria-label": t("setup.level", { number }),
      "data-key": `level-${number}`,
      onchange: (/** @type {Event} */ event) => {
        player.level = valueOf(event);
        redraw();
      },
    },
    levelsOnOffer().map((level) =>
      html("option", { value: level, selected: level === player.level }, levelName(level)),
    ),
  );
  return html("span", { class: "occupant" }, icon("bot"), select);
}

/**
 * @param {Lineup} lineup
 * @param {Player} player
 * @param {number} number
 * @param {() => void} redraw
 */
function pieceButton(lineup, player, number, redraw) {
  if (!player.piece) return html("span", { class: "piece empty" }, icon("phone"));
  const game = lineup.game.name;

  function choose() {
    const choices = lineup.game.pieces.map((piece) => {
      const onclick = () => {
        lineup.givePiece(player, piece);
        dialog.close();
        redraw();
      };
      const state = { "aria-pressed": piece === player.piece, "data-key": `pick-${piece}` };
      return html("button", { class: "tile", onclick, ...state }, pieceLabel(game, piece));
    });
    const dialog = openDialog({
      title: t("setup.pick"),
      body: html("div", { class: "tiles tiles-piece" }, html("div", {}, choices)),
    });
  }

  const label = t("setup.piece", { number, piece: pieceName(game, player.piece) });
  return html(
    "button",
    { class: "piece-button", "aria-label": label, "data-key": `piece-${number}`, onclick: choose },
    piecePicture(game, player.piece),
  );
}
