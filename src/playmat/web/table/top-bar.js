// The slim bar over a table. On a phone held sideways it is a rail at the left.

import { catalogue, entryOf, openRules, titleOf } from "../shell/catalogue.js";
import { loudness, playSound, setLoudness } from "../shell/device/sounds.js";
import { canSpeak } from "../shell/device/voice.js";
import { go } from "../shell/screens.js";
import { sharingBadge } from "../shell/sharing/entry.js";
import { html } from "../shell/ui/dom.js";
import { embed } from "../shell/ui/render.js";
import { t } from "../shell/ui/texts.js";
import { iconButton } from "../shell/ui/widgets.js";
import { withDialogs } from "./dialogs/load.js";
import { leadsSound } from "./play/tv.js";

/** @import { TableView } from "./screen.js" */

/** @param {TableView} table */
export function topBar(table) {
  const { session, play } = table;
  const { game, marks, class: inClass } = session.snapshot;
  const code = html("b", {}, inClass ?? session.code);
  return html(
    "header",
    { class: play?.isCalling ? "bar calling" : "bar" },
    iconButton("home", "home", t("bar.home"), () => go("")),
    html("h1", { tabindex: -1, "data-tag": marks.length > 0 && t("bar.practice") }, titleOf(game)),
    html("p", { class: "call" }, play?.isCalling && t("turn.short")),
    html("p", { class: "news", translate: "no", "aria-hidden": true }, play?.news),
    catalogue.server &&
      !isOneDevice(session.snapshot) &&
      html("p", { class: "bar-code" }, t("bar.code"), " ", code),
    html("div", { class: "tools" }, embed(sharingBadge()), tools(table)),
  );
}

/**
 * Whether all the people play on this device. A class's code is how its pupils come back.
 * @param {import("../shell/protocol.js").Snapshot} snapshot
 */
function isOneDevice({ seats, you, class: inClass }) {
  const isHere = (/** @type {number} */ seat) => you.seats.includes(seat);
  return !inClass && you.seats.length > 0 && seats.every(({ bot }, seat) => bot || isHere(seat));
}

/** @param {TableView} table */
function tools(table) {
  const { session, play } = table;
  const { game, status, seats, you } = session.snapshot;
  const mayHint = you.may_hint && play?.scene && !play.scene.result;
  // Bots answer phrases, and nobody can just tell them.
  const botsListen =
    status === "playing" && entryOf(game).phrases.length > 0 && seats.some((seat) => seat.bot);
  const hasAudience = botsListen || !isOneDevice(session.snapshot);
  const canTalk = status !== "lobby" && you.seats.length > 0 && hasAudience;
  const narrator = play?.narrator;
  const mayRepeat = narrator?.hasListener() && canSpeak();
  const leads = leadsSound(session.snapshot);
  const isLoud = loudness(leads) === "all";

  function switchSound() {
    setLoudness(isLoud ? "off" : "all", leads);
    playSound("tap", leads);
    table.draw();
  }

  const showPhrases = () => withDialogs(({ openPhrases }) => openPhrases(session));
  const showLog = () => withDialogs(({ openLog }) => openLog(session));
  const showMenu = () => withDialogs(({ openMenu }) => openMenu(table));
  const soundLabel = t(isLoud ? "bar.mute" : "bar.unmute");
  return [
    mayRepeat && iconButton("repeat", "ear", t("bar.repeat"), () => narrator?.repeat()),
    mayHint && iconButton("hint", "bulb", t("bar.hint"), () => play.giveHint()),
    canTalk && iconButton("phrases", "speech", t("phrases.title"), showPhrases),
    iconButton("sound", isLoud ? "sound" : "muted", soundLabel, switchSound),
    status !== "lobby" && iconButton("log", "log", t("log.title"), showLog),
    iconButton("rules", "rules", t("bar.rules"), () => openRules(game, play?.setup ?? null)),
    iconButton("menu", "menu", t("menu.title"), showMenu),
  ];
}
