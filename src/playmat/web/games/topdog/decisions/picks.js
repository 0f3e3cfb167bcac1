// The overlays for a space or a card that asks something.

import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art.js";
import { spacePicture } from "../board/garden.js";
import { card } from "../things.js";
import { html } from "../../../shell/ui/dom.js";
import { linesOf, move, tokenTiles, victimTiles } from "./controls.js";

/** @typedef {import("./controls.js").Desk} Desk */
/** @typedef {import("./controls.js").Overlay} Overlay */

/**
 * @param {Desk} desk
 * @returns {Overlay | null}
 */
export function pickOverlay(desk) {
  const { view, legal } = desk.scene;
  const keep = () => move(desk, "keep", { primary: legal.length === 1 }, t("topdog.do.keep"));
  switch (view.phase) {
    case "pup-cup":
      return { ...spaceHead("pup-cup"), body: tokenTiles(desk, "take", ["bone", "heart"]) };
    case "steal-bone": {
      const foot = move(desk, "skip", {}, t("topdog.do.skip"));
      return { ...spaceHead("steal-bone"), body: victimTiles(desk), foot };
    }
    case "choice":
      return { ...cardHead("choice"), body: tokenTiles(desk, "take"), foot: keep() };
    case "steal": {
      const nobody = !linesOf(desk, "steal").length && html("p", {}, t("topdog.blocked.no-bones"));
      return { ...cardHead("steal"), body: [victimTiles(desk), nobody], foot: keep() };
    }
    case "reward":
      return {
        kind: "pick",
        picture: picture("rosette"),
        title: t("topdog.question.right"),
        text: t("topdog.question.reward"),
        body: tokenTiles(desk, "take"),
      };
    case "door": {
      const token = view.door_card ?? "bone";
      const look = { primary: legal.length > 1 };
      const redeem = move(desk, `redeem ${token}`, look, picture(token), t("topdog.do.redeem"));
      return { ...cardHead("door", token), body: null, foot: [keep(), redeem] };
    }
    default:
      return null;
  }
}

/** @param {string} kind */
function spaceHead(kind) {
  return { kind: "pick", picture: spacePicture(kind), title: t(`topdog.space.${kind}`) };
}

/**
 * @param {string} kind
 * @param {string} [token]
 */
function cardHead(kind, token) {
  const title = t(`topdog.card.${kind}`);
  return { kind: "pick", picture: card(kind, token), title, text: t(`topdog.card.${kind}.does`) };
}
