// What the teacher can do for one pupil: rename, help, move, let a bot stand in, and remove.

import { catalogue } from "../../shell/catalogue.js";
import { helpButton } from "../../shell/help/control.js";
import { confirm, openDialog } from "../../shell/ui/dialogs.js";
import { fill, html } from "../../shell/ui/dom.js";
import { keepFocus } from "../../shell/ui/focus.js";
import { listed, t } from "../../shell/ui/texts.js";
import { action, button, nameField, select } from "../../shell/ui/widgets.js";

/** @typedef {import("../session.js").ClassSession} ClassSession */
/** @typedef {import("../types.js").TeacherView} TeacherView */
/** @typedef {import("../types.js").Device} Device */

const NEW_TABLE = "new";

/**
 * @param {ClassSession} session
 * @param {TeacherView} view
 * @param {number} id
 */
export function openPupil(session, view, id) {
  const device = view.devices.find(({ pupils }) => pupils.some((pupil) => pupil.id === id));
  const pupil = device?.pupils.find((pupil) => pupil.id === id);
  if (device && pupil) new PupilDialog(session, view, device, pupil).open();
}

class PupilDialog {
  #help = html("div");
  #problem = html("p", { class: "problem", role: "alert" });
  /** @type {import("../../shell/ui/dialogs.js").Dialog | undefined} */
  #dialog;
  #session;
  #view;
  #device;
  #pupil;
  #step;
  #running;
  #group;
  #name;
  #tableChoice;
  #deviceChoice;

  /**
   * @param {ClassSession} session
   * @param {TeacherView} view
   * @param {Device} device
   * @param {import("../types.js").Pupil} pupil
   */
  constructor(session, view, device, pupil) {
    this.#session = session;
    this.#view = view;
    this.#device = device;
    this.#pupil = pupil;
    this.#step = pupil.help;
    this.#running = view.tables.find(
      ({ status, seats }) => status === "playing" && seats.some((seat) => seat.pupil === pupil.id),
    );
    this.#group = view.groups.find(({ devices }) => devices.includes(device.id));
    this.#name = nameField({ value: pupil.name, "data-key": "pupil-name" });
    this.#tableChoice = select("pupil-table", this.#tables(), this.#group?.group);
    this.#deviceChoice = select("pupil-device", this.#devices(), device.id);
  }

  open() {
    const complain = (/** @type {string} */ text) => (this.#problem.textContent = text);
    const names = this.#device.pupils.map(({ name }) => name);
    const together = names.length > 1 && t("class.pupil.together", { names: listed(names) });
    const form = html(
      "form",
      { class: "pupil-form", id: "pupil-form", onsubmit: action(() => this.#save(), complain) },
      html("div", { class: "name-and-help" }, row(t("class.pupil.name"), this.#name), this.#help),
      this.#running && html("p", { class: "hint" }, t("class.pupil.help-later")),
      this.#group && row(t("class.pupil.table"), this.#tableChoice, together),
      this.#deviceChoice.length > 1 &&
        row(t("class.pupil.device"), this.#deviceChoice, t("class.pupil.device-why")),
      this.#standInButton(),
      this.#problem,
    );
    const save = { class: "button primary", type: "submit", form: form.id, "data-key": "save" };
    const look = /** @type {const} */ ({ icon: "bin", kind: "danger" });
    this.#drawHelp();
    this.#dialog = openDialog({
      title: this.#pupil.name,
      body: form,
      actions: [
        button("remove", t("class.pupil.remove"), () => this.#remove(), look),
        html("button", save, t("class.pupil.save")),
      ],
    });
  }

  #drawHelp() {
    const control = helpButton({
      key: "pupil-help",
      name: this.#pupil.name,
      step: this.#step,
      steps: this.#view.help_steps,
      onChoose: (step) => {
        this.#step = step;
        this.#drawHelp();
      },
    });
    keepFocus(this.#help, () => fill(this.#help, control));
  }

  /** @returns {Option[]} The tables that have room for everybody at this pupil's device. */
  #tables() {
    const { groups, devices } = this.#view;
    const options = groups.flatMap(({ group, devices: ids }) => {
      const others = devices.filter(({ id }) => ids.includes(id) && id !== this.#device.id);
      const names = others.flatMap(({ pupils }) => pupils.map(({ name }) => name));
      if (names.length + this.#device.pupils.length > catalogue.players.max) return [];
      const table = t("class.table", { number: group });
      return [{ value: group, label: names.length > 0 ? `${table}: ${listed(names)}` : table }];
    });
    return [...options, { value: NEW_TABLE, label: t("class.pupil.new-table") }];
  }

  /** @returns {Option[]} The pupil's own device, and those that they could share instead. */
  #devices() {
    const { groups, devices } = this.#view;
    const atTable = this.#running?.seats.map((seat) => seat.pupil);
    const isNear = (/** @type {Device} */ { id, pupils }) =>
      atTable
        ? pupils.some((pupil) => atTable.includes(pupil.id))
        : groups.some((group) => group.devices.includes(id));
    const hasRoom = (/** @type {Device} */ { away, pupils }) =>
      !away && pupils.length < catalogue.players.max;
    return devices
      .filter((device) => device === this.#device || (isNear(device) && hasRoom(device)))
      .map(({ id, pupils }) => {
        const names = pupils.filter((pupil) => pupil !== this.#pupil).map(({ name }) => name);
        const shared = t("class.pupil.shared", { names: listed(names) });
        return { value: id, label: names.length > 0 ? shared : t("class.pupil.own-device") };
      });
  }

  #standInButton() {
    const { id, name } = this.#pupil;
    const seat = this.#running?.seats.find(({ pupil }) => pupil === id);
    if (!seat) return null;
    const path = `pupils/${id}/bot`;
    const change = async () => {
      await (seat.stand_in ? this.#session.delete(path) : this.#session.post(path));
      await this.#save();
    };
    const label = t(seat.stand_in ? "class.pupil.give-back" : "class.table.stand-in", { name });
    return button("stand-in", label, change, { icon: seat.stand_in ? "person" : "bot" });
  }

  async #save() {
    const name = this.#name.value.trim();
    const device = Number(this.#deviceChoice.value);
    const changes = {
      ...(name !== this.#pupil.name && { name }),
      ...(this.#step !== this.#pupil.help && { help: this.#step }),
      ...(device !== this.#device.id && { device }),
    };
    if (Object.keys(changes).length > 0) {
      await this.#session.post(`pupils/${this.#pupil.id}`, changes);
    }
    const table = this.#tableChoice.value;
    if (this.#group && table !== String(this.#group.group)) {
      const group = table === NEW_TABLE ? null : Number(table);
      await this.#session.post(`devices/${device}`, { group });
    }
    this.#dialog?.close();
  }

  async #remove() {
    const question = {
      title: t("class.pupil.remove-ask", { name: this.#pupil.name }),
      text: t("class.pupil.remove-how"),
      yes: t("class.pupil.remove"),
    };
    if (!(await confirm(question))) return;
    await this.#session.delete(`pupils/${this.#pupil.id}`);
    this.#dialog?.close();
  }
}

/** @typedef {{value: string | number, label: string}} Option */

/**
 * @param {string} label
 * @param {HTMLElement} field
 * @param {string | false} [hint]
 */
function row(label, field, hint) {
  return html("label", {}, label, field, hint && html("span", { class: "hint" }, hint));
}
