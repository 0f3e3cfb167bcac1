// The steps of a turn that belong neither to a look nor to a capture.

import { decisionOf } from "../../../shell/stage/drafts.js";
import { t } from "../../../shell/ui/texts.js";
import { captureCard } from "../art/pictures.js";
import { door } from "../art/signs.js";
import {
  captureExhibit,
  colourOnTurn,
  lookExhibit,
  playerExhibit,
  startExhibit,
} from "./exhibits.js";

/** @import { Step } from "./panel.js" */
/** @import { Scene, Setup, Table, View } from "../types.js" */

const ROUNDS_BETWEEN_REMINDERS = 3;

/** @param {View} view */
export const isLooking = ({ phase }) => phase === "second-look" || phase === "looking";

/** Whether this device is shared, and another person could still use a secret. @param {Scene} scene */
export function isShared({ here, seats, view }) {
  const isRival = (/** @type {number} */ seat) => seat !== view.turn && !view.players[seat].out;
  return here.length > 1 && seats.some(({ bot }, seat) => !bot && isRival(seat));
}

/** @param {Scene} scene */
export const cannotRead = ({ view, seats }) => Boolean(seats[view.turn ?? 0].preReader);

/** @param {Scene} scene */
export const nameOnTurn = ({ view, seats }) => seats[view.turn ?? 0].name;

/**
 * Whether, by the latest round that may remind of retiring, there was time to see every card.
 * @param {View} view @param {Setup} setup
 */
function isLate({ round, turn }, { help, spaces }) {
  const rounds = round - 1 - ((round - 1) % ROUNDS_BETWEEN_REMINDERS);
  return rounds * (help[turn ?? 0]?.looks ?? 2) >= spaces.length;
}

/**
 * What a turn's first sentence is about. Everybody sees and hears it, so it goes by the rounds alone.
 * @param {Scene} scene @param {number} sinceCapture In rounds. @param {boolean} namesDoor
 */
function openingOf({ guidance }, sinceCapture, namesDoor) {
  if (guidance.last_turn) return "last-turn";
  if (sinceCapture % ROUNDS_BETWEEN_REMINDERS === 0) return "remind-capture";
  return namesDoor ? "remind-retire" : "start";
}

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
      picture: door(),
      sign: door(),
      spokenYes: t("spion.say.retire"),
    });
    // While the question was open, another tab may have played this turn.
    if (agreed && decisionOf(capture.scene) === decisionOf(scene)) table.send(["retire"]);
  };
  const colour = colourOnTurn(scene.view);
  const { round, turn } = scene.view;
  const sinceCapture = round - (capture.latestRounds[turn ?? 0] ?? 0);
  const namesDoor = isLate(scene.view, table.setup) && round % ROUNDS_BETWEEN_REMINDERS === 1;
  // One who can't read meets the door only once the voice has told her of it.
  const hasDoor = !cannotRead(scene) || isLate(scene.view, table.setup);
  const opening = openingOf(scene, sinceCapture, namesDoor);
  const isNudged = opening === "remind-capture" || opening === "last-turn";
  const lights = isNudged ? "capture" : opening === "remind-retire" ? "retire" : undefined;
  const topic = opening === "start" && round === 1 ? "first" : opening;
  const text = t(`spion.say.${topic}`, { name, colour: t(`spion.piece.${colour}`) });
  const orCapture = { text: t("spion.say.or-capture"), lights: "capture" };
  const orRetire = { text: t("spion.say.retire"), lights: "retire" };
  const aside = { key: "retire", label: t("spion.button.retire"), picture: door(), run: retire };
  return {
    sentence: t(`spion.do.${opening}`, { name }),
    speech: [
      { text, lights },
      opening === "start" && sinceCapture > 1 ? orCapture : "",
      isNudged && namesDoor ? orRetire : "",
    ],
    exhibit: startExhibit(scene),
    taps: look.taps(scene),
    actions: [
      {
        key: "capture",
        label: t("spion.button.capture"),
        picture: captureCard(colour),
        nudged: isNudged,
        run: () => capture.begin(),
      },
    ],
    aside: hasDoor ? aside : undefined,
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
