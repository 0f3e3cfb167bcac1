// The steps of a turn that belong neither to a look nor to a capture.

import { decisionOf } from "../../../shell/stage/drafts.js";
import { t } from "../../../shell/ui/texts.js";
import { captureExhibit, colourOnTurn, lookExhibit, playerExhibit } from "./exhibits.js";
import { captureCard } from "../art/pictures.js";

/** @import { Step } from "./panel.js" */
/** @import { Scene, Setup, Table, View } from "../types.js" */

/** @param {View} view */
export const isLooking = ({ phase }) => phase === "second-look" || phase === "looking";

/** Whether several people play on this device. @param {Scene} scene */
export const isShared = (scene) => scene.here.length > 1;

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
    if (agreed && decisionOf(capture.scene) === decisionOf(scene)) table.send(["retire"]);
  };
  return {
    sentence: t(scene.advice.last_turn ? "spion.do.last-turn" : "spion.do.start", { name }),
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

/** What the player on turn is doing. @param {View} view */
function doingIn(view) {
  if (isLooking(view)) return "look";
  if (view.phase === "start") return "start";
  return view.phase === "taking" ? "take" : "move";
}

/** Somebody else's turn. @param {Scene} scene @param {Setup} setup @returns {Step} */
export function watchStep(scene, setup, doing = doingIn(scene.view)) {
  const { view, seats } = scene;
  const { away, standIn } = seats[view.turn ?? 0];
  const isAwaited = doing === "start" && away && !standIn;
  const sentence = t(`spion.watch.${isAwaited ? "away" : doing}`, { name: nameOnTurn(scene) });
  // A device that is catching up may have only the marks of a later turn.
  if (doing === "start" || view.marks.seat !== view.turn) {
    return { sentence, exhibit: playerExhibit(view) };
  }
  return { sentence, exhibit: doing === "look" ? lookExhibit(view, setup) : captureExhibit(view) };
}
