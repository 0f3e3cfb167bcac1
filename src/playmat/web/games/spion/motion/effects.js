// Movements on the stage. The board is drawn as it ends up, and these play the way there.

import { html } from "../../../shell/ui/dom.js";
import { isStill, pause, play } from "../../../shell/ui/motion.js";
import { dossier, emblem, stamp } from "../art/pictures.js";

/** @import { Board } from "../board/board.js" */

/** The way from the middle of one box to the middle of another. @param {DOMRect} from @param {DOMRect} to */
function between(from, to) {
  return {
    x: to.x + to.width / 2 - (from.x + from.width / 2),
    y: to.y + to.height / 2 - (from.y + from.height / 2),
  };
}

/**
 * Brings an element in from where another lies.
 * @param {Element | null | undefined} element @param {Element} origin
 * @param {number | KeyframeAnimationOptions} [timing]
 */
export async function arrive(element, origin, timing = 550) {
  if (!element || isStill()) return;
  const { x, y } = between(element.getBoundingClientRect(), origin.getBoundingClientRect());
  const frames = [
    { translate: `${x}px ${y}px`, zIndex: 5 },
    { scale: 1.35 },
    { translate: "0 0", zIndex: 5 },
  ];
  await play(element, frames, timing);
}

/** A card flies from its space to a pile. @param {Board} board @param {string} space @param {Element} pile */
export async function flyHome(board, space, pile) {
  if (isStill()) return;
  const card = dossier();
  board.space(space).append(card);
  const { x, y } = between(card.getBoundingClientRect(), pile.getBoundingClientRect());
  const frames = [
    { translate: "0 0", zIndex: 5 },
    { translate: "0 -30%", scale: 1.4, rotate: "-8deg", offset: 0.3 },
    { translate: `${x}px ${y}px`, scale: 0.6, rotate: "12deg", zIndex: 5 },
  ];
  await play(card, frames, 600);
  card.remove();
}

/** A dossier's cover swings up. @param {Element | null} face */
export async function swingOpen(face, { delay = 0, duration = 380 } = {}) {
  if (!face) return;
  const frames = { scale: ["0.85 0.1", "1.08 1.12", "1 1"], opacity: [0, 1, 1] };
  await play(face, frames, { duration, delay, fill: "backwards" });
}

/** The magnifying glass comes down on a card. @param {Board} board @param {string} space */
export async function inspect(board, space) {
  const card = board.card(space);
  const glass = board.space(space).querySelector(".spion-sign");
  if (!card || !glass) return;
  await Promise.all([
    play(glass, { scale: [3.2, 1], opacity: [0, 1] }, { duration: 450, easing: "ease-out" }),
    play(card, { rotate: ["0deg", "-10deg", "8deg", "0deg"], scale: [1, 1.3, 1.3, 1] }, 500),
  ]);
}

/** @param {Element} element */
export function thump(element, duration = 280) {
  return play(
    element,
    { scale: [2.6, 0.94, 1], opacity: [0, 1, 1], offset: [0, 0.7, 1] },
    duration,
  );
}

/** These cards wriggle, to show that they can be tapped. @param {Board} board @param {string[]} spaces */
export function beckon(board, spaces) {
  for (const space of spaces) {
    const card = board.card(space);
    const delay = board.plan.position(space).column * 60;
    if (card) play(card, { rotate: ["0deg", "-9deg", "9deg", "0deg"] }, { duration: 500, delay });
  }
}

/** Holds a picture up over the board, long enough for a sofa. @param {Board} board @param {Element} poster */
export async function holdUp(board, poster) {
  board.element.append(poster);
  await play(poster, { opacity: [0, 1] }, 250);
  await pause(2200);
  poster.remove();
}

/** Stamps a word across the board for a moment. @param {Board} board @param {string} text @param {Element} picture */
export async function stampBoard(board, text, picture) {
  const slip = html("div", { class: "spion-slip" }, picture, stamp(text));
  board.element.append(slip);
  await thump(slip);
  await pause(550);
  slip.remove();
}

/** The cards are dealt from the middle outwards. @param {Board} board */
export async function deal(board) {
  const { plan } = board;
  const flights = plan.spaces.map((space) => {
    const { column, row } = plan.position(space);
    const [x, y] = [column - (plan.columns - 1) / 2, row - (plan.rows - 1) / 2];
    const card = board.card(space);
    // A card is 76% of its space wide, and half of it high.
    const translate = [`${(-x * 100) / 0.76}% ${(-y - 0.2) * 200}%`, "0 0"];
    const delay = ((Math.atan2(y, x) + Math.PI) / (2 * Math.PI)) * 700;
    return card && play(card, { translate }, { duration: 400, delay, fill: "backwards" });
  });
  await Promise.all(flights);
}

/** The winners' emblems rain on the stage. @param {HTMLElement} stage @param {string[]} colours */
export async function confetti(stage, colours) {
  if (isStill()) return;
  const pieces = Array.from({ length: 36 }, (_, index) => emblem(colours[index % colours.length]));
  const shower = html("div", { class: "spion-confetti" }, pieces);
  stage.append(shower);
  const falls = pieces.map((piece) => {
    const left = Math.random() * 100;
    const frames = {
      translate: [`${left}cqw -100%`, `${left + Math.random() * 20 - 10}cqw 100cqh`],
      rotate: ["0deg", `${Math.random() * 720 - 360}deg`],
    };
    const duration = 1800 + Math.random() * 1200;
    return play(piece, frames, { duration, delay: Math.random() * 1200, easing: "ease-in" });
  });
  await Promise.all(falls);
  shower.remove();
}
