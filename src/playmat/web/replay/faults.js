// The server's reviews in words. A player with help gets one gentle sentence, and no costs.

import { language, t } from "../shell/ui/texts.js";

/** @import { Moment } from "../shell/types.js" */
/** @import { Story } from "./screen.js" */

/**
 * @typedef {object} Fault
 * @property {string} heading
 * @property {string} text
 * @property {string} more What else went wrong in that turn, or nothing.
 * @property {string} better The better move.
 * @property {string[]} controls Those that the better move would use.
 * @property {Moment} moment
 */

// Luck of less than this many turns isn't worth a number.
const FAIR_DICE = 0.5;

/**
 * @param {Story} story
 * @param {number} seat
 * @returns {Fault[]}
 */
export function faultsOf(story, seat) {
  const { reviews, review, seats, setup } = story;
  const { faults, gentle } = reviews[seat];
  return faults.map((moment) => {
    const lines = moment.better.slice(moment.at - moment.index);
    const move = review.move(lines, seats, setup, moment.kind);
    return {
      ...(gentle ? gentleWords(story, moment) : plainWords(story, moment)),
      better: t(gentle ? "review.could" : "review.better", { move }),
      controls: review.controlsOf(lines),
      moment,
    };
  });
}

/** @param {Story} story @param {Moment} moment */
function gentleWords({ review }, { kind }) {
  return { heading: t("review.next-time"), text: review.remedy(kind), more: "" };
}

/** @param {Story} story @param {Moment} moment */
function plainWords(story, moment) {
  const { review, seats, setup } = story;
  const facts = [
    t("review.round", { round: moment.round }),
    // Only a game with secrets asks anything of the memory.
    review.asSeen && t(`review.cause.${moment.cause}`),
    t("review.cost", { amount: amount(story, moment.cost) }),
  ];
  const [text, ...more] = [moment, ...moment.also].map((one) => review.finding(one, seats, setup));
  return { heading: facts.filter(Boolean).join(" · "), text, more: more.join(" ") };
}

/** Words a player's habits and luck. @param {Story} story @param {number} seat */
export function notesOn(story, seat) {
  const { gentle, faults, habits, luck, lost } = story.reviews[seat];
  const notes = habits
    .slice(0, 2)
    .map(({ kind, count }) => t("review.habit", { count, remedy: story.review.remedy(kind) }));
  if (!faults.length) notes.push(t("review.faultless"));
  if (luck === null) return notes;
  const size = Math.abs(luck);
  const dice = size < FAIR_DICE ? "fair" : luck > 0 ? "kind" : "unkind";
  const told = [t(`review.dice.${dice}`, { amount: amount(story, size) })];
  if (lost > 0 && !gentle) told.push(t("review.choices", { amount: amount(story, lost) }));
  return [...notes, told.join(" ")];
}

/** An estimate deserves a decimal only while it is small. @param {Story} story @param {number} cost */
function amount({ review }, cost) {
  const count = cost < 3 ? Math.max(0.1, Math.round(cost * 10) / 10) : Math.round(cost);
  return review.amount(count, count.toLocaleString(language()));
}
