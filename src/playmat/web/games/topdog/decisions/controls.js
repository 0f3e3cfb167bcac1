// What every decision is built from: buttons that play legal lines, and the overlay over the board.

import { html } from "../../../shell/ui/dom.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art.js";
import { lacking } from "../homes.js";
import { TOKENS, counted } from "../words.js";

/** @typedef {import("../../../shell/ui/dom.js").Child} Child */
/** @typedef {import("../types.js").Token} Token */

/**
 * What a decision is drawn from, and how it acts.
 * @typedef {object} Desk
 * @property {import("../types.js").Scene} scene
 * @property {import("../types.js").Table} table
 * @property {(line: string) => void} play Asks first if the line is risky.
 * @property {(menu: string | null) => void} open Shows a menu on the overlay, or none.
 * @property {(line: string) => void} compose Begins an offer with its first line.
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
 * @typedef {object} Look
 * @property {string} [kind] Classes.
 * @property {boolean} [primary] It looks like the obvious one, and takes the focus.
 * @property {boolean} [first] It takes the focus, where no option is the obvious one.
 * @property {string} [label] For screen readers, if the content doesn't say it all.
 * @property {string | false} [blocked] The sentence on why it can't be used.
 */

/**
 * @param {Desk} desk
 * @param {string} key
 * @param {Look} look
 * @param {() => void} act
 * @param {Child[]} content
 */
export function button({ table }, key, look, act, ...content) {
  const { kind = "", primary, first, label, blocked } = look;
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
 * @param {Desk} desk
 * @param {string} line
 * @param {Look} look
 * @param {Child[]} content
 */
export function move(desk, line, look, ...content) {
  const verb = line.split(" ")[0];
  // Where the verb has no reason, other tokens are on offer, and this one has run out.
  const reason = desk.scene.advice.blocked[verb] ?? "run-out";
  const blocked = !desk.scene.legal.includes(line) && t(`topdog.blocked.${reason}`);
  return button(desk, line, { ...look, blocked }, () => desk.play(line), ...content);
}

/**
 * The legal lines that begin with a word.
 * @param {Desk} desk
 * @param {string} verb
 */
export function linesOf({ scene }, verb) {
  return scene.legal.filter((line) => line.startsWith(`${verb} `));
}

/**
 * A tile for each token, which shows how many the dog has. The one it lacks most stands out.
 * @param {Desk} desk
 * @param {string} verb
 * @param {readonly Token[]} [tokens]
 */
export function tokenTiles(desk, verb, tokens = TOKENS) {
  const { view, legal } = desk.scene;
  const dog = view.dogs[view.active];
  const missing = lacking(dog, view.goal);
  const offered = tokens.filter((token) => legal.includes(`${verb} ${token}`));
  const [best] = offered.sort((one, other) => missing[other] - missing[one]);
  const isPayment = verb === "buy";
  return tiles(
    tokens.map((token) =>
      move(
        desk,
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
 * @param {Desk} desk
 */
export function victimTiles(desk) {
  const { seats, view } = desk.scene;
  return tiles(
    linesOf(desk, "steal").map((line, index) => {
      const seat = Number(line.split(" ")[1]);
      return move(
        desk,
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
