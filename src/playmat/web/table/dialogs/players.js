// Who sits where during a game, and what can be done when somebody has gone.

import { catalogue, piecePicture } from "../../shell/catalogue.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { levelName, nameTag } from "../../shell/ui/widgets.js";
import { render } from "../../shell/ui/render.js";
import { invitationCard } from "../../shell/invitation.js";
import { seatButtons } from "../seats.js";

/** @import { Session } from "../../shell/session/session.js" */

/** @param {Session} session */
export function openPlayers(session) {
  const list = html("ul", { class: "players" });
  // A class's table has no code of its own to show.
  const invitation =
    catalogue.server &&
    !session.snapshot.class &&
    invitationCard(session.code, t("players.invite"));
  const dialog = openDialog({
    title: t("players.title"),
    kind: "wide players-dialog",
    body: [list, invitation],
  });
  const wasAsking = session.snapshot.you.claim !== null;
  session.watch(dialog, () => {
    const { game, seats, you } = session.snapshot;
    // A request that has just been made goes on in the notice bar behind this dialog.
    if (you.claim && !wasAsking) dialog.close();
    const rows = seats.map((seat, number) =>
      html(
        "li",
        {},
        piecePicture(game, seat.piece),
        html("span", { class: "who" }, nameTag(seat.name), whereabouts(session, number)),
        seatButtons(session, number),
      ),
    );
    render(list, rows);
  });
}

/**
 * @param {Session} session
 * @param {number} number
 */
export function whereabouts(session, number) {
  const { seats, you } = session.snapshot;
  const seat = seats[number];
  const facts = [
    seat.bot && levelName(seat.bot),
    seat.program && t("seat.program"),
    you.seats.includes(number) && t("players.here"),
    seat.host && t("players.host"),
    seat.away && t("seat.away"),
    seat.stand_in && t("seat.stand-in"),
  ].filter(Boolean);
  return html("span", { class: "hint" }, facts.join(" · ") || t("players.present"));
}
