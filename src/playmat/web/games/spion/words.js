// The game in sentences: places, faces, the log and the replay's praise.

import { listed, t } from "../../shell/ui/texts.js";
import { planOf } from "./board/plan.js";

/** @import { Plan } from "./board/plan.js" */
/** @import { Face, GameEvent, Help, Seat, Setup, Worth } from "./types.js" */

/** The landmark on a space, or else its district. @param {Plan} plan @param {string} space */
export function placeName(plan, space) {
  return t(`spion.place.${plan.landmarks[space] ?? plan.district(space)}`);
}

/**
 * "c7 (Clock tower)", or only "c6". The town shows no coordinates, so there it is only "Cat".
 * @param {Plan} plan @param {string} space
 */
export function spaceName(plan, space) {
  if (plan.isTown) return t("spion.by-landmark", { place: placeName(plan, space) });
  return space in plan.landmarks ? `${space} (${placeName(plan, space)})` : space;
}

/** How a player is helped, in one sentence, or nothing. @param {string} name @param {Help | null} help */
export function helpSentence(name, help) {
  const kinds = [help?.looks && "looks", help?.notes && "notes"].filter(Boolean);
  return kinds.length ? t(`spion.help.${kinds.join("-")}`, { name, looks: help?.looks ?? 0 }) : "";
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

/** The points as texts need them. @param {Setup["points"]} points */
export function pointValues({ enemy, own, trail }) {
  return { enemy: signed(enemy), own: signed(own), trail: signed(trail) };
}

/** @param {number} score */
export const pointsInWords = (score) =>
  t("spion.points", { count: Math.abs(score), points: numeral(score) });

/** @param {number[]} winners @param {Seat[]} seats */
export function verdict(winners, seats) {
  const names = listed(winners.map((seat) => seats[seat].name));
  return t("spion.wins", { count: winners.length, names });
}

/** @param {GameEvent} event @param {Seat[]} seats @param {Setup} setup */
export function describe(event, seats, setup) {
  const plan = planOf(setup);
  const name = event.seat === null ? "" : seats[event.seat].name;
  switch (event.type) {
    case "setup":
    case "last-round":
    case "capture":
    case "retire":
      return t(`spion.log.${event.type}`, { name });
    case "look":
    case "take":
      return describeRun([event], seats, plan);
    case "drop":
      return event.space
        ? t("spion.log.drop", {
            name,
            from: spaceName(plan, event.from),
            to: spaceName(plan, event.space),
          })
        : t("spion.log.drop-earlier", { name });
    case "end":
      return `${t(`spion.ending.${event.ending}`)} ${verdict(event.winners, seats)}`;
    default:
      return null;
  }
}

/** One player's looks, or takes, in a row. @param {GameEvent[]} run @param {Seat[]} seats @param {Plan} plan */
function describeRun(run, seats, plan) {
  const { type, seat } = run[0];
  const { name } = seats[seat ?? 0];
  // Of earlier rounds the server tells no spaces.
  if (run.some((event) => !event.space)) {
    return t(`spion.log.${type}-earlier`, { name, count: run.length });
  }
  const space = listed(run.map((event) => spaceName(plan, event.space)));
  return t(`spion.log.${type}`, { name, space });
}

/** @param {GameEvent[]} events @param {Seat[]} seats @param {Setup} setup */
export function retell(events, seats, setup) {
  /** @type {GameEvent[][]} */
  const runs = [];
  for (const event of events) {
    const last = runs.at(-1);
    if (last?.[0].type === event.type && ["look", "take"].includes(event.type)) last.push(event);
    else runs.push([event]);
  }
  return runs.flatMap((run) =>
    run.length > 1
      ? describeRun(run, seats, planOf(setup))
      : (describe(run[0], seats, setup) ?? []),
  );
}

/** @param {import("../../shell/types.js").Praise} said @param {Seat[]} seats @param {Setup} setup */
export function praise(said, seats, setup) {
  const plan = planOf(setup);
  return t(`spion.praise.${said.kind}${said.for_good ? "-for-good" : ""}`, {
    name: seats[said.seat].name,
    rival: seats[said.rival]?.name,
    agent: said.colour && t(`spion.an-agent.${said.colour}`),
    space: said.spaces[0] && spaceName(plan, said.spaces[0]),
    to: said.to && spaceName(plan, said.to),
    round: said.round,
    count: said.count,
    points: said.points === undefined ? "" : pointsInWords(said.points),
  });
}
