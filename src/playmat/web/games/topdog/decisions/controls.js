// What every decision is built from: buttons that play legal lines, and the overlay over the board.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { heap } from "../art/things.js";
import { singleRow } from "../homes/slots.js";
import { TOKENS, counted } from "../words/tokens.js";

/** @import { Child } from "../../../shell/ui/dom.js" */
/** @import { Scene, Seat, Table, Token } from "../types.js" */

/**
 * What a decision is drawn from, and how it acts.
 * @typedef {object} Context
 * @property {Scene} scene
 * @property {Table} table
 * @property {string[]} highlighted The keys of the buttons that lead to the advised move.
 * @property {(line: string) => void} play Asks first if the line is risky.
 * @property {(menu: string | null) => void} open Shows a menu on the overlay, or none.
 * @property {(...lines: string[]) => void} compose Begins an offer with its first lines.
 */

/**
 * @typedef {object} Overlay
 * @property {string} kind
 * @property {string} title
 * @property {Element} [picture]
 * @property {string} [text]
 * @property {Child} body
 * @property {Child} [foot]
 * @property {() => void} [back] Also on Escape.
 * @property {(string | import("../../../shell/types.js").SpeechPart)[]} [speech] What the voice
 *   says in place of the Warden's sentence.
 * @property {string[]} [named] The keys of all that the voice then names to a player who can't
 *   read, if not the obvious button or each usable one.
 */

/**
 * @typedef {object} ButtonOptions
 * @property {string} [kind] Classes.
 * @property {boolean} [primary] It looks like the obvious one, and takes the focus. The server
 *   says which move is, so this is only for buttons that aren't guidance.
 * @property {boolean} [first] It takes the focus, where no option is the obvious one.
 * @property {string} [label] For screen readers, if the content doesn't say it all.
 * @property {string | false} [blocked] The sentence on why it can't be used.
 */

/** The buttons that lead through the menus to a turn's line. @type {Record<string, string[]>} */
const MENUS = {
  choice: ["cards"],
  steal: ["cards"],
  redeem: ["cards"],
  swap: ["trade", "menu-swap"],
  buy: ["trade", "menu-buy"],
  offer: ["trade", "menu-offer"],
};

/**
 * Lists the keys of the buttons by which these lines are played.
 * @param {string[]} lines
 */
export function controlsOf(lines) {
  return lines.flatMap((line) => [line, ...(MENUS[line.split(" ")[0]] ?? [])]);
}

/**
 * Lists the keys to highlight. In a menu that doesn't lead to the advised move, there are none.
 * @param {Scene} scene
 * @param {string | null} [menu]
 */
export function highlightedIn({ guidance }, menu = null) {
  const keys = controlsOf(guidance.highlight?.lines.slice(0, 1) ?? []);
  return !menu || keys.includes(menu) || keys.includes(`menu-${menu}`) ? keys : [];
}

/** @param {Seat} seat */
export function isBot({ bot, standIn }) {
  return Boolean(bot) || standIn;
}

/**
 * Says whether the dog is to pick a token, and has enough of every kind on offer.
 * @param {Scene} scene
 */
export function picksAmongSpares({ view, legal }) {
  const offered = TOKENS.filter((token) => legal.includes(`take ${token}`));
  const { tokens } = view.dogs[view.active];
  return offered.length > 0 && offered.every((token) => tokens[token] >= view.goal);
}

/** @param {string} text What a picture says, for screen readers. */
export function unseen(text) {
  return html("span", { class: "visually-hidden" }, text);
}

/**
 * Words the server's reason why a line can't be played, if it has one.
 * @param {Scene} scene
 * @param {string} line It may be no more than the first word.
 */
export function whyNot({ guidance }, line) {
  const reason = guidance.blocked[line.split(" ")[0]] ?? guidance.blocked[line];
  return reason !== undefined && t(`topdog.blocked.${reason}`);
}

/**
 * @param {Context} context
 * @param {string} key
 * @param {ButtonOptions} options
 * @param {() => void} act
 * @param {Child[]} content
 */
export function button({ table, highlighted }, key, options, act, ...content) {
  const { kind = "", primary = highlighted.includes(key), first, label, blocked } = options;
  return html(
    "button",
    {
      class: `button ${kind} ${primary ? "primary" : ""}`,
      "data-key": key,
      "data-primary": primary || (first && !highlighted.length),
      "aria-label": label,
      "aria-disabled": blocked ? true : null,
      "aria-description": blocked || null,
      onclick: () => (blocked ? table.explain(blocked) : act()),
    },
    ...content,
  );
}

/**
 * A button for a line. One that isn't legal gives the server's reason.
 * @param {Context} context
 * @param {string} line
 * @param {ButtonOptions} options
 * @param {Child[]} content
 */
export function move(context, line, options, ...content) {
  const blocked = whyNot(context.scene, line);
  return button(context, line, { ...options, blocked }, () => context.play(line), ...content);
}

/**
 * The legal lines that begin with a word.
 * @param {Context} context
 * @param {string} verb
 */
export function linesOf({ scene }, verb) {
  return scene.legal.filter((line) => line.startsWith(`${verb} `));
}

/**
 * A tile for each token, which shows how many the dog has.
 * @param {Context} context
 * @param {string} verb
 * @param {readonly Token[]} [tokens]
 */
export function tokenTiles(context, verb, tokens = TOKENS) {
  const { view, legal } = context.scene;
  const dog = view.dogs[view.active];
  const first = tokens.find((token) => legal.includes(`${verb} ${token}`));
  return tiles(
    tokens.map((token) =>
      move(
        context,
        `${verb} ${token}`,
        { kind: "td-tile", first: token === first },
        picture(token),
        html("span", {}, t(`topdog.token.${token}`)),
        singleRow(token, dog.tokens[token], view.goal),
        unseen(t("topdog.have", { have: dog.tokens[token], goal: view.goal })),
      ),
    ),
  );
}

/**
 * A tile for each dog that can be robbed.
 * @param {Context} context
 */
export function victimTiles(context) {
  const { seats, view } = context.scene;
  return tiles(
    linesOf(context, "steal").map((line, index) => {
      const seat = Number(line.split(" ")[1]);
      return move(
        context,
        line,
        { kind: "td-tile", first: index === 0 },
        picture(seats[seat].piece),
        html("bdi", {}, seats[seat].name),
        heap({ bone: view.dogs[seat].tokens.bone }),
        unseen(counted("bone", view.dogs[seat].tokens.bone)),
      );
    }),
  );
}

/** @param {Element[]} buttons */
export function tiles(buttons) {
  return (
    buttons.length > 0 && html("div", { class: "td-tiles", "data-count": buttons.length }, buttons)
  );
}
