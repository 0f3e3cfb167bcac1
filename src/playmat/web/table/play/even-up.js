// After a lopsided game, the host is offered one step more or less of help for somebody.

import { piecePicture } from "../../shell/catalogue.js";
import { say } from "../../shell/device/voice.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { t } from "../../shell/ui/texts.js";
import { button } from "../../shell/ui/widgets.js";
import { balloons, loadHelp } from "../../shell/help/control.js";

/**
 * @param {import("../../shell/session/session.js").Session} session
 * @param {import("../../shell/protocol.js").EvenUp} change
 * @param {(help: Record<number, {help_step: number}>) => Promise<void>} playAgain
 */
export async function offerToEvenUp(session, { seat, step }, playAgain) {
  await loadHelp();
  const { game, seats, you } = session.snapshot;
  const { name, piece, help_step } = seats[seat];
  const before = help_step ?? 0;
  const offer = t(`help.even-up.${step > before ? "more" : "less"}`, { name: name ?? "" });
  const dialog = openDialog({
    title: t("help.even-up"),
    body: [
      html(
        "div",
        { class: "even-up" },
        piecePicture(game, piece),
        balloons(before),
        icon("next"),
        balloons(step),
      ),
      html("p", {}, offer),
    ],
    actions: [
      button("as-before", t("help.even-up.no"), () => playAgain({}), { icon: "again" }),
      button("even-up", t("help.even-up.yes"), () => playAgain({ [seat]: { help_step: step } }), {
        icon: "check",
        kind: "primary",
      }),
    ],
  });
  if (you.seats.some((own) => seats[own].pre_reader))
    say([t("help.even-up"), offer], { unasked: true });
  // Once anybody has begun the next game, its help is settled.
  session.watch(dialog, () => session.snapshot.next && dialog.close());
}
