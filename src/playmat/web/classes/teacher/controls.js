// The buttons under the teacher's screen, which concern the whole class.

import { catalogue } from "../../shell/catalogue.js";
import { confirm, openDialog } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { button, tiles } from "../../shell/ui/widgets.js";

/** @typedef {import("../screen.js").Page<import("../types.js").TeacherView>} Page */

const MINUTES = [5, 10, 15, 20, 25, 30, 45];

/** @param {Page} page */
export function classControls(page) {
  const { session, view } = page;
  const { status } = view;
  const regroup = button("regroup", t("class.regroup"), () => openRegroup(page), {
    icon: "people",
  });
  const time = timeButton(page);
  if (status === "lobby") {
    const start = () => session.post("start", {}, "api");
    const look = /** @type {const} */ ({ icon: "play", kind: "primary big" });
    return [regroup, time, button("start", t("class.start"), start, look)];
  }
  const report = button("report", t("report.title"), () => showReport(page), {
    icon: "log",
    kind: status === "over" ? "primary" : "",
  });
  if (status === "over") {
    const again = () => session.post("again");
    return [regroup, time, button("again", t("class.again-all"), again, { icon: "again" }), report];
  }
  const running = view.tables.filter((table) => table.status === "playing");
  if (running.every((table) => table.last_round)) {
    return [html("p", { class: "last-round-called" }, t("class.last-round.called")), report];
  }
  const call = () => callLastRound(page);
  return [time, button("last-round", t("last-round.call"), call, { icon: "star" }), report];
}

/** @param {Page} page */
async function showReport({ session }) {
  async function playHardest() {
    const interrupt = session.view?.status === "playing";
    const question = {
      title: t("class.interrupt.title"),
      text: t("class.interrupt.text"),
      yes: t("class.interrupt.yes"),
    };
    if (interrupt && !(await confirm(question))) return false;
    await session.post("again", { hardest: true, interrupt });
    return true;
  }

  const { openReport } = await import("../report/dialog.js");
  const path = `ui/classes/${session.code}`;
  await openReport({ path, token: session.token, isProjected: true, playHardest });
}

/** @param {Page} page */
function timeButton(page) {
  const { seconds_left, status } = page.view;
  const minutes = seconds_left ? Math.ceil(seconds_left / 60) : null;
  const key = status === "lobby" ? "class.time.after" : "class.time.left";
  const label = minutes ? t(key, { minutes }) : t("class.time");
  return button("time", label, () => openTime(page), { icon: "clock" });
}

/** @param {Page} page */
function openTime({ session, view }) {
  /** @type {(label: string, minutes: number | null) => HTMLElement} */
  const choice = (label, minutes) =>
    button(`minutes-${minutes ?? "none"}`, label, async () => {
      await session.post("time", { minutes });
      dialog.close();
    });
  const choices = MINUTES.map((minutes) => choice(t("class.time.minutes", { minutes }), minutes));
  const dialog = openDialog({
    title: t("class.time"),
    body: [html("p", {}, t("class.time.how")), html("div", { class: "class-minutes" }, choices)],
    actions: view.seconds_left !== null && choice(t("class.time.none"), null),
  });
}

/** @param {Page} page */
async function callLastRound({ session }) {
  const question = {
    title: t("class.last-round.ask"),
    text: t("class.last-round.how"),
    yes: t("last-round.call"),
  };
  if (await confirm(question)) await session.post("last-round", {}, "api");
}

/** @param {Page} page */
function openRegroup({ session, view }) {
  const { min, max } = catalogue.players;
  const sizes = Array.from({ length: max - min + 1 }, (_, place) => String(min + place));
  let size = view.table_size;
  const regroup = (/** @type {boolean} */ shuffle) => async () => {
    await session.post("groups", { table_size: size, shuffle });
    dialog.close();
  };
  const dialog = openDialog({
    title: t("class.regroup"),
    body: [
      tiles({
        name: "table-size",
        legend: t("class.regroup.size"),
        options: sizes.map((value) => ({ value, label: value })),
        chosen: String(size),
        onChoose: (value) => (size = Number(value)),
      }),
      html("p", { class: "hint" }, t("class.regroup.how")),
    ],
    actions: [
      button("shuffle", t("class.regroup.shuffle"), regroup(true), { icon: "again" }),
      button("in-order", t("class.regroup.in-order"), regroup(false), { kind: "primary" }),
    ],
  });
}
