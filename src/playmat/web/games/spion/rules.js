// The rules, with a picture for each.

import { entryOf } from "../../shell/catalogue.js";
import { html } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { t } from "../../shell/ui/texts.js";
import { captureCard, dossier, helpBadge, medal, openCard, sign, stamp } from "./art/pictures.js";
import { signed } from "./words.js";

/** @import { Face, Setup, Worth } from "./types.js" */

/** @param {string} topic @param {Element} picture @param {string[]} paragraphs @param {Record<string, string | number>} [numbers] */
function section(topic, picture, paragraphs, numbers) {
  return html(
    "section",
    {},
    html("div", { class: "spion-rule-picture" }, picture),
    html("h3", {}, t(`spion.rules.${topic}`)),
    paragraphs.map((name) => html("p", {}, t(`spion.rules.${topic}.${name}`, numbers))),
  );
}

/** @param {Worth} worth @param {Face} face @param {Setup} setup */
function example(worth, face, { points }) {
  return html(
    "li",
    {},
    openCard(face),
    html("b", { "data-gain": points[worth] > 0 }, signed(points[worth])),
    t(`spion.rules.worth.${worth}`),
  );
}

/** @param {Setup} setup */
function numbersOf({ spaces, colours_in_play, agents, trails, capture_cards }) {
  return {
    cards: spaces.length,
    colours: colours_in_play.length,
    agents: t("spion.rules.count.agents", { count: agents }),
    trails: t("spion.rules.count.trails", { count: trails }),
    captures: t("spion.rules.count.captures", { count: capture_cards }),
  };
}

/** @param {Setup | null} setup Before play begins, the edition isn't known. */
export function rules(setup) {
  const scoring = setup ?? entryOf("spion").editions[0].setup;
  return html(
    "div",
    { class: "spion-rules" },
    section(
      "goal",
      dossier(),
      [setup ? "numbers" : "cards", "catch"],
      setup ? numbersOf(setup) : {},
    ),
    html(
      "ul",
      { class: "spion-examples" },
      example("enemy", { kind: "agent", colour: "blue" }, scoring),
      example("own", { kind: "agent", colour: "red" }, scoring),
      example("trail", { kind: "trail", colour: "green" }, scoring),
    ),
    section("look", sign("looked", "red"), ["how", "others"]),
    section("capture", captureCard("red"), ["how", "move"]),
    section("retire", stamp(t("spion.stamp.out")), ["how"]),
    section("end", medal(), ["when", "score", "last-round", "limit"], {
      rounds: scoring.max_rounds,
    }),
    section("help", helpBadge({ notes: true }), ["how", "notes"]),
    section("keys", icon("next"), ["how"]),
    section("tactics", icon("bulb"), ["seen", "new", "save", "hurry"]),
    html("p", { class: "hint" }, t("spion.rules.credit")),
  );
}
