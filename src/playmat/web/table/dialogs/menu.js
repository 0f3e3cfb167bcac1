// A table's menu: this device's settings, the bots' pace, and what concerns the whole table.

import { reason } from "../../shell/api.js";
import { putAway } from "../../shell/device/places.js";
import { rememberPreReader } from "../../shell/help/memory.js";
import { confirm, openDialog } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { languageChooser } from "../../shell/ui/language.js";
import { toast } from "../../shell/ui/notes.js";
import { PACES, nearestPace, setUsualPace } from "../../shell/pace.js";
import { go } from "../../shell/screens.js";
import { loudness, playSound, setLoudness } from "../../shell/device/sounds.js";
import { t } from "../../shell/ui/texts.js";
import { canSpeak, readsAloud, say, setReadsAloud } from "../../shell/device/voice.js";
import { button, tiles, toggle } from "../../shell/ui/widgets.js";
import { render } from "../../shell/ui/render.js";
import { leadsSound } from "../play/tv.js";
import { lastRoundRow } from "./last-round.js";
import { openPlayers } from "./players.js";

/** @import { Session } from "../../shell/session/session.js" */
/** @import { Dialog } from "../../shell/ui/dialogs.js" */
/** @import { TableView } from "../screen.js" */

/** @param {TableView} table */
export function openMenu(table) {
  const dialog = openDialog({ title: t("menu.title"), kind: "menu" });
  table.session.watch(dialog, () => {
    render(dialog.body, settings(table, dialog));
    render(dialog.actions, actions(table, dialog));
  });
}

/**
 * @param {TableView} table
 * @param {Dialog} dialog
 */
function settings(table, dialog) {
  const { session } = table;
  const { seats, you, class: inClass } = session.snapshot;
  const hasBots = seats.some((seat) => seat.bot ?? seat.stand_in);
  return [
    lastRoundRow(session, dialog),
    hasBots && session.takesPart && !inClass && html("div", { class: "pace" }, paceTiles(session)),
    soundTiles(leadsSound(session.snapshot), () => table.draw()),
    html(
      "div",
      { class: "settings" },
      you.seats.map((seat) => preReaderToggle(session, seat)),
      canSpeak() &&
        toggle("voice", "voice", t("menu.voice"), readsAloud(), (on) => switchVoice(table, on)),
      languageChooser(),
    ),
  ];
}

/**
 * @param {TableView} table
 * @param {Dialog} dialog
 */
function actions({ session, quiz }, dialog) {
  const { status, you, class: inClass } = session.snapshot;
  // A class's tables go only with their class.
  const mayDelete = you.host && !inClass;
  const remove = () => deleteTable(session);
  const showPlayers = () => {
    dialog.close();
    openPlayers(session);
  };
  return [
    mayDelete && button("delete", t("delete.yes"), remove, { icon: "bin", kind: "danger" }),
    status !== "lobby" && button("players", t("players.title"), showPlayers, { icon: "people" }),
    quiz?.menuButtons(),
  ];
}

/** @param {Session} session */
function paceTiles(session) {
  return tiles({
    name: "pace",
    legend: t("menu.pace"),
    options: Object.keys(PACES).map((value) => ({ value, label: t(`menu.pace.${value}`) })),
    chosen: nearestPace(session.snapshot.pace),
    onChoose(name) {
      setUsualPace(PACES[name]);
      session.post("pace", { pace: PACES[name] }).catch((error) => toast(reason(error)));
    },
  });
}

/**
 * @param {boolean} isHost
 * @param {() => void} onChanged
 */
function soundTiles(isHost, onChanged) {
  return tiles({
    name: "sound",
    legend: t("menu.sound"),
    options: ["all", "turn", "off"].map((value) => ({ value, label: t(`menu.sound.${value}`) })),
    chosen: loudness(isHost),
    onChoose(value) {
      setLoudness(/** @type {import("../../shell/device/sounds.js").Loudness} */ (value), isHost);
      playSound("turn", isHost);
      onChanged();
    },
  });
}

/**
 * @param {TableView} table
 * @param {boolean} on
 */
function switchVoice(table, on) {
  setReadsAloud(on);
  if (on) say(t("menu.voice-on"));
  table.draw();
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function preReaderToggle(session, seat) {
  const { name, pre_reader } = session.snapshot.seats[seat];
  const onChange = (/** @type {boolean} */ on) => {
    rememberPreReader(name ?? "", on);
    if (on) say(t("menu.voice-on"));
    session.post(`seats/${seat}/pre-reader`, { on }).catch((error) => toast(reason(error)));
  };
  const label = t("pre-reader.named", { name: name ?? "" });
  return toggle(`pre-reader-${seat + 1}`, "ear", label, pre_reader, onChange);
}

/** @param {Session} session */
async function deleteTable(session) {
  const question = { title: t("delete.title"), text: t("delete.text"), yes: t("delete.yes") };
  if (!(await confirm(question))) return;
  await session.delete();
  session.close(); // Or its news that the table is gone could overtake the start page.
  putAway(session.code);
  go("", { replace: true });
}
