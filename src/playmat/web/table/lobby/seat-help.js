// Help in the lobby. The host gives it to a person, and everybody sees it.

import { reason } from "../../shell/api.js";
import { helpBadge, helpButton } from "../../shell/help/control.js";
import { rememberStep, usualStep } from "../../shell/help/memory.js";
import { toast } from "../../shell/ui/notes.js";
import { t } from "../../shell/ui/texts.js";

/** @typedef {import("../../shell/session/session.js").Session} Session */

/**
 * @param {Session} session
 * @param {number} number
 */
export function seatHelp(session, number) {
  const { game, seats, you, help_steps: steps } = session.snapshot;
  const { name, bot, help_step } = seats[number];
  // Help that a program chose freely is none of the steps.
  const step = help_step ?? 1;
  if (bot || !you.host) return step > 0 && helpBadge(step);
  return helpButton({
    key: `help-${number + 1}`,
    name: name ?? t("help.seat", { number: number + 1 }),
    step,
    steps,
    onChoose(chosen) {
      if (name) rememberStep(game, name, chosen);
      // The guest may have left meanwhile, and another may have sat down.
      if (!name || session.snapshot.seats[number].name === name) giveHelp(session, number, chosen);
    },
  });
}

/**
 * Lists the guests who had help last time, and for whom the host has chosen nothing since.
 * @param {import("../../shell/protocol.js").Snapshot} snapshot
 */
export function helpStillDue({ game, seats, you, help_steps: steps }) {
  return seats.flatMap(({ name, bot, help, help_chosen }, number) => {
    if (!you.host || !name || bot || help || help_chosen) return [];
    const step = Math.min(usualStep(game, name), steps.length - 1);
    return step > 0 ? [{ number, step }] : [];
  });
}

/**
 * @param {Session} session
 * @param {number} number
 * @param {number} step
 */
export function giveHelp(session, number, step) {
  const body = { help_step: step };
  session.post(`seats/${number}/help`, body).catch((error) => toast(reason(error)));
}
