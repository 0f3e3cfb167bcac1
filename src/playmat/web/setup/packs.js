// The choice of one player's pack of questions, in the set-up, the lobby and a class.

import { drawing } from "../games/topdog/art/question-pictures.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";

/**
 * @typedef {object} PackChoice
 * @property {string} name Whose pack it is.
 * @property {string | null} pack Null is the table's own questions.
 * @property {string[]} packs
 * @property {(pack: string | null) => unknown} onChoose
 */

const PICTURES = /** @type {Record<string, string>} */ ({
  counting: "dots 3",
  shapes: "yellow-star",
  clock: "clock 3:00",
});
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
    "aria-label": t("pack.button", { name, pack: packName(pack) }),
    onclick: () => choosePack(choice),
  };
  return html("button", attributes, packPicture(pack), html("small", {}, t("pack.short")));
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
  const sign = pack && SIGNS[pack];
  const picture = sign ? html("b", {}, sign) : drawing(PICTURES[pack ?? ""] ?? "?");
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
