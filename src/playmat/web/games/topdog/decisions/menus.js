// The overlays that a player opens before rolling: kept cards, and the three trades of the park.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art.js";
import { card, heap } from "../things.js";
import { counted, one, TOKENS } from "../words.js";
import { button, linesOf, move, tiles, tokenTiles, victimTiles } from "./controls.js";
import { TRADE_VERBS } from "./turn.js";

/** @typedef {import("./controls.js").Desk} Desk */
/** @typedef {import("./controls.js").Overlay} Overlay */

/**
 * @param {Desk} desk
 * @param {string} menu
 * @returns {Overlay}
 */
export function menuOverlay(desk, menu) {
  const isTrade = TRADE_VERBS.includes(menu);
  const bodies = { cards: keptCards, trade: trades, swap: swaps, buy: payments, offer: partners };
  return {
    kind: "menu",
    picture: menuPicture(menu),
    title: t(`topdog.menu.${menu}`),
    text: isTrade ? t(`topdog.menu.${menu}.does`) : undefined,
    body: bodies[/** @type {keyof typeof bodies} */ (menu)](desk),
    back: () => desk.open(isTrade ? "trade" : null),
  };
}

/** @param {string} menu */
function menuPicture(menu) {
  const names = { trade: "park", swap: "warden", buy: "door", offer: "trade", cards: "cards" };
  return picture(names[/** @type {keyof typeof names} */ (menu)]);
}

/** @param {Desk} desk */
function keptCards(desk) {
  const { view, advice } = desk.scene;
  const doors = TOKENS.filter((token) => view.dogs[view.active].door_cards[token] > 0);
  const hands = [
    { kind: "choice", verb: "choice", options: () => tokenTiles(desk, "choice") },
    { kind: "steal", verb: "steal", options: () => victimTiles(desk) },
    { kind: "door", verb: "redeem", options: () => tokenTiles(desk, "redeem", doors) },
  ];
  return hands
    .filter(({ verb }) => advice.blocked[verb] !== "no-card")
    .map(({ kind, verb, options }) => {
      const name = t(`topdog.card.${kind}`);
      const reason = advice.blocked[verb];
      return html(
        "div",
        { class: "td-kept", role: "group", "aria-label": name },
        html("h3", {}, card(kind, doors[0]), name),
        reason ? html("p", {}, t(`topdog.blocked.${reason}`)) : options(),
      );
    });
}

/** @param {Desk} desk */
function trades(desk) {
  const first = TRADE_VERBS.find((verb) => linesOf(desk, verb).length > 0);
  return TRADE_VERBS.map((verb) => {
    const reason = desk.scene.advice.blocked[verb];
    const blocked = reason && t(`topdog.blocked.${reason}`);
    return button(
      desk,
      `menu-${verb}`,
      { kind: "td-row", first: verb === first, blocked },
      () => desk.open(verb),
      menuPicture(verb),
      html(
        "span",
        {},
        t(`topdog.menu.${verb}`),
        html("small", {}, blocked || t(`topdog.menu.${verb}.does`)),
      ),
    );
  });
}

/** @param {Desk} desk */
function swaps(desk) {
  const buttons = linesOf(desk, "swap").map((line, index) => {
    const [, paid, got] = line.split(" ");
    const label = t("topdog.swap.label", { paid: counted(paid, 2), got: one(got) });
    const arrow = picture("onward", "td-swap-arrow");
    const look = { kind: "td-swap", label, first: index === 0 };
    return move(desk, line, look, heap({ [paid]: 2 }), arrow, heap({ [got]: 1 }));
  });
  return html("div", { class: "td-swaps" }, buttons);
}

/** @param {Desk} desk */
function payments(desk) {
  const offered = TOKENS.filter((token) => desk.scene.legal.includes(`buy ${token}`));
  return tokenTiles(desk, "buy", offered);
}

/** @param {Desk} desk */
function partners(desk) {
  return tiles(
    linesOf(desk, "offer").map((line, index) => {
      const { name, piece } = desk.scene.seats[Number(line.split(" ")[1])];
      const look = { kind: "td-tile", first: index === 0 };
      return button(
        desk,
        line,
        look,
        () => desk.compose(line),
        picture(piece),
        html("bdi", {}, name),
      );
    }),
  );
}
