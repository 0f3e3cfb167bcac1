// The slim bar over a table. On a phone held sideways it is a rail at the left.

import { catalogue, entryOf, titleOf } from "../shell/catalogue.js";
import { loudness, playSound, setLoudness } from "../shell/device/sounds.js";
import { go } from "../shell/screens.js";
import { openRules } from "../shell/stage/rules.js";
import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { iconButton } from "../shell/ui/widgets.js";
import { withDialogs } from "./dialogs/load.js";

/** @typedef {import("./screen.js").TableView} TableView */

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
    catalogue.server && html("p", { class: "bar-code" }, t("bar.code"), " ", code),
    html("div", { class: "tools" }, tools(table)),
  );
}

/** @param {TableView} table */
function tools(table) {
  const { session, play } = table;
  const { game, status, you } = session.snapshot;
  const mayHint = you.may_hint && play?.scene && !play.scene.result;
  const canTalk = status === "playing" && you.seats.length > 0 && entryOf(game).phrases.length > 0;
  const isLoud = loudness(you.host) === "all";

  function switchSound() {
    setLoudness(isLoud ? "off" : "all", you.host);
    playSound("tap", you.host);
    table.draw();
  }

  const showPhrases = () => withDialogs(({ openPhrases }) => openPhrases(session));
  const showLog = () => withDialogs(({ openLog }) => openLog(session));
  const showMenu = () => withDialogs(({ openMenu }) => openMenu(table));
  const soundLabel = t(isLoud ? "bar.mute" : "bar.unmute");
  return [
    mayHint && iconButton("hint", "bulb", t("bar.hint"), () => play.giveHint()),
    canTalk && iconButton("phrases", "speech", t("phrases.title"), showPhrases),
    iconButton("sound", isLoud ? "sound" : "muted", soundLabel, switchSound),
    status !== "lobby" && iconButton("log", "log", t("log.title"), showLog),
    iconButton("rules", "rules", t("bar.rules"), () => openRules(game, play?.setup ?? null)),
    iconButton("menu", "menu", t("menu.title"), showMenu),
  ];
}
