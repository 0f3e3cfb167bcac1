// The rules, with a picture for each.

import { html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { captureCard, closeUp, dossier, medal, openCard, sign, stamp } from "./pictures.js";

/** @param {string} topic @param {Element} picture @param {string[]} paragraphs */
function section(topic, picture, paragraphs) {
  return html(
    "section",
    {},
    html("div", { class: "spion-rule-picture" }, picture),
    html("h3", {}, t(`spion.rules.${topic}`)),
    paragraphs.map((name) => html("p", {}, t(`spion.rules.${topic}.${name}`))),
  );
}

/** @param {string} worth @param {import("./types.js").Face} face */
function example(worth, face) {
  return html(
    "li",
    {},
    openCard(face),
    html("b", { "data-gain": worth === "enemy" }, t(`spion.rules.worth.${worth}.points`)),
    t(`spion.rules.worth.${worth}`),
  );
}

export function rules() {
  return html(
    "div",
    { class: "spion-rules" },
    section("goal", dossier(), ["cards", "catch"]),
    html(
      "ul",
      { class: "spion-examples" },
      example("enemy", { kind: "agent", colour: "blue" }),
      example("own", { kind: "agent", colour: "red" }),
      example("trail", { kind: "trail", colour: "green" }),
    ),
    section("look", sign("looked", "red"), ["how", "others"]),
    section("capture", captureCard("red"), ["how", "move"]),
    section("retire", stamp(t("spion.stamp.out")), ["how"]),
    section("end", medal(), ["when", "score", "limit"]),
    section("keys", closeUp("a4", true), ["how"]),
    html("p", { class: "hint" }, t("spion.rules.credit")),
  );
}
