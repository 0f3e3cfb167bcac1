// The way into a class: the names of all who share this device, or a request to carry on for another.

import { request } from "../../shell/api.js";
import { catalogue, lidPicture } from "../../shell/catalogue.js";
import { keyHeader } from "../../shell/device/owner.js";
import { retryKey } from "../../shell/device/retry-keys.js";
import { drawWhenChanged } from "../../shell/ui/draw-when-changed.js";
import { fill, html } from "../../shell/ui/dom.js";
import { languageChooser } from "../../shell/ui/language.js";
import { listed, t } from "../../shell/ui/texts.js";
import { action, button, nameField } from "../../shell/ui/widgets.js";
import { classBar } from "../bar.js";

/**
 * What was typed, by class. It outlasts a change of language or of mind, but not the page, since the
 * next pupil at this device has another name.
 * @type {Map<string, string[]>}
 */
const typed = new Map();

export class JoinPage {
  #fields = html("div", { class: "pupil-names" });
  #add = button("add-name", t("class.join.add"), () => this.#addField("").focus(), {
    icon: "plus",
  });
  #problem = html("p", { class: "problem", role: "alert" });
  #returning = html("section", { class: "card returning", hidden: true });
  #draw = drawWhenChanged(this.#returning);
  #session;

  /**
   * @param {import("../session.js").ClassSession} session
   * @param {import("../types.js").Basics} view
   */
  constructor(session, { name, game }) {
    this.#session = session;
    for (const name of typed.get(session.code) ?? [""]) this.#addField(name);
    const complain = (/** @type {string} */ text) => (this.#problem.textContent = text);
    const submit = { class: "button primary big", type: "submit", "data-key": "join" };
    const form = html(
      "form",
      { class: "card", onsubmit: action(() => this.#join(), complain) },
      lidPicture(game),
      html("h2", {}, t("class.join.title")),
      this.#fields,
      this.#add,
      this.#problem,
      html("button", submit, t("class.join.go")),
    );
    const teach =
      keyHeader() && button("teach", t("class.join.teach"), () => this.#teach(), { kind: "quiet" });
    this.element = html(
      "div",
      { class: "class-page" },
      classBar(name, languageChooser()),
      html("main", { class: "pupil-page" }, form, this.#returning, teach),
    );
  }

  /** @param {import("../types.js").VisitorView} view */
  update({ away }) {
    this.#returning.hidden = away.length === 0;
    this.#draw(away, () => {
      const buttons = away.map(({ id, names }) =>
        button(`claim-${id}`, listed(names), () => this.#claim(id), { icon: "again" }),
      );
      fill(this.#returning, html("h2", {}, t("class.join.returning")), buttons);
    });
  }

  get #names() {
    return [...this.#fields.querySelectorAll("input")].map((field) => field.value.trim());
  }

  /** @param {string} value */
  #addField(value) {
    const number = this.#fields.childElementCount + 1;
    const field = nameField({
      value,
      "data-key": `name-${number}`,
      enterkeyhint: "go",
      oninput: () => {
        typed.set(this.#session.code, this.#names);
        this.#problem.textContent = "";
      },
    });
    const label = t(number === 1 ? "class.join.name" : "class.join.next-name", { number });
    this.#fields.append(html("label", {}, label, field));
    this.#add.hidden = number >= catalogue.players.max;
    return field;
  }

  async #join() {
    const { code } = this.#session;
    const names = this.#names.filter(Boolean);
    if (names.length === 0) {
      this.#problem.textContent = t("class.join.no-name");
      this.#fields.querySelector("input")?.focus();
      return;
    }
    const body = { names, retry_key: retryKey(code) };
    const { token } = await request(`api/classes/${code}/join`, { body });
    await this.#session.adopt(token);
  }

  /** @param {number} device */
  async #claim(device) {
    const { code } = this.#session;
    const body = { device, retry_key: retryKey(`${code}/${device}`) };
    const { token } = await request(`ui/classes/${code}/claims`, { body });
    await this.#session.adopt(token);
  }

  async #teach() {
    const call = { method: "POST", headers: keyHeader() };
    const { token } = await request(`ui/classes/${this.#session.code}/teacher`, call);
    await this.#session.adopt(token, { teaches: true });
  }
}
