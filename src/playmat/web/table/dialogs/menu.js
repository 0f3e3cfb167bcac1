// A table's menu: this device's settings, the bots' pace, and what concerns the whole table.

import { reason } from "../../shell/api.js";
import { putAway } from "../../shell/device/places.js";
import { confirm, openDialog } from "../../shell/ui/dialogs.js";
import { fill, html } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { languageChooser } from "../../shell/ui/language.js";
import { toast } from "../../shell/ui/notes.js";
import { PACES, nearestPace, setUsualPace } from "../../shell/pace.js";
import { go } from "../../shell/screens.js";
import { loudness, playSound, setLoudness } from "../../shell/device/sounds.js";
import { isCoaching, setCoaching } from "../../shell/stage/coach.js";
import { t } from "../../shell/ui/texts.js";
import { hasVoice, readsAloud, setReadsAloud, speak } from "../../shell/device/voice.js";
import { button, tiles } from "../../shell/ui/widgets.js";
import { drawWhenChanged } from "../../shell/ui/draw-when-changed.js";
import { lastRoundRow } from "./last-round.js";
import { openPlayers } from "./players.js";

/** @typedef {import("../../shell/session/session.js").Session} Session */

/**
 * @param {Session} session
 * @param {() => void} onSoundChanged
 * @param {HTMLElement[]} quizButtons
 */
export function openMenu(session, onSoundChanged, quizButtons) {
  const { status, you, class: inClass } = session.snapshot;
  // A class's tables go only with their class.
  const mayDelete = you.host && !inClass;
  const pace = html("div");
  const showPlayers = () => {
    dialog.close();
    openPlayers(session);
  };
  const remove = () => deleteTable(session);
  const dialog = openDialog({
    title: t("menu.title"),
    kind: "menu",
    body: [
      pace,
      soundTiles(you.host, onSoundChanged),
      html(
        "div",
        { class: "settings" },
        hasVoice && toggle("voice", "voice", readsAloud(), switchVoice),
        toggle("coach", "bulb", isCoaching(), setCoaching),
        languageChooser(),
      ),
    ],
    actions: [
      mayDelete && button("delete", t("delete.yes"), remove, { icon: "bin", kind: "danger" }),
      status !== "lobby" && button("players", t("players.title"), showPlayers, { icon: "people" }),
      quizButtons,
    ],
  });

  dialog.body.prepend(lastRoundRow(session, dialog));

  const draw = drawWhenChanged(pace);
  session.watch(dialog, () => {
    const { seats, pace: seconds } = session.snapshot;
    const maySet = session.takesPart && !inClass;
    const matters = maySet && seats.some((seat) => seat.bot ?? seat.stand_in);
    pace.hidden = !matters;
    draw(seconds, () => fill(pace, paceTiles(session)));
  });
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

/** @param {boolean} on */
function switchVoice(on) {
  setReadsAloud(on);
  speak(t("menu.voice-on"));
}

/**
 * @param {string} key
 * @param {import("../../shell/ui/icons.js").IconName} picture
 * @param {boolean} checked
 * @param {(on: boolean) => void} onChange
 */
function toggle(key, picture, checked, onChange) {
  const input = html("input", {
    type: "checkbox",
    role: "switch",
    checked,
    "data-key": key,
    onchange: () => onChange(input.checked),
  });
  return html(
    "label",
    { class: "toggle" },
    icon(picture),
    html("span", {}, t(`menu.${key}`)),
    input,
  );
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
