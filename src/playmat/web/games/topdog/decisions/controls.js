// What every decision is built from: buttons that play legal lines, and the overlay over the board.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { TOKENS, counted, lacking } from "../words/tokens.js";

/** @typedef {import("../../../shell/ui/dom.js").Child} Child */
/** @typedef {import("../types.js").Token} Token */

/**
 * What a decision is drawn from, and how it acts.
 * @typedef {object} Context
 * @property {import("../types.js").Scene} scene
 * @property {import("../types.js").Table} table
 * @property {(line: string) => void} play Asks first if the line is risky.
 * @property {(menu: string | null) => void} open Shows a menu on the overlay, or none.
 * @property {() => void} redraw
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
 */

/**
 * @typedef {object} ButtonOptions
 * @property {string} [kind] Classes.
 * @property {boolean} [primary] It looks like the obvious one, and takes the focus.
 * @property {boolean} [first] It takes the focus, where no option is the obvious one.
 * @property {string} [label] For screen readers, if the content doesn't say it all.
 * @property {string | false} [blocked] The sentence on why it can't be used.
 */

/**
 * @param {Context} context
 * @param {string} key
 * @param {ButtonOptions} options
 * @param {() => void} act
 * @param {Child[]} content
 */
export function button({ table }, key, options, act, ...content) {
  const { kind = "", primary, first, label, blocked } = options;
  return html(
    "button",
    {
      class: `button ${kind} ${primary ? "primary" : ""}`,
      "data-key": key,
      "data-primary": primary || first,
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
  const verb = line.split(" ")[0];
  // Where the verb has no reason, other tokens are on offer, and this one has run out.
  const reason = context.scene.advice.blocked[verb] ?? "run-out";
  const blocked = !context.scene.legal.includes(line) && t(`topdog.blocked.${reason}`);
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
 * A tile for each token, which shows how many the dog has. The one it lacks most stands out.
 * @param {Context} context
 * @param {string} verb
 * @param {readonly Token[]} [tokens]
 */
export function tokenTiles(context, verb, tokens = TOKENS) {
  const { view, legal } = context.scene;
  const dog = view.dogs[view.active];
  const missing = lacking(dog, view.goal);
  const offered = tokens.filter((token) => legal.includes(`${verb} ${token}`));
  const [best] = offered.sort((one, other) => missing[other] - missing[one]);
  const isPayment = verb === "buy";
  return tiles(
    tokens.map((token) =>
      move(
        context,
        `${verb} ${token}`,
        { kind: "td-tile", primary: token === (isPayment ? offered.at(-1) : best) },
        picture(token),
        html("span", {}, t(`topdog.token.${token}`)),
        html("small", {}, t("topdog.have", { have: dog.tokens[token], goal: view.goal })),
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
        html("small", {}, counted("bone", view.dogs[seat].tokens.bone)),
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
