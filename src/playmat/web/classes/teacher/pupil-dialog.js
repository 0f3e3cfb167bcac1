// What the teacher can do for one pupil: rename, give help or a pack, move, let a bot stand in,
// join two entries, and remove.

import { packButton } from "../../setup/packs.js";
import { catalogue } from "../../shell/catalogue.js";
import { helpButton } from "../../shell/help/control.js";
import { confirm, openDialog } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { render } from "../../shell/ui/render.js";
import { listed, t, withColon } from "../../shell/ui/texts.js";
import { action, button, nameField, select, valueOf } from "../../shell/ui/widgets.js";

/** @import { ClassSession } from "../session.js" */
/** @import { Device, Pupil, Table, TeacherView } from "../types.js" */

const NEW_TABLE = "new";

/**
 * @param {ClassSession} session
 * @param {TeacherView} view
 * @param {number} id
 */
export function openPupil(session, view, id) {
  const [{ pupil, device }] = entries(view).filter(({ pupil }) => pupil.id === id);
  const running = view.tables.find(
    ({ status, seats }) => status === "playing" && seats.some((seat) => seat.pupil === id),
  );
  const group = view.groups.find(({ devices }) => devices.includes(device.id))?.group;
  const saved = {
    name: pupil.name,
    help: pupil.help,
    pack: pupil.pack,
    device: device.id,
    table: String(group),
  };
  const state = { ...saved, problem: "" };
  const dialog = openDialog({
    title: pupil.name,
    actions: [
      button("remove", t("class.pupil.remove"), remove, { icon: "bin", kind: "danger" }),
      html(
        "button",
        { class: "button primary", type: "submit", form: "pupil-form", "data-key": "save" },
        t("class.pupil.save"),
      ),
    ],
  });
  change({});

  /** @param {Partial<typeof state>} changes */
  function change(changes) {
    Object.assign(state, changes);
    render(dialog.body, form());
  }

  function form() {
    const name = nameField({
      value: state.name,
      "data-key": "pupil-name",
      oninput: (/** @type {Event} */ event) => change({ name: valueOf(event) }),
    });
    const help = helpButton({
      key: "pupil-help",
      name: pupil.name,
      step: state.help,
      steps: view.help_steps,
      onChoose: (help) => change({ help }),
    });
    const pack = packButton({
      key: "pupil-pack",
      name: pupil.name,
      pack: state.pack,
      packs: catalogue.games.flatMap(({ packs }) => packs),
      onChoose: (pack) => change({ pack }),
    });
    const tables = tableOptions(view, device);
    const devices = deviceOptions(view, pupil, device, running);
    const table = select("pupil-table", tables, state.table, (table) => change({ table }));
    const shared = select("pupil-device", devices, state.device, (id) => change({ device: +id }));
    const names = device.pupils.map(({ name }) => name);
    const together = names.length > 1 && t("class.pupil.together", { names: listed(names) });
    const onsubmit = action(save, (problem) => change({ problem }));
    return html(
      "form",
      { class: "pupil-form", id: "pupil-form", onsubmit },
      html("div", { class: "name-and-help" }, row(t("class.pupil.name"), name), pack, help),
      running && html("p", { class: "hint" }, t("class.pupil.help-later")),
      group && row(t("class.pupil.table"), table, together),
      devices.length > 1 && row(t("class.pupil.device"), shared, t("class.pupil.device-why")),
      standInButton(),
      entries(view).length > 1 &&
        button("merge", t("class.merge"), () => openMerge(session, view, pupil, dialog.close)),
      html("p", { class: "problem", role: "alert" }, state.problem),
    );
  }

  function standInButton() {
    const seat = running?.seats.find((seat) => seat.pupil === id);
    if (!seat) return null;
    const toggle = async () => {
      await (seat.stand_in ? session.delete(`pupils/${id}/bot`) : session.post(`pupils/${id}/bot`));
      await save();
    };
    const key = seat.stand_in ? "class.pupil.give-back" : "class.table.stand-in";
    const label = t(key, { name: pupil.name });
    return button("stand-in", label, toggle, { icon: seat.stand_in ? "person" : "bot" });
  }

  async function save() {
    const { name, help, pack, device, table } = state;
    await session.post(`pupils/${id}`, {
      ...(name !== saved.name && { name }),
      ...(help !== saved.help && { help }),
      ...(pack !== saved.pack && { pack }),
      ...(device !== saved.device && { device }),
    });
    if (table !== saved.table) {
      await session.post(`devices/${device}`, { group: table === NEW_TABLE ? null : +table });
    }
    dialog.close();
  }

  async function remove() {
    const question = {
      title: t("class.pupil.remove-ask", { name: pupil.name }),
      text: t("class.pupil.remove-how"),
      yes: t("class.pupil.remove"),
    };
    if (!(await confirm(question))) return;
    await session.delete(`pupils/${id}`);
    dialog.close();
  }
}

/**
 * Asks which other entry is the same child, and joins the two.
 * @param {ClassSession} session
 * @param {TeacherView} view
 * @param {Pupil} pupil
 * @param {() => void} onMerged
 */
function openMerge(session, view, pupil, onMerged) {
  /** @param {Pupil} other */
  async function merge(other) {
    const question = {
      title: t("class.merge.ask", { names: listed([pupil.name, other.name]) }),
      text: t("class.merge.how"),
      yes: t("class.merge.yes"),
    };
    if (!(await confirm(question))) return;
    await session.post(`pupils/${pupil.id}/merge`, { pupil: other.id });
    dialog.close();
    onMerged();
  }

  const choices = entries(view)
    .map((entry) => entry.pupil)
    .filter((other) => other !== pupil)
    .sort((one, other) => one.name.localeCompare(other.name))
    .map((other) => button(`merge-${other.id}`, other.name, () => merge(other)));
  const dialog = openDialog({
    title: t("class.merge.who", { name: pupil.name }),
    body: html("div", { class: "class-names" }, choices),
  });
}

/** @param {TeacherView} view */
function entries({ devices }) {
  return devices.flatMap((device) => device.pupils.map((pupil) => ({ pupil, device })));
}

/**
 * Lists the tables that have room for everybody at the device.
 * @param {TeacherView} view
 * @param {Device} device
 */
function tableOptions({ groups, devices }, device) {
  const options = groups.flatMap(({ group, devices: ids }) => {
    const others = devices.filter(({ id }) => ids.includes(id) && id !== device.id);
    const names = others.flatMap(({ pupils }) => pupils.map(({ name }) => name));
    if (names.length + device.pupils.length > catalogue.players.max) return [];
    const table = t("class.table", { number: group });
    return {
      value: String(group),
      label: names.length > 0 ? `${withColon(table)} ${listed(names)}` : table,
    };
  });
  return [...options, { value: NEW_TABLE, label: t("class.pupil.new-table") }];
}

/**
 * Lists the pupil's own device, and those that they could share instead.
 * @param {TeacherView} view
 * @param {Pupil} pupil
 * @param {Device} own
 * @param {Table | undefined} running The pupil's game.
 */
function deviceOptions({ groups, devices }, pupil, own, running) {
  const isNear = (/** @type {Device} */ { id, group }) =>
    running ? group === running.group : groups.some((next) => next.devices.includes(id));
  const hasRoom = (/** @type {Device} */ { away, pupils }) =>
    !away && pupils.length < catalogue.players.max;
  return devices
    .filter((device) => device === own || (isNear(device) && hasRoom(device)))
    .map(({ id, pupils }) => {
      const names = pupils.filter((other) => other !== pupil).map(({ name }) => name);
      const shared = t("class.pupil.shared", { names: listed(names) });
      return { value: id, label: names.length > 0 ? shared : t("class.pupil.own-device") };
    });
}

/**
 * @param {string} label
 * @param {HTMLElement} field
 * @param {string | false} [hint]
 */
function row(label, field, hint) {
  return html("label", {}, label, field, hint && html("span", { class: "hint" }, hint));
}
