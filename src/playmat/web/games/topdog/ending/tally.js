// Each dog's tokens at the end: its rows after a race, and a sum where the most tokens won.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { unseen } from "../decisions/controls.js";
import { singleRow } from "../homes/slots.js";
import { TOKENS, lacking, numbersOf, tokenList } from "../words/tokens.js";

/** @import { Result } from "../../../shell/types.js" */
/** @import { Dog, Scene, Setup, Tokens } from "../types.js" */

/**
 * The seats, winners first and then by score.
 * @param {Result} result
 */
export function ranking({ scores, winners }) {
  /** @param {number} seat */
  const won = (seat) => Number(winners.includes(seat));
  return [...scores.keys()].sort(
    (one, other) => won(other) - won(one) || scores[other] - scores[one],
  );
}

/**
 * Why the winner won, which needs more words when another dog has as many tokens.
 * @param {Result} result
 * @param {Setup} setup
 */
export function reason({ ending, scores, winners }, setup) {
  const isMatched = scores.some(
    (score, seat) => seat !== winners[0] && score >= scores[winners[0]],
  );
  const kind = ending === "normal" && isMatched ? "normal-with-fewer" : ending;
  return t(`topdog.end.${kind}`, numbersOf(setup));
}

/**
 * @param {Scene} scene
 * @param {Result} result
 * @param {Setup} setup
 */
export function scoreTable({ seats, view }, result, setup) {
  const wasRace = result.ending === "normal";
  const head = html(
    "tr",
    {},
    html("th", { scope: "col" }, unseen(t("topdog.end.dog"))),
    TOKENS.map((token) =>
      html("th", { scope: "col" }, picture(token), unseen(t(`topdog.token.${token}`))),
    ),
    !wasRace && html("th", { scope: "col" }, t("topdog.end.total")),
  );
  const rows = ranking(result).map((seat) => {
    const dog = view.dogs[seat];
    const won = result.winners.includes(seat);
    const missing = lacking(dog, setup.goal);
    const name = html(
      "span",
      { class: "td-scorer" },
      picture(seats[seat].piece),
      html("span", {}, html("bdi", {}, seats[seat].name), wasRace && standing(dog, missing, won)),
      won && [picture("crown", "td-scorer-crown"), unseen(t("topdog.end.winner"))],
    );
    const cells = TOKENS.map((token) => {
      const count = dog.tokens[token];
      const slots = [singleRow(token, count, setup.goal), unseen(String(count))];
      return html("td", {}, wasRace ? slots : count);
    });
    return html(
      "tr",
      { "data-seat": seat, "data-won": won },
      html("th", { scope: "row" }, name),
      cells,
      !wasRace && html("td", { class: "td-score" }, result.scores[seat]),
    );
  });
  return html(
    "table",
    {},
    !wasRace && html("caption", { class: "visually-hidden" }, t("topdog.end.table")),
    html("thead", {}, head),
    html("tbody", {}, rows),
  );
}

/**
 * What stood between a dog and the win: some tokens, or the way to the podium.
 * @param {Dog} dog
 * @param {Tokens} missing
 * @param {boolean} won
 */
function standing(dog, missing, won) {
  if (dog.complete)
    return html("small", {}, t(won ? "topdog.home.complete" : "topdog.end.too-late"));
  return unseen(t("topdog.home.lacks", { tokens: tokenList(missing) }));
}
