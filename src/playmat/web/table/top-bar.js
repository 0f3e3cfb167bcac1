// The slim bar over a table. On a phone held sideways it is a rail at the left.

import { catalogue, entryOf, titleOf } from "../shell/catalogue.js";
import { fill, html } from "../shell/ui/dom.js";
import { openRules } from "../shell/stage/rules.js";
import { go } from "../shell/screens.js";
import { loudness, playSound, setLoudness } from "../shell/device/sounds.js";
import { t } from "../shell/ui/texts.js";
import { iconButton } from "../shell/ui/widgets.js";
import { drawWhenChanged } from "../shell/ui/draw-when-changed.js";
import { withDialogs } from "./dialogs/load.js";

export class TopBar {
  #news = html("p", { class: "news", translate: "no", "aria-hidden": true });
  #call = html("p", { class: "call" });
  #tools = html("div", { class: "tools" });
  #draw = drawWhenChanged(this.#tools);
  #session;
  #setup;
  #quizButtons;

  /**
   * @param {import("../shell/session/session.js").Session} session
   * @param {() => unknown} setup The game's, or null before it begins.
   * @param {() => HTMLElement[]} quizButtons What own questions add to the menu.
   */
  constructor(session, setup, quizButtons) {
    this.#quizButtons = quizButtons;
    this.#session = session;
    this.#setup = setup;
    const code = session.snapshot.class ?? session.code;
    this.element = html(
      "header",
      { class: "bar" },
      iconButton("home", "home", t("bar.home"), () => go("")),
      html("h1", { tabindex: -1 }, titleOf(session.snapshot.game)),
      this.#call,
      this.#news,
      catalogue.server && html("p", { class: "bar-code" }, t("bar.code"), " ", html("b", {}, code)),
      this.#tools,
    );
  }

  /** @param {string} sentence What has just happened. */
  tell(sentence) {
    this.#news.textContent = sentence;
  }

  /** @param {string | null} call Says that it is this device's turn. */
  callPlayer(call) {
    this.#call.textContent = call && t("turn.short");
    this.element.classList.toggle("calling", call !== null);
  }

  update() {
    const session = this.#session;
    const { game, status, you } = session.snapshot;
    const hasBegun = status !== "lobby";
    const canTalk =
      status === "playing" && you.seats.length > 0 && entryOf(game).phrases.length > 0;
    const isLoud = loudness(you.host) === "all";
    const soundLabel = t(isLoud ? "bar.mute" : "bar.unmute");
    const showPhrases = () => withDialogs(({ openPhrases }) => openPhrases(session));
    const showLog = () => withDialogs(({ openLog }) => openLog(session));
    const showMenu = () =>
      withDialogs(({ openMenu }) => openMenu(session, () => this.update(), this.#quizButtons()));
    const tools = [
      canTalk && iconButton("phrases", "speech", t("phrases.title"), showPhrases),
      iconButton("sound", isLoud ? "sound" : "muted", soundLabel, () => this.#setLoud(!isLoud)),
      hasBegun && iconButton("log", "log", t("log.title"), showLog),
      iconButton("rules", "rules", t("bar.rules"), () => openRules(game, this.#setup())),
      iconButton("menu", "menu", t("menu.title"), showMenu),
    ];
    this.#draw([hasBegun, canTalk, isLoud], () => fill(this.#tools, tools));
  }

  /** @param {boolean} loud */
  #setLoud(loud) {
    const { host } = this.#session.snapshot.you;
    setLoudness(loud ? "all" : "off", host);
    playSound("tap", host);
    this.update();
  }
}
