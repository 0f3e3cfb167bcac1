// The reactions and the set phrases. There is no free chat, since children play.

import { catalogue, entryOf, piecePicture } from "../../shell/catalogue.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { button, nameTag, tiles } from "../../shell/ui/widgets.js";
import { saying } from "../play/play.js";

/** @param {import("../../shell/session/session.js").Session} session */
export function openPhrases(session) {
  const { game, seats, status, turn, you } = session.snapshot;
  let seat = turn !== null && you.seats.includes(turn) ? turn : you.seats[0];

  const speakers = tiles({
    name: "speaker",
    legend: t("phrases.who"),
    options: you.seats.map((number) => ({
      value: String(number),
      label: [piecePicture(game, seats[number].piece), nameTag(seats[number].name)],
    })),
    chosen: String(seat),
    onChoose: (value) => (seat = Number(value)),
  });
  const sayButton = (/** @type {string} */ phrase) => {
    const { text, picture } = saying(game, phrase);
    const say = button(`phrase-${phrase}`, text, async () => {
      dialog.close();
      await session.post("phrases", { seat, phrase });
    });
    say.prepend(picture);
    return say;
  };
  const phrases = status === "playing" ? entryOf(game).phrases : [];
  const dialog = openDialog({
    title: t("phrases.title"),
    body: [
      you.seats.length > 1 && speakers,
      html("div", { class: "phrases reactions" }, catalogue.reactions.map(sayButton)),
      phrases.length > 0 && html("div", { class: "phrases" }, phrases.map(sayButton)),
    ],
  });
}
