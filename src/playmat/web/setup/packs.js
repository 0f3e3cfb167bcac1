// The choice of one player's pack of questions, in the set-up, the lobby and a class.

import { stamp } from "../games/topdog/art/pictures.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { html, svg } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";

/**
 * @typedef {object} PackChoice
 * @property {string} name Whose pack it is.
 * @property {string | null} pack Null is the table's own questions.
 * @property {string[]} packs
 * @property {(pack: string | null) => unknown} onChoose
 */

// The questions' own drawings are loaded only with the first question.
const PICTURES = /** @type {Record<string, () => SVGElement[]>} */ ({
  none: () => [stamp("question", 50, 50, 90)],
  counting: () => [stamp("bone", 50, 26, 52), stamp("bone", 26, 72, 52), stamp("bone", 74, 72, 52)],
  shapes: () => [
    svg("path", { d: "M50 4l27 44h-54z", fill: "#ffdc2e" }),
    svg("circle", { cx: 25, cy: 75, r: 21, fill: "#ee3f3f" }),
    svg("path", { d: "M56 56h39v39h-39z", fill: "#3d9bff" }),
  ],
  clock: () => [
    svg("circle", { cx: 50, cy: 50, r: 44, fill: "#fff3b0" }),
    svg("path", { d: "M50 18v32h22", fill: "none", "stroke-width": 8 }),
  ],
});
const SHEET = { viewBox: "0 0 100 100", width: "1em", height: "1em" };
const PEN = { stroke: "#3b2a20", "stroke-width": 4, "stroke-linejoin": "round" };
const SIGNS = /** @type {Record<string, string>} */ ({
  "sums-10": "3+4",
  "sums-20": "9+8",
  "sums-100": "+47",
  times: "6×7",
});

/** @param {PackChoice & {key: string}} choice */
export function packButton({ key, ...choice }) {
  const { name, pack } = choice;
  const attributes = {
    class: pack ? "pack-button given" : "pack-button",
    "data-key": key,
    onclick: () => choosePack(choice),
  };
  const label = t("pack.button", { name, pack: packName(pack) });
  return html(
    "button",
    attributes,
    packPicture(pack),
    html("small", { "aria-hidden": true }, t("pack.short")),
    html("span", { class: "visually-hidden" }, label),
  );
}

/**
 * For those who may see a seat's pack, but not change it.
 * @param {string} pack
 */
export function packBadge(pack) {
  const attributes = { class: "pack-badge", role: "img", "aria-label": packName(pack) };
  return html("span", attributes, packPicture(pack));
}

/** @param {string | null} pack */
export function packName(pack) {
  return t(`pack.${pack ?? "none"}`);
}

/** @param {string | null} pack */
export function packPicture(pack) {
  const draw = PICTURES[pack ?? "none"];
  const picture = draw
    ? svg("svg", { ...SHEET, ...PEN }, draw())
    : html("b", {}, SIGNS[pack ?? ""]);
  return html("span", { class: "pack-picture", "aria-hidden": true }, picture);
}

/** @param {PackChoice} choice */
function choosePack({ name, pack: chosen, packs, onChoose }) {
  const choices = [null, ...packs].map((pack) => {
    const onclick = () => {
      dialog.close();
      onChoose(pack);
    };
    const state = { "aria-pressed": pack === chosen, "data-key": `choose-${pack ?? "none"}` };
    return html("button", { class: "tile", onclick, ...state }, packPicture(pack), packName(pack));
  });
  const dialog = openDialog({
    title: t("pack.title", { name }),
    body: [html("p", { class: "hint" }, t("pack.why")), html("div", { class: "packs" }, choices)],
  });
}
