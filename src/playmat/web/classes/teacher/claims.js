// The teacher's question when a new device has typed the name of a pupil who is away.

import { html } from "../../shell/ui/dom.js";
import { listed, t } from "../../shell/ui/texts.js";
import { button, select } from "../../shell/ui/widgets.js";

/** @import { Claim, TeacherView } from "../types.js" */

/** @typedef {import("../screen.js").Page<TeacherView>} Page */

// The next request moves up under the finger, where a double tap would answer it unread.
const PAUSE = 900;

/**
 * @param {Page} page
 * @param {Claim} claim
 */
export function claimCard({ session, view, picks, hasJustAnswered, change }, { id, names }) {
  /** @type {(number | null)[]} Who each name is taken for. */
  const chosen = [];
  for (const [place, { pupils }] of names.entries()) {
    const picked = pupils.find((pupil) => pupil === picks[`${id}-${place}`]);
    chosen.push(picked ?? pupils.find((pupil) => !chosen.includes(pupil)) ?? null);
  }
  const choosers = names.map(({ pupils }, place) => {
    if (pupils.length < 2) return null;
    const key = `${id}-${place}`;
    const options = pupils.map((pupil) => ({ value: pupil, label: describe(view, pupil) }));
    const pick = (/** @type {string} */ value) => change({ picks: { ...picks, [key]: +value } });
    const field = select(`claim-${key}`, options, chosen[place] ?? undefined, pick);
    return html("label", {}, t("class.claim.which"), field);
  });

  /** @param {(number | null)[] | null} pupils */
  const answer = (pupils) => async () => {
    await session.post(`claims/${id}`, { pupils });
    change({ hasJustAnswered: true });
    setTimeout(() => change({ hasJustAnswered: false }), PAUSE);
  };
  const away = chosen.flatMap((pupil) => (pupil === null ? [] : describe(view, pupil)));
  const asked = t("class.claim.typed", { names: listed(names.map(({ name }) => name)) });
  const question = t("class.claim.ask", { names: listed(away), count: away.length });
  const asNew = t("class.claim.new", { count: names.length });
  return html(
    "div",
    { class: "card", "data-item": id, inert: hasJustAnswered },
    html("p", {}, asked, " ", away.length > 0 && question),
    choosers,
    button(`refuse-${id}`, t("class.claim.refuse"), answer(null)),
    button(`new-${id}`, asNew, answer(names.map(() => null))),
    away.length > 0 &&
      button(`allow-${id}`, t("class.claim.allow"), answer(chosen), { kind: "primary" }),
  );
}

/**
 * Names a pupil with their table, if they have one.
 * @param {TeacherView} view
 * @param {number} id
 */
function describe({ devices }, id) {
  const device = devices.find(({ pupils }) => pupils.some((pupil) => pupil.id === id));
  const name = device?.pupils.find((pupil) => pupil.id === id)?.name ?? "";
  return device?.group ? t("class.claim.of-table", { name, number: device.group }) : name;
}
