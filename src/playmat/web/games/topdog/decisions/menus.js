// The overlays that a player opens before rolling: kept cards, and the three trades of the park.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { card, heap } from "../art/things.js";
import { counted, one, TOKENS } from "../words/tokens.js";
import { numbersOf } from "../words/numbers.js";
import { button, linesOf, move, tiles, tokenTiles, victimTiles, whyNot } from "./controls.js";
import { TRADE_VERBS } from "./turn.js";

/** @typedef {import("./controls.js").Context} Context */
/** @typedef {import("./controls.js").Overlay} Overlay */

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
  const { view, advice } = context.scene;
  const doors = TOKENS.filter((token) => view.dogs[view.active].door_cards[token] > 0);
  const hands = [
    { kind: "choice", verb: "choice", options: () => tokenTiles(context, "choice") },
    { kind: "steal", verb: "steal", options: () => victimTiles(context) },
    { kind: "door", verb: "redeem", options: () => tokenTiles(context, "redeem", doors) },
  ];
  return hands
    .filter(({ verb }) => advice.blocked[verb] !== "no-card")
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
      menuPicture(verb),
      html(
        "span",
        {},
        t(`topdog.menu.${verb}`),
        html("small", {}, blocked || t(`topdog.menu.${verb}.does`, numbersOf(context.table.setup))),
      ),
    );
  });
}

/** @param {Context} context */
function swaps(context) {
  const price = context.table.setup.swap_price;
  const buttons = linesOf(context, "swap").map((line, index) => {
    const [, paid, got] = line.split(" ");
    const label = t("topdog.swap.label", { paid: counted(paid, price), got: one(got) });
    const arrow = picture("onward", "td-swap-arrow");
    const options = { kind: "td-swap", label, first: index === 0 };
    return move(context, line, options, heap({ [paid]: price }), arrow, heap({ [got]: 1 }));
  });
  return html("div", { class: "td-swaps" }, buttons);
}

/** @param {Context} context */
function payments(context) {
  const offered = TOKENS.filter((token) => context.scene.legal.includes(`buy ${token}`));
  return tokenTiles(context, "buy", offered);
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
