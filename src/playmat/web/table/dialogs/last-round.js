// The last round in a table's menu: the host's button, and the time that is left.

import { confirm } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { button } from "../../shell/ui/widgets.js";

/** @import { Session } from "../../shell/session/session.js" */

/**
 * @param {Session} session
 * @param {import("../../shell/ui/dialogs.js").Dialog} menu
 */
export function lastRoundRow(session, menu) {
  const mayCall = () => {
    const { status, view, you } = session.snapshot;
    return you.manages && status === "playing" && !view.last_round;
  };

  async function call() {
    const question = { title: t("last-round.ask"), text: t("last-round.why") };
    if (!(await confirm({ ...question, yes: t("last-round.call") }))) return;
    // The time may have run out while the question was open.
    if (mayCall()) await session.callLastRound();
    menu.close();
  }

  const news = newsOf(session);
  return html(
    "div",
    { class: "last-round-row", hidden: !mayCall() && !news },
    mayCall() && button("last-round", t("last-round.call"), call, { icon: "clock" }),
    news && html("p", { class: "hint" }, news),
  );
}

/** @param {Session} session */
function newsOf({ snapshot, secondsLeft }) {
  if (snapshot.status === "playing" && snapshot.view.last_round) return t("last-round.called");
  if (secondsLeft === null) return null;
  return t("last-round.in", { count: Math.max(1, Math.ceil(secondsLeft / 60)) });
}
