// The overlays for a space or a card that asks something.

import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { spacePicture } from "../board/garden.js";
import { card } from "../art/things.js";
import { html } from "../../../shell/ui/dom.js";
import { move, tokenTiles, victimTiles, whyNot } from "./controls.js";

/** @import { Context, Overlay } from "./controls.js" */

/**
 * @param {Context} context
 * @returns {Overlay | null}
 */
export function pickOverlay(context) {
  const { view } = context.scene;
  const keep = () => {
    const kept = card(view.phase, view.door_card ?? undefined);
    return move(context, "keep", {}, kept, picture("hourglass"), t("topdog.do.keep"));
  };
  switch (view.phase) {
    case "pup-cup":
      return { ...spaceHead("pup-cup"), body: tokenTiles(context, "take", ["bone", "heart"]) };
    case "steal-bone": {
      const foot = move(context, "skip", {}, picture("no-thanks"), t("topdog.do.skip"));
      return { ...spaceHead("steal-bone"), body: victimTiles(context), foot };
    }
    case "choice":
      return { ...cardHead("choice"), body: tokenTiles(context, "take"), foot: keep() };
    case "steal": {
      const reason = whyNot(context.scene, "steal");
      const body = reason ? html("p", {}, reason) : victimTiles(context);
      return { ...cardHead("steal"), body, foot: keep() };
    }
    case "reward":
      return {
        kind: "pick",
        picture: picture("rosette"),
        title: t("topdog.question.right"),
        text: t("topdog.question.reward"),
        body: tokenTiles(context, "take"),
      };
    case "door": {
      const token = view.door_card ?? "bone";
      const redeem = move(context, `redeem ${token}`, {}, picture(token), t("topdog.do.redeem"));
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
