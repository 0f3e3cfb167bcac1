// A pupil's device between joining and playing, or while the teacher decides on its request.

import { request } from "../../shell/api.js";
import { entryOf, piecePicture } from "../../shell/catalogue.js";
import { drawWhenChanged } from "../../shell/ui/draw-when-changed.js";
import { fill, html } from "../../shell/ui/dom.js";
import { languageChooser } from "../../shell/ui/language.js";
import { listed, t } from "../../shell/ui/texts.js";
import { button } from "../../shell/ui/widgets.js";
import { classBar } from "../bar.js";

/** @typedef {import("../types.js").PupilView | import("../types.js").ClaimantView} Waiting */

export class WaitingPage {
  #words = html("div", { class: "waiting-words", role: "status" });
  #way = html("div");
  #draw = drawWhenChanged(this.#words);
  #session;

  /**
   * @param {import("../session.js").ClassSession} session
   * @param {import("../types.js").Basics} view
   */
  constructor(session, { name, game }) {
    this.#session = session;
    const pieces = entryOf(game).pieces.map((piece) => piecePicture(game, piece));
    const parade = html("div", { class: "parade" }, pieces);
    this.element = html(
      "div",
      { class: "class-page" },
      classBar(name, languageChooser()),
      html("main", { class: "pupil-page" }, parade, this.#words, this.#way),
    );
  }

  /** @param {Waiting} view */
  update(view) {
    const lines = view.role === "pupil" ? pupilLines(view) : claimantLines(view);
    this.#draw(lines, () => {
      const [greeting, ...rest] = lines.map((line, place) => html(place ? "p" : "h2", {}, line));
      fill(this.#words, greeting, rest);
    });
    if (this.#way.hasChildNodes()) return;
    const label = t(view.role === "pupil" ? "class.wait.change" : "common.cancel");
    this.#way.append(button("leave", label, () => this.#leave(view), { kind: "quiet" }));
  }

  /** @param {Waiting} view */
  async #leave(view) {
    const session = this.#session;
    const path = view.role === "pupil" ? `devices/${view.device}` : "claims";
    // `session.delete` would then ask for news with the dead token, and report a removal.
    await request(`ui/classes/${session.code}/${path}`, { method: "DELETE", token: session.token });
    await session.forget();
  }
}

/** @param {import("../types.js").PupilView} view */
function pupilLines({ names, status }) {
  const count = names.length;
  return [
    t("class.wait.hello", { names: listed(names) }),
    t(status === "lobby" ? "class.wait.start" : "class.wait.next", { count }),
  ];
}

/** @param {import("../types.js").ClaimantView} view */
function claimantLines({ names }) {
  return [
    t("class.claim.hello", { names: listed(names) }),
    t("class.claim.waiting", { count: names.length }),
  ];
}
