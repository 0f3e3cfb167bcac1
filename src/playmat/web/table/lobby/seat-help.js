// Help and packs in the lobby. The host gives them to a person, and everybody sees them.

import { packBadge, packButton } from "../../setup/packs.js";
import { reason } from "../../shell/api.js";
import { entryOf } from "../../shell/catalogue.js";
import { helpBadge, helpButton, preReaderSwitch } from "../../shell/help/control.js";
import {
  picturePack,
  rememberPack,
  rememberPreReader,
  rememberStep,
  usualStep,
} from "../../shell/help/memory.js";
import { toast } from "../../shell/ui/notes.js";
import { t } from "../../shell/ui/texts.js";

/** @import { Snapshot } from "../../shell/protocol.js" */
/** @import { Session } from "../../shell/session/session.js" */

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
    preReader: preReaderChoice(session, number),
    onChoose(chosen) {
      if (name) rememberStep(game, name, chosen);
      // The guest may have left meanwhile, and another may have sat down.
      if (!name || session.snapshot.seats[number].name === name) giveHelp(session, number, chosen);
    },
  });
}

/**
 * @param {Session} session
 * @param {number} number
 */
export function seatPack(session, number) {
  const { snapshot } = session;
  const { game, seats, you } = snapshot;
  const { name, bot, help } = seats[number];
  const packs = you.host
    ? entryOf(game).packs
    : you.seats.includes(number)
      ? packsForGuests(snapshot)
      : [];
  if (bot || !name || packs.length === 0) return help?.pack && packBadge(help.pack);
  return packButton({
    key: `pack-${number + 1}`,
    name,
    pack: help?.pack ?? null,
    packs,
    onChoose(pack) {
      rememberPack(game, name, pack);
      if (session.snapshot.seats[number].name !== name) return;
      session.post(`seats/${number}/help`, { pack }).catch((error) => toast(reason(error)));
    },
  });
}

/**
 * @param {Session} session
 * @param {number} number
 */
export function seatSwitch(session, number) {
  const choice = preReaderChoice(session, number);
  return choice && preReaderSwitch(`pre-reader-${number + 1}`, choice);
}

/**
 * Only the host and the person's own device have the choice.
 * @param {Session} session
 * @param {number} number
 * @returns {import("../../shell/help/control.js").PreReaderChoice | undefined}
 */
function preReaderChoice(session, number) {
  const { game, seats, you } = session.snapshot;
  const { name, bot, program, pre_reader } = seats[number];
  const isOwn = you.seats.includes(number);
  if (!name || bot || program || !(isOwn || you.host)) return undefined;

  async function change(/** @type {boolean} */ on) {
    // The guest may have left meanwhile, and another may have sat down.
    if (session.snapshot.seats[number].name !== name) return;
    await session.post(`seats/${number}/pre-reader`, { on });
    const pack = picturePack(game);
    const mayGive = you.host || packsForGuests(session.snapshot).length > 0;
    if (on && pack && mayGive && !session.snapshot.seats[number].help?.pack) {
      await session.post(`seats/${number}/help`, { pack });
    }
  }

  const onChange = (/** @type {boolean} */ on) => change(on).catch((error) => toast(reason(error)));
  return { name, on: pre_reader, onChange, isElsewhere: !isOwn };
}

/**
 * A device remembers its own players' switches, whoever has set them.
 * @param {Snapshot} snapshot
 */
export function rememberOwnSwitches({ seats, you }) {
  for (const { name, pre_reader } of you.seats.map((number) => seats[number])) {
    if (name) rememberPreReader(name, pre_reader);
  }
}

/**
 * A guest chooses their own pack, unless the host has brought questions.
 * @param {Snapshot} snapshot
 */
export function packsForGuests({ game, edition }) {
  return edition.own ? [] : entryOf(game).packs;
}

/**
 * A guest's device also remembers the pack that the host chose for them.
 * @param {Snapshot} snapshot
 */
export function rememberGuestsPack(snapshot) {
  const { game, seats, you } = snapshot;
  if (you.host || packsForGuests(snapshot).length === 0) return;
  for (const { name, help } of you.seats.map((number) => seats[number])) {
    if (name) rememberPack(game, name, help?.pack ?? null);
  }
}

/**
 * Lists the guests who had help last time, and for whom the host has chosen nothing since.
 * @param {Snapshot} snapshot
 */
export function helpStillDue({ game, seats, you, help_steps: steps }) {
  return seats.flatMap(({ name, bot, help_step, help_chosen }, number) => {
    if (!you.host || !name || bot || help_step !== 0 || help_chosen) return [];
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
