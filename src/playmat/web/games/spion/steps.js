// The steps of a turn that belong neither to a look nor to a capture.

import { t } from "../../shell/ui/texts.js";
import { captureExhibit, colourOnTurn, lookExhibit, playerExhibit } from "./exhibits.js";
import { captureCard } from "./pictures.js";

/** @import { Step } from "./panel.js" */
/** @import { Scene, Setup, Table, View } from "./types.js" */

/** @param {View} view */
export const isLooking = ({ phase }) => phase === "second-look" || phase === "looking";

/** @param {Scene} scene */
export const nameOnTurn = ({ view, seats }) => seats[view.turn ?? 0].name;

/**
 * @param {Scene} scene @param {Table} table
 * @param {import("./look.js").Look} look @param {import("./capture.js").Capture} capture
 * @returns {Step}
 */
export function startStep(scene, table, look, capture) {
  const name = nameOnTurn(scene);
  const retire = async () => {
    const agreed = await table.confirm({
      title: t("spion.ask.retire.title", { name }),
      text: t("spion.ask.retire.text"),
      yes: t("spion.ask.retire.yes"),
      no: t("spion.ask.retire.no"),
    });
    // While the question was open, another tab may have played this turn.
    if (agreed && capture.scene.version === scene.version) table.send(["retire"]);
  };
  return {
    sentence: t("spion.do.start", { name }),
    exhibit: playerExhibit(scene.view),
    taps: look.taps(scene),
    actions: [
      {
        key: "capture",
        label: t("spion.button.capture"),
        picture: captureCard(colourOnTurn(scene.view)),
        run: () => capture.begin(),
      },
      { key: "retire", label: t("spion.button.retire"), run: retire },
    ],
  };
}

/** Somebody else's turn. @param {Scene} scene @param {Setup} setup @returns {Step} */
export function watchStep(scene, setup) {
  const { view, seats } = scene;
  const name = nameOnTurn(scene);
  if (isLooking(view)) {
    return { sentence: t("spion.watch.look", { name }), exhibit: lookExhibit(view, setup) };
  }
  if (view.phase === "start") {
    const { away, standIn } = seats[view.turn ?? 0];
    const sentence = t(away && !standIn ? "spion.watch.away" : "spion.watch.start", { name });
    return { sentence, exhibit: playerExhibit(view) };
  }
  const doing = view.phase === "taking" ? "take" : "move";
  return { sentence: t(`spion.watch.${doing}`, { name }), exhibit: captureExhibit(view) };
}
