// A guest's form: a name, a free piece, and in.

import { entryOf, pieceName } from "../../catalogue.js";
import { fill, html } from "../../ui/dom.js";
import { recall, remember } from "../../device/storage.js";
import { t } from "../../ui/texts.js";
import { action, button, nameField, pieceLabel, tiles } from "../../ui/widgets.js";
import { drawWhenChanged } from "../draw-when-changed.js";

export class JoinForm {
  /** @type {HTMLInputElement} */
  #name = nameField({
    id: "guest-name",
    "data-key": "name",
    value: recall("name", ""),
    enterkeyhint: "go",
    // A change of language draws the form anew.
    oninput: () => remember("name", this.#name.value.trim()),
  });
  #pieces = html("div");
  #problem = html("p", { class: "problem", role: "alert" });
  #draw = drawWhenChanged(this.#pieces);
  #piece;
  #hasJoined = false;
  #session;

  /**
   * @param {import("../session/session.js").Session} session
   * @param {() => void} onlyWatch
   */
  constructor(session, onlyWatch) {
    this.#session = session;
    this.#piece = recall(`piece.${session.snapshot.game}`, "");
    const complain = (/** @type {string} */ text) => (this.#problem.textContent = text);
    this.element = html(
      "form",
      { class: "join", onsubmit: action(() => this.#join(), complain) },
      html("h2", {}, t("join.title")),
      html("label", { for: this.#name.id }, t("join.name"), this.#name),
      this.#pieces,
      this.#problem,
      html(
        "div",
        { class: "buttons" },
        button("watch", t("join.watch"), onlyWatch),
        html(
          "button",
          { class: "button primary", type: "submit", "data-key": "join" },
          t("join.go"),
        ),
      ),
    );
  }

  /** Pieces go as others join, while the typed name stays. */
  update() {
    const { game, seats } = this.#session.snapshot;
    // The form stays until the seat's own snapshot comes, and the guest's piece must not jump.
    if (this.#hasJoined) return;
    const { pieces } = entryOf(game);
    const free = pieces.filter((piece) => !seats.some((seat) => seat.piece === piece));
    this.#choose(free.includes(this.#piece) ? this.#piece : free[0]);
    this.#draw(free, () =>
      fill(
        this.#pieces,
        tiles({
          name: "piece",
          legend: t("setup.pick"),
          options: pieces.map((value) => ({
            value,
            label: pieceLabel(game, value),
            disabled: !free.includes(value),
          })),
          chosen: this.#piece,
          onChoose: (piece) => this.#choose(piece),
        }),
      ),
    );
  }

  /** @param {string} piece */
  #choose(piece) {
    this.#piece = piece;
    this.#name.placeholder = pieceName(this.#session.snapshot.game, piece);
  }

  async #join() {
    const piece = this.#piece;
    await this.#session.join({ name: this.#name.value.trim() || this.#name.placeholder, piece });
    this.#hasJoined = true;
    remember(`piece.${this.#session.snapshot.game}`, piece);
  }
}
