// The crowning, and how each score came about. It covers the stage until it is put aside.

import { html } from "../../shell/ui/dom.js";
import { isStill, play } from "../../shell/ui/motion.js";
import { t } from "../../shell/ui/texts.js";
import { DOG_COLOURS, picture } from "./art.js";
import { podium } from "./podium.js";
import { TOKENS, headline } from "./words.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("../../shell/types.js").Result} Result */

const CONFETTI = 44;

export class Ending {
  /** @type {HTMLElement | null} */
  #element = null;
  #covered;
  #close;

  /**
   * @param {HTMLElement} covered
   * @param {() => void} close
   */
  constructor(covered, close) {
    this.#covered = covered;
    this.#close = close;
  }

  /** @param {Scene | null} scene */
  show(scene) {
    this.#covered.inert = Boolean(scene?.result);
    this.#covered.parentElement?.toggleAttribute("data-ending", this.#covered.inert);
    if (!scene?.result) {
      this.#element?.remove();
      this.#element = null;
    } else if (!this.#element) {
      this.#element = this.#draw(scene, scene.result);
      this.#element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#close());
      this.#covered.after(this.#element);
      celebrate(this.#element);
    }
  }

  /**
   * @param {Scene} scene
   * @param {Result} result
   */
  #draw(scene, result) {
    const title = headline(result.winners, scene.seats);
    const aside = {
      class: "button",
      "data-key": "garden",
      "data-primary": true,
      onclick: this.#close,
    };
    return html(
      "section",
      { class: "td-ending", "aria-labelledby": "td-ending-title" },
      html(
        "div",
        { class: "td-crowning" },
        html("h2", { id: "td-ending-title", "data-long": title.length > 40 }, title),
        podium(
          ranking(result).map((seat) => scene.seats[seat].piece),
          result.winners.length,
        ),
      ),
      html(
        "div",
        { class: "td-tally" },
        html("p", {}, t(`topdog.end.${result.ending}`)),
        scoreTable(scene, result),
        html("button", aside, t("topdog.do.garden")),
      ),
    );
  }
}

/**
 * Winners first, then by score.
 * @param {Result} result
 */
function ranking({ scores, winners }) {
  /** @param {number} seat */
  const won = (seat) => Number(winners.includes(seat));
  return [...scores.keys()].sort(
    (one, other) => won(other) - won(one) || scores[other] - scores[one],
  );
}

/**
 * @param {Scene} scene
 * @param {Result} result
 */
function scoreTable({ seats, view }, result) {
  /** @type {(text: string) => Element} */
  const unseen = (text) => html("span", { class: "visually-hidden" }, text);
  const head = html(
    "tr",
    {},
    html("th", { scope: "col" }, unseen(t("topdog.end.dog"))),
    TOKENS.map((token) =>
      html("th", { scope: "col" }, picture(token), unseen(t(`topdog.token.${token}`))),
    ),
    html("th", { scope: "col" }, t("topdog.end.total")),
  );
  const rows = ranking(result).map((seat) => {
    const won = result.winners.includes(seat);
    const name = html(
      "span",
      { class: "td-scorer" },
      picture(seats[seat].piece),
      html("bdi", {}, seats[seat].name),
      won && [picture("crown", "td-scorer-crown"), unseen(t("topdog.end.winner"))],
    );
    return html(
      "tr",
      { "data-seat": seat, "data-won": won },
      html("th", { scope: "row" }, name),
      TOKENS.map((token) => html("td", {}, view.dogs[seat].tokens[token])),
      html("td", { class: "td-score" }, result.scores[seat]),
    );
  });
  return html(
    "table",
    {},
    html("caption", { class: "visually-hidden" }, t("topdog.end.table")),
    html("thead", {}, head),
    html("tbody", {}, rows),
  );
}

/** @param {HTMLElement} ending */
function celebrate(ending) {
  if (isStill()) return;
  for (const crown of ending.querySelectorAll(".td-crown")) {
    const drop = { translate: ["0 -130px", "0 0", "0 -12px", "0 0"], offset: [0, 0.6, 0.8, 1] };
    play(crown, drop, 1100);
  }
  for (const champion of ending.querySelectorAll(".td-champion")) {
    play(
      champion,
      { translate: ["0 0", "0 -14px", "0 0"] },
      { duration: 420, delay: 1100, iterations: 3 },
    );
  }
  const colours = Object.values(DOG_COLOURS);
  for (let index = 0; index < CONFETTI; index++) {
    const style = {
      left: `${(index * 100) / CONFETTI}%`,
      background: colours[index % colours.length],
    };
    const scrap = ending.appendChild(html("i", { class: "td-confetti", style }));
    const drift = (Math.random() - 0.5) * 24;
    const fall = { translate: ["0 0", `${drift}cqw 110cqh`], rotate: ["0deg", `${drift * 80}deg`] };
    const timing = {
      duration: 2200 + Math.random() * 1600,
      delay: Math.random() * 1400,
      easing: "ease-in",
    };
    play(scrap, fall, timing).then(() => scrap.remove());
  }
}
