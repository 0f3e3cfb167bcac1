// What the voice says has happened. It tells only what everybody has seen.

import { listed, t } from "../../shell/ui/texts.js";
import { placeName } from "./words.js";

/** @import { GameEvent, Scene } from "./types.js" */
/** @import { Plan } from "./board/plan.js" */

const MOST_PLACES_NAMED = 3;

/** @param {number} seat @param {Scene} next @param {Plan} plan */
function captureNews(seat, { view, seats }, plan) {
  const { marks, players } = view;
  // A device that is catching up may have only the marks of a later turn.
  if (marks.seat !== seat || marks.looked.length > 0) return [];
  const { name, preReader } = seats[seat];
  const count = marks.taken.length;
  // A moved card may fill the space of a caught one, and leaves a gap of its own.
  const left = new Set([...marks.taken, ...marks.moved.map(([from]) => from)]);
  const gaps = [...left].filter((space) => !view.cards.includes(space));
  const namesPlaces = plan.isTown && !preReader && count > 0 && gaps.length <= MOST_PLACES_NAMED;
  const places = listed(gaps.map((space) => placeName(plan, space)));
  return [
    t(count ? "spion.news.caught" : "spion.news.caught-nothing", { name, count }),
    marks.moved.length > 0 && t("spion.news.moved", { name, count: marks.moved.length }),
    namesPlaces && t("spion.news.places", { places }),
    players[seat].out
      ? t("spion.news.out", { name })
      : preReader && count > 0 && t("spion.news.later"),
  ];
}

/** Who is next, unless that is a bot, which needs no waiting for. @param {number} seat @param {Scene} next */
function turnNews(seat, { turn, seats, here }) {
  // A TV's own sentence names whoever is next, and so does the voice of one who can't read.
  if (turn === null || here.length === 0) return "";
  const { name, bot, standIn, preReader } = seats[turn];
  if (bot || standIn || (preReader && here.includes(turn))) return "";
  const isPassedOn = here.includes(seat) && here.includes(turn);
  return t(isPassedOn ? "spion.news.pass-on" : "spion.watch.start", { name });
}

/** The sentences for the end of a turn. @param {GameEvent} event @param {Scene} next @param {Plan} plan */
export function newsOf({ type, seat }, next, plan) {
  if (seat === null || next.replay || (type !== "done" && type !== "retire")) return [];
  const deeds =
    type === "retire"
      ? [t("spion.news.retired", { name: next.seats[seat].name })]
      : captureNews(seat, next, plan);
  return [...deeds, turnNews(seat, next)].flatMap((sentence) => sentence || []);
}
