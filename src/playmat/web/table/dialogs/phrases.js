// The set phrases. There is no free chat, since children play.

import { entryOf, phrasePicture, piecePicture } from "../../shell/catalogue.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import { button, nameTag, tiles } from "../../shell/ui/widgets.js";

/** @param {import("../../shell/session/session.js").Session} session */
export function openPhrases(session) {
  const { game, seats, turn, you } = session.snapshot;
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
  const phrases = entryOf(game).phrases.map((phrase) => {
    const say = button(`phrase-${phrase}`, t(`${game}.phrase.${phrase}`), async () => {
      dialog.close();
      await session.post("phrases", { seat, phrase });
    });
    say.prepend(...phrasePicture(game, phrase));
    return say;
  });
  const dialog = openDialog({
    title: t("phrases.title"),
    body: [you.seats.length > 1 && speakers, html("div", { class: "phrases" }, phrases)],
  });
}
