// The bar beside the stage. It appears when the table needs something other than a move.

import { piecePicture } from "../../shell/catalogue.js";
import { fill, html } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/notes.js";
import { t } from "../../shell/ui/texts.js";
import { iconButton } from "../../shell/ui/widgets.js";
import { drawWhenChanged } from "../../shell/ui/draw-when-changed.js";
import { endNotice, requestNotice, tableNotices } from "./notices.js";

/** @typedef {import("./notices.js").Notice} Notice */

export class NoticeBar {
  element = html("section", {
    class: "notice-bar",
    hidden: true,
    "aria-label": t("notice.title"),
  });
  #draw = drawWhenChanged(this.element);
  /** @type {(string | undefined)[]} The texts of the notices that have been closed. */
  #closed = [];
  /** @type {import("../../shell/types.js").Scene | null} */
  #scene = null;
  #session;
  #afterwards;

  /**
   * @param {import("../../shell/session/session.js").Session} session
   * @param {import("./notices.js").Afterwards} afterwards
   */
  constructor(session, afterwards) {
    this.#session = session;
    this.#afterwards = afterwards;
  }

  /** @param {import("../../shell/types.js").Scene | null} scene The one that the stage shows. */
  update(scene) {
    this.#scene = scene;
    const notices = this.#due();
    const hadFocus = this.element.contains(document.activeElement);
    const contents = notices.map(({ text, buttons }) => [text, buttons.map(keyAndLabel)]);
    this.#draw(contents, () => {
      this.element.hidden = notices.length === 0;
      fill(
        this.element,
        notices.map((notice) => this.#row(notice)),
      );
      for (const { text } of notices) if (text) announce(text);
    });
    this.element.classList.toggle("while-deciding", Boolean(scene?.legal.length));
    if (hadFocus && !this.element.contains(document.activeElement)) this.#handFocusOn();
  }

  /** There is room for one notice, and for the ending's buttons, which nothing may hide. */
  #due() {
    const session = this.#session;
    const request = requestNotice(session);
    if (this.#scene?.result) {
      const ending = endNotice(session, this.#afterwards);
      return request ? [request, ending] : [ending];
    }
    const notices = tableNotices(session);
    // A notice that was closed comes back when its cause does.
    this.#closed = this.#closed.filter((text) => notices.some((notice) => notice.text === text));
    return request
      ? [request]
      : notices.filter(({ text }) => !this.#closed.includes(text)).slice(0, 1);
  }

  /** @param {Notice} notice */
  #row({ text, seat, buttons, closable }) {
    const { game, seats } = this.#session.snapshot;
    const picture = seat !== undefined && piecePicture(game, seats[seat].piece);
    const close = () => {
      this.#closed.push(text);
      this.update(this.#scene);
    };
    return html(
      "div",
      { class: closable ? "notice closable" : "notice" },
      text && html("p", {}, picture, html("span", {}, text)),
      buttons.length > 0 && html("div", { class: "buttons" }, buttons),
      closable && iconButton("close-notice", "close", t("common.close"), close),
    );
  }

  /** The button that had the focus is gone, and the keyboard must not start from the top again. */
  #handFocusOn() {
    const successor = this.element.parentElement?.querySelector(".stage, .lobby");
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  }
}

/** @param {HTMLElement} button */
function keyAndLabel(button) {
  return [button.dataset.key, button.textContent];
}
