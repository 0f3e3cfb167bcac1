// Things that pass over the stage for a moment: a tumbling die, a card turned over, a flying token.

import { fill, html } from "../../../shell/ui/dom.js";
import { isStill, pause, play } from "../../../shell/ui/motion.js";
import { picture } from "../art/pictures.js";
import { card, die } from "../art/things.js";

export class Effects {
  /** Over the board. */
  spotlight = html("div", { class: "td-spotlight", "aria-hidden": true });
  /** Over the whole stage. */
  air = html("div", { class: "td-air", "aria-hidden": true });
  #dogs;

  /** @param {HTMLElement[]} dogs The pieces on the board. */
  constructor(dogs) {
    this.#dogs = dogs;
  }

  /**
   * Rolls a die, which then moves into a corner and stays there while the dog walks.
   * @param {number} pips
   * @param {string} breed Who rolls.
   * @param {number} duration
   * @param {number} look How long it then lies in the middle.
   */
  async roll(pips, breed, duration, look) {
    const cube = html("div", {}, die(pips));
    const roll = html("div", { class: "td-roll" }, picture(breed), cube);
    fill(this.spotlight, roll);
    if (!isStill()) {
      const tumble = {
        translate: ["-70% -60%", "-20% 6%", "-6% -16%", "0 0"],
        rotate: ["-400deg", "-150deg", "-40deg", "0deg"],
      };
      const landing = play(cube, tumble, { duration, easing: "ease-out" });
      for (const turn of [2, 4, 1]) {
        fill(cube, die(((pips + turn) % 6) + 1));
        await pause(duration / 5);
      }
      fill(cube, die(pips));
      await landing;
    }
    await pause(look);
    roll.classList.add("td-aside");
    this.uncoverDog();
    const { x, y } = offset(roll, this.spotlight);
    play(roll, { translate: [`${x}px ${y}px`, "0 0"], scale: [2, 1] }, 350);
  }

  /** Moves the die to the upper corner once the dog that rolled it stands in the lower one. */
  uncoverDog() {
    const roll = this.spotlight.querySelector(".td-aside");
    const dog = this.#dogs.find((dog) => dog.classList.contains("td-active"));
    if (!(roll instanceof HTMLElement) || !dog) return;
    const { x, y } = this.spotlight.getBoundingClientRect();
    const { right, bottom } = dog.getBoundingClientRect();
    if (right > x + roll.offsetLeft && bottom > y + roll.offsetTop) roll.style.alignSelf = "start";
  }

  /**
   * Shows a dog large for a moment, beside what has happened to it.
   * @param {string} breed
   * @param {import("./moods.js").Mood} mood
   * @param {string} cause A picture's name.
   */
  async react(breed, mood, cause) {
    const look = { class: "td-reaction", "data-mood": mood, "data-cause": cause };
    const reaction = html("div", look, picture(breed), picture(cause));
    fill(this.spotlight, reaction);
    await play(reaction, { scale: [0.5, 1.1, 1] }, 250);
    await pause(750);
    reaction.remove();
  }

  /**
   * Takes a card from its deck and turns it over. It stays until the spotlight is cleared.
   * @param {"paw" | "door"} deck
   * @param {Element} pile
   * @param {Element} face
   * @param {string} name
   */
  async draw(deck, pile, face, name) {
    const drawn = html("div", { class: "td-drawn" }, card(`${deck}-back`));
    fill(this.spotlight, drawn);
    const from = offset(drawn, pile);
    await play(drawn, { translate: [`${from.x}px ${from.y}px`, "0 0"], scale: [0.2, 1] }, 180);
    await play(drawn, { transform: ["scaleX(1)", "scaleX(0)"] }, 70);
    fill(drawn, face, html("b", {}, name));
    await play(drawn, { transform: ["scaleX(0)", "scaleX(1)"] }, 100);
  }

  /**
   * Carries a picture from one element to another, in an arc.
   * @param {Element} thing
   * @param {Element} from
   * @param {Element} to
   */
  async fly(thing, from, to) {
    if (isStill()) return;
    const flyer = this.air.appendChild(html("div", { class: "td-flyer" }, thing));
    const [start, end] = [offset(flyer, from), offset(flyer, to)];
    const top = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - flyer.offsetHeight };
    const translate = [start, top, end].map(({ x, y }) => `${x}px ${y}px`);
    await play(flyer, { translate, scale: [0.7, 1.5, 0.5] }, 500);
    flyer.remove();
  }

  /** @param {Element} element */
  shake(element) {
    return play(element, { translate: ["0 0", "-12% 0", "12% 0", "-8% 0", "0 0"] });
  }

  clear() {
    fill(this.spotlight);
  }
}

/**
 * From the middle of one element to the middle of another.
 * @param {Element} from
 * @param {Element} to
 */
function offset(from, to) {
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  return {
    x: end.x + end.width / 2 - start.x - start.width / 2,
    y: end.y + end.height / 2 - start.y - start.height / 2,
  };
}
