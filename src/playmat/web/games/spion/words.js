// The game in sentences: places, faces, the log and the debrief's remarks.

import { listed, t } from "../../shell/ui/texts.js";
import { LANDMARKS, district } from "./places.js";

/** @import { Face, GameEvent, Seat, Worth } from "./types.js" */

/** The landmark on a space, or else its district. @param {string} space */
export function placeName(space) {
  return t(`spion.place.${LANDMARKS[space] ?? district(space)}`);
}

/** "c7 (clock tower)", or only "c6". @param {string} space */
export function spaceName(space) {
  return space in LANDMARKS ? `${space} (${placeName(space)})` : space;
}

/** @param {Face} face */
export function faceName({ kind, colour }) {
  return kind === "agent" ? t(`spion.agent.${colour}`) : t("spion.trail");
}

/** What a card is to the player of `colour`. @param {Face} face @param {string} colour @returns {Worth} */
export function worth(face, colour) {
  if (face.kind === "trail") return "trail";
  return face.colour === colour ? "own" : "enemy";
}

/** With a real minus sign, which screen readers pronounce. @param {number} score */
export const numeral = (score) => String(score).replace("-", "−");

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : numeral(points));

/** @param {number} score */
export const pointsInWords = (score) =>
  t("spion.points", { count: Math.abs(score), points: numeral(score) });

/** @param {number[]} winners @param {Seat[]} seats */
export function verdict(winners, seats) {
  const names = listed(winners.map((seat) => seats[seat].name));
  return t("spion.wins", { count: winners.length, names });
}

/** @param {GameEvent} event @param {Seat[]} seats */
export function describe(event, seats) {
  const name = event.seat === null ? "" : seats[event.seat].name;
  switch (event.type) {
    case "setup":
    case "capture":
    case "retire":
      return t(`spion.log.${event.type}`, { name });
    case "look":
    case "take":
      return describeRun([event], seats);
    case "drop":
      return event.space
        ? t("spion.log.drop", { name, from: spaceName(event.from), to: spaceName(event.space) })
        : t("spion.log.drop-earlier", { name });
    case "end":
      return `${t(`spion.ending.${event.ending}`)} ${verdict(event.winners, seats)}`;
    default:
      return null;
  }
}

/** One player's looks, or takes, in a row. @param {GameEvent[]} run @param {Seat[]} seats */
function describeRun(run, seats) {
  const { type, seat } = run[0];
  const { name } = seats[seat ?? 0];
  // Of earlier rounds the server tells no spaces.
  if (run.some((event) => !event.space)) {
    return t(`spion.log.${type}-earlier`, { name, count: run.length });
  }
  const space = listed(run.map((event) => spaceName(event.space)));
  return t(`spion.log.${type}`, { name, space });
}

/** @param {GameEvent[]} events @param {Seat[]} seats */
export function retell(events, seats) {
  /** @type {GameEvent[][]} */
  const runs = [];
  for (const event of events) {
    const last = runs.at(-1);
    if (last?.[0].type === event.type && ["look", "take"].includes(event.type)) last.push(event);
    else runs.push([event]);
  }
  return runs.flatMap((run) =>
    run.length > 1 ? describeRun(run, seats) : (describe(run[0], seats) ?? []),
  );
}

/** @param {import("../../shell/types.js").Remark} said @param {Seat[]} seats */
export function remark(said, seats) {
  return t(`spion.remark.${said.kind}${said.for_good ? "-for-good" : ""}`, {
    name: seats[said.seat].name,
    rival: seats[said.rival]?.name,
    agent: said.colour && t(`spion.an-agent.${said.colour}`),
    space: said.spaces[0] && spaceName(said.spaces[0]),
    to: said.to && spaceName(said.to),
    round: said.round,
    count: said.count,
    points: said.points === undefined ? "" : pointsInWords(said.points),
  });
}
