// Each player's place at the table: who they are, their capture cards and their pile.

import { fill, html, setAttributes } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { t } from "../../shell/ui/texts.js";
import { seatStatus } from "../../shell/ui/widgets.js";
import {
  captureCard,
  dossier,
  helpBadge,
  nameLabel,
  portrait,
  stamp,
  tint,
} from "./art/pictures.js";
import { helpSentence } from "./words.js";

/** @import { Scene, Setup, View } from "./types.js" */

const TALLEST_PILE = 5;

/** All that a home shows, in words. @param {Scene} scene @param {number} number @param {Setup} setup */
export function homeSummary(scene, number, { help }) {
  const { view, seats } = scene;
  const player = view.players[number];
  const status = seatStatus(seats[number]);
  const who = [
    seats[number].name,
    isYou(scene, number) && t("seat.you"),
    t(`spion.piece.${player.colour}`),
    status && t(`seat.${status}`),
  ];
  return [
    `${who.filter(Boolean).join(", ")}.`,
    player.retired
      ? t("spion.home.retired")
      : t("spion.home.capture-cards", { count: player.capture_cards }),
    t("spion.home.pile", { count: player.pile_size }),
    helpSentence(seats[number].name, help[number]),
  ]
    .join(" ")
    .trim();
}

/** On a device that several share, "you" would mean nobody. @param {Scene} scene @param {number} seat */
const isYou = ({ here }, seat) => here.length === 1 && here[0] === seat;

/**
 * How a player feels, by what everybody can see. Nobody knows whose agents a capture has taken, so
 * it startles all the others.
 * @param {View} view @param {number} seat
 * @returns {import("./art/moods.js").Mood | undefined}
 */
function moodOf({ marks, players, turn }, seat) {
  const hasCaught = marks.taken.length > 0;
  if (hasCaught && marks.seat === seat) return "glad";
  if (players[seat].out && turn !== seat) return "asleep";
  if (hasCaught) return "robbed";
  return turn === seat ? undefined : "waiting";
}

/** @param {Scene} scene @param {number} number @param {Setup} setup */
function contents(scene, number, setup) {
  const help = setup.help[number];
  const { colour, capture_cards, pile_size, retired } = scene.view.players[number];
  const seat = scene.seats[number];
  const status = seatStatus(seat);
  const hand = Array.from({ length: setup.capture_cards }, (_, index) =>
    index < capture_cards ? captureCard(colour) : html("span", { class: "spion-spent" }),
  );
  const pile = Array.from({ length: Math.min(pile_size, TALLEST_PILE) }, (_, index) => {
    const card = dossier();
    card.style.setProperty("--height", String(index));
    return card;
  });
  return [
    portrait(colour, moodOf(scene.view, number)),
    help && helpBadge(help),
    isYou(scene, number) &&
      html("span", { class: "spion-you", "aria-hidden": true }, t("seat.you")),
    status &&
      html(
        "span",
        { class: "spion-presence", "data-status": status },
        icon(status === "away" ? "away" : "bot"),
      ),
    html("span", { class: "spion-name", "aria-hidden": true }, nameLabel(seat.name)),
    html(
      "span",
      { class: "spion-holdings", "aria-hidden": true },
      html(
        "span",
        { class: "spion-hand", style: { "--cards": setup.capture_cards } },
        retired ? stamp(t("spion.stamp.out")) : hand,
      ),
      html("span", { class: "spion-pile" }, pile),
      html("span", { class: "spion-pile-size" }, pile_size),
    ),
  ];
}

export class Homes {
  /** @type {string[]} */
  #drawn = [];
  #setup;

  /** @param {Setup} setup @param {(seat: number) => void} onHome */
  constructor(setup, onHome) {
    this.#setup = setup;
    this.buttons = setup.colours.map((colour, seat) =>
      html("button", {
        class: "spion-home",
        "data-key": `home-${seat}`,
        style: tint(colour),
        onclick: () => onHome(seat),
      }),
    );
    this.element = html(
      "ul",
      { class: "spion-homes", "aria-label": t("spion.players") },
      this.buttons.map((button) => html("li", {}, button)),
    );
  }

  /** @param {Scene} scene @param {number | null} [turn] Whose home is lit. */
  draw(scene, turn = scene.view.turn) {
    const { view } = scene;
    this.buttons.forEach((button, seat) => {
      const player = view.players[seat];
      const summary = homeSummary(scene, seat, this.#setup);
      setAttributes(button, {
        "aria-current": turn === seat,
        "data-out": player.out && turn !== seat,
      });
      const shows = summary + moodOf(view, seat);
      if (shows !== this.#drawn[seat]) {
        fill(
          button,
          contents(scene, seat, this.#setup),
          html("span", { class: "visually-hidden" }, summary),
        );
      }
      this.#drawn[seat] = shows;
    });
  }

  /** @param {number} seat @param {"hand" | "pile"} name */
  part(seat, name) {
    return /** @type {Element} */ (this.buttons[seat].querySelector(`.spion-${name}`));
  }
}
