// The overlays for putting an offer together, and for answering one.

import { html } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { flow, heap } from "../art/things.js";
import { describe } from "../words/log.js";
import { TOKENS, one, tokenList, tokenObjects, total } from "../words/tokens.js";
import { button, highlightedIn, move, whyNot } from "./controls.js";

/** @import { Offer, Scene, Table, Tokens } from "../types.js" */
/** @import { Context, Overlay } from "./controls.js" */

const MOST_IN_A_PILE = 3;

/**
 * @param {Context} before The context before the draft's lines.
 * @param {Draft} draft
 * @param {Offer} offer
 * @returns {Overlay}
 */
export function composeOverlay(before, draft, offer) {
  const context = { ...before, highlighted: highlightedIn(draft.scene) };
  const partner = context.scene.seats[offer.to];
  const options = { first: true, blocked: whyNot(draft.scene, "propose") };
  // Another program may have stored the offer's first lines, and what is stored stays.
  const isStored = context.scene.view.offer !== null;
  const isEmpty = total(offer.give) + total(offer.ask) === 0;
  const steps = isEmpty ? ["side-give", "side-ask"] : ["propose"];
  return {
    kind: "offer",
    picture: picture(partner.piece),
    title: t("topdog.offer.title", { name: partner.name }),
    body: html(
      "div",
      { class: "td-sides" },
      steppers(context, draft, offer, "give"),
      steppers(context, draft, offer, "ask"),
    ),
    foot: button(
      context,
      "propose",
      options,
      () => draft.propose(),
      picture("yes"),
      t("topdog.do.propose"),
    ),
    speech: isEmpty ? [] : [offerInWords(offer)],
    named: context.highlighted.length ? undefined : steps,
    back: isStored ? undefined : () => context.open("offer"),
  };
}

/** @param {Offer} offer */
export function offerInWords({ give, ask }) {
  return t("topdog.offer.now", { give: tokenObjects(give), ask: tokenObjects(ask) });
}

/**
 * @param {Context} context
 * @param {Draft} draft
 * @param {Offer} offer
 * @param {"give" | "ask"} side
 */
function steppers(context, draft, offer, side) {
  const rows = TOKENS.map((token) => {
    const line = `${side} ${token}`;
    const count = offer[side][token];
    const more = {
      kind: "td-step",
      label: t(`topdog.offer.${side}.more`, { token: one(token) }),
      blocked: whyNot(draft.scene, line),
    };
    const fewer = {
      kind: "td-step",
      label: t(`topdog.offer.${side}.fewer`, { token: one(token) }),
      blocked: !draft.lines.includes(line) && t("topdog.blocked.no-fewer"),
    };
    const pile = Array.from({ length: Math.min(count || 1, MOST_IN_A_PILE) }, () => picture(token));
    return html(
      "div",
      { class: "td-stepper", "data-count": count },
      button(context, `un-${line}`, fewer, () => draft.remove(line), picture("minus")),
      html("span", {}, pile, html("b", {}, count)),
      button(context, line, more, () => draft.add(line), icon("plus")),
    );
  });
  const title = t(`topdog.offer.${side}`);
  const dogs = [offer.from, offer.to].map((seat) => picture(context.scene.seats[seat].piece));
  const way = flow(...(side === "give" ? dogs : dogs.reverse()));
  return html(
    "div",
    { role: "group", "aria-label": title, "data-item": `side-${side}` },
    way,
    html("h3", {}, title),
    rows,
  );
}

/**
 * Everybody sees the offer. Only the dog that was asked gets the buttons.
 * @param {Context} context
 * @param {Offer} offer
 * @returns {Overlay}
 */
export function replyOverlay(context, offer) {
  const { seats, legal } = context.scene;
  /** @type {(giver: number, tokens: Tokens, taker: number) => Element} */
  const terms = (giver, tokens, taker) =>
    html(
      "div",
      { class: "td-terms", "data-empty": !total(tokens) },
      flow(picture(seats[giver].piece), heap(tokens), picture(seats[taker].piece)),
      html("h3", {}, t("topdog.offer.gives", { name: seats[giver].name })),
      " ",
      html("p", {}, tokenList(tokens)),
    );
  return {
    kind: "offer",
    picture: picture("trade"),
    title: t("topdog.offer.from", { name: seats[offer.from].name }),
    body: [terms(offer.from, offer.give, offer.to), terms(offer.to, offer.ask, offer.from)],
    speech: [describe({ type: "propose", seat: offer.from, ...offer }, seats) ?? ""],
    named: ["accept", "decline"],
    foot: legal.length > 0 && [
      move(context, "decline", { first: true }, picture("no-thanks"), t("topdog.do.decline")),
      move(context, "accept", {}, picture("yes"), t("topdog.do.accept")),
    ],
  };
}

/** An offer while it is put together. The server previews every change, and so says what may follow. */
export class Draft {
  /** @type {string[]} */
  lines = [];
  #table;
  #base;
  #changed;

  /**
   * @param {Table} table
   * @param {Scene} scene
   * @param {() => void} changed
   */
  constructor(table, scene, changed) {
    this.#table = table;
    this.#base = scene;
    this.#changed = changed;
    /** The scene after `lines`. */
    this.scene = scene;
  }

  /** @param {string[]} lines */
  add(...lines) {
    this.#preview([...this.lines, ...lines]);
  }

  /** @param {string} line */
  remove(line) {
    const index = this.lines.lastIndexOf(line);
    this.#preview(this.lines.filter((_, other) => other !== index));
  }

  propose() {
    this.#table.send([...this.lines, "propose"]);
  }

  /** @param {string[]} lines */
  async #preview(lines) {
    const scene = lines.length ? await this.#table.preview(lines) : this.#base;
    if (!scene) return;
    this.lines = lines;
    this.scene = scene;
    this.#changed();
  }
}
