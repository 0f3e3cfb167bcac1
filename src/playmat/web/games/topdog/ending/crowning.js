// The winners on the podium, with the reason why they won.

import { html } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { isStill, play } from "../../../shell/ui/motion.js";
import { t } from "../../../shell/ui/texts.js";
import { DOG_COLOURS } from "../art/pictures.js";
import { headline } from "../words/log.js";
import { podium } from "./podium.js";
import { ranking, reason, scoreTable } from "./tally.js";

const CONFETTI = 44;

/**
 * @param {import("../types.js").Scene} scene
 * @param {import("../../../shell/types.js").Result} result
 * @param {import("../types.js").Setup} setup
 * @param {() => void} close
 */
export function crowning(scene, result, setup, close) {
  const title = headline(result.winners, scene.seats);
  const aside = { class: "button", "data-key": "garden", "data-primary": true, onclick: close };
  const breeds = ranking(result).map((seat) => scene.seats[seat].piece);
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && close();
  return html(
    "section",
    { class: "td-ending", "aria-labelledby": "td-ending-title", onkeydown },
    html(
      "div",
      { class: "td-crowning" },
      html("h2", { id: "td-ending-title", "data-long": title.length > 40 }, title),
      podium(breeds, result.winners.length),
    ),
    html(
      "div",
      { class: "td-tally", "data-ending": result.ending },
      html("p", {}, reason(result, setup)),
      scoreTable(scene, result, setup),
      html("button", aside, icon("back"), t("topdog.do.garden")),
    ),
  );
}

/** @param {HTMLElement} ending */
export function celebrate(ending) {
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
