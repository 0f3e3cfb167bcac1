// The rules page, with the pictures that the board and the cards show.

import { html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { picture } from "./art/pictures.js";
import { spacePicture } from "./board/garden.js";
import { card, entry } from "./art/things.js";
import { TOKENS, numbersOf } from "./words/tokens.js";

const SPACES = ["paw", "bone", "pup-cup", "steal-bone", "bad-dog", "park-sign", "arrow", "plain"];
const CARDS = [...TOKENS, "choice", "question", "steal", "park", "clinic", "spa", "doghouse"];
const BUILDINGS = ["park", "clinic", "spa", "doghouse"];
const TRADES = { swap: "warden", buy: "door", offer: "trade" };

/**
 * Spaces and cards that this edition doesn't have are left out.
 * @param {import("./types.js").Setup | null} setup
 */
export function rules(setup) {
  const numbers = numbersOf(setup);
  /** @type {(key: string) => Element} */
  const heading = (key) => html("h3", {}, t(`topdog.rules.${key}`));
  /** @type {(key: string) => Element} */
  const paragraph = (key) => html("p", {}, t(`topdog.rules.${key}`, numbers));
  /** @type {(image: Element, key: string) => Element} */
  const explained = (image, key) =>
    entry(image, t(`topdog.${key}`), t(`topdog.${key}.does`, numbers));
  /** @type {(entries: Element[]) => Element} */
  const list = (entries) => html("ul", { class: "td-entries" }, entries);

  const spaces = SPACES.filter((kind) => !setup || setup.path.includes(kind));
  const cards = CARDS.filter((kind) => !setup || setup.paw[kind] > 0);
  const goal = [...TOKENS, "onward", "podium"].map((name) => picture(name));
  return html(
    "div",
    { class: "td-rules" },
    heading("goal"),
    html("div", { class: "td-rules-goal" }, goal),
    paragraph("goal.text"),
    setup && paragraph("goal.count"),
    heading("turn"),
    ["turn.begin", "turn.roll", "turn.card", "turn.explain"].map(paragraph),
    list([explained(picture("warden"), "warden")]),
    heading("spaces"),
    list(spaces.map((kind) => explained(spacePicture(kind), `space.${kind}`))),
    heading("cards"),
    list([...cards, "door"].map((kind) => explained(card(kind), `card.${kind}`))),
    setup?.spoken && paragraph("spoken"),
    setup?.practice && paragraph("practice"),
    heading("buildings"),
    paragraph("buildings.text"),
    list(BUILDINGS.map((name) => explained(picture(name), `building.${name}`))),
    heading("park"),
    paragraph("park.text"),
    list(Object.entries(TRADES).map(([verb, image]) => explained(picture(image), `menu.${verb}`))),
    paragraph("park.offers"),
    heading("end"),
    ["end.podium", "end.most", "end.time"].map(paragraph),
    heading("tactics"),
    ["tactics.lacking", "tactics.steal", "tactics.park"].map(paragraph),
    html("p", { class: "hint" }, t("topdog.rules.credit")),
  );
}
