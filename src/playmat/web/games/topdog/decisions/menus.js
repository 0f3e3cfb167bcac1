// The overlays that a player opens before rolling: kept cards, and the three trades of the park.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { card, flow, heap } from "../art/things.js";
import { TOKENS, counted, numbersOf, one } from "../words/tokens.js";
import { button, linesOf, move, tiles, tokenTiles, victimTiles, whyNot } from "./controls.js";
import { TRADE_VERBS } from "./turn.js";

/** @import { Context, Overlay } from "./controls.js" */

/**
 * @param {Context} context
 * @param {string} menu
 * @returns {Overlay}
 */
export function menuOverlay(context, menu) {
  const isTrade = TRADE_VERBS.includes(menu);
  const bodies = { cards: keptCards, trade: trades, swap: swaps, buy: payments, offer: partners };
  return {
    kind: "menu",
    picture: menuPicture(menu),
    title: t(`topdog.menu.${menu}`),
    text: isTrade ? t(`topdog.menu.${menu}.does`, numbersOf(context.table.setup)) : undefined,
    body: bodies[/** @type {keyof typeof bodies} */ (menu)](context),
    speech: [t(`topdog.say.menu.${menu}`)],
    back: () => context.open(isTrade ? "trade" : null),
  };
}

/** @param {string} menu */
function menuPicture(menu) {
  const names = { trade: "park", swap: "warden", buy: "door", offer: "trade", cards: "cards" };
  return picture(names[/** @type {keyof typeof names} */ (menu)]);
}

/** @param {Context} context */
function keptCards(context) {
  const { view, guidance } = context.scene;
  const doors = TOKENS.filter((token) => view.dogs[view.active].door_cards[token] > 0);
  const hands = [
    { kind: "choice", verb: "choice", options: () => tokenTiles(context, "choice") },
    { kind: "steal", verb: "steal", options: () => victimTiles(context) },
    { kind: "door", verb: "redeem", options: () => tokenTiles(context, "redeem", doors) },
  ];
  return hands
    .filter(({ verb }) => guidance.blocked[verb] !== "no-card")
    .map(({ kind, verb, options }) => {
      const name = t(`topdog.card.${kind}`);
      const reason = whyNot(context.scene, verb);
      return html(
        "div",
        { class: "td-kept", role: "group", "aria-label": name },
        html("h3", {}, card(kind, doors[0]), name),
        reason ? html("p", {}, reason) : options(),
      );
    });
}

/** @param {Context} context */
function trades(context) {
  const first = TRADE_VERBS.find((verb) => linesOf(context, verb).length > 0);
  return TRADE_VERBS.map((verb) => {
    const blocked = whyNot(context.scene, verb);
    return button(
      context,
      `menu-${verb}`,
      { kind: "td-row", first: verb === first, blocked },
      () => context.open(verb),
      tradePicture(context, verb),
      html(
        "span",
        {},
        t(`topdog.menu.${verb}`),
        html("small", {}, blocked || t(`topdog.menu.${verb}.does`, numbersOf(context.table.setup))),
      ),
    );
  });
}

/**
 * Shows with whom the dog would trade. What it gives and gets is the next choice.
 * @param {Context} context
 * @param {string} verb
 */
function tradePicture(context, verb) {
  const { seats, view } = context.scene;
  const [offer] = linesOf(context, "offer");
  const other = offer ? Number(offer.split(" ")[1]) : (view.active + 1) % seats.length;
  const partner = verb === "offer" ? picture(seats[other].piece) : menuPicture(verb);
  const pair = [picture(seats[view.active].piece), picture("trade"), partner];
  return html("span", { class: "td-flow" }, pair);
}

/** @param {Context} context */
function swaps(context) {
  const price = context.table.setup.swap_price;
  const buttons = linesOf(context, "swap").map((line, index) => {
    const [, paid, got] = line.split(" ");
    const label = t("topdog.swap.label", { paid: counted(paid, price), got: one(got) });
    const options = { kind: "td-swap", label, first: index === 0 };
    return move(context, line, options, flow(heap({ [paid]: price }), picture(got)));
  });
  return html("div", { class: "td-swaps" }, buttons);
}

/** @param {Context} context */
function payments(context) {
  const buttons = linesOf(context, "buy").map((line, index) => {
    const [, paid] = line.split(" ");
    const label = t("topdog.buy.label", { paid: one(paid) });
    const options = { kind: "td-swap", label, first: index === 0 };
    return move(context, line, options, flow(picture(paid), picture("door")));
  });
  return html("div", { class: "td-swaps" }, buttons);
}

/** @param {Context} context */
function partners(context) {
  return tiles(
    linesOf(context, "offer").map((line, index) => {
      const { name, piece } = context.scene.seats[Number(line.split(" ")[1])];
      const options = { kind: "td-tile", first: index === 0 };
      return button(
        context,
        line,
        options,
        () => context.compose(line),
        picture(piece),
        html("bdi", {}, name),
      );
    }),
  );
}
