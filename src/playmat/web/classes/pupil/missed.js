// Each player's own missed questions with the right answers, from a table or from all of a class's
// games. It shows no score.

import { drawing, inWords, labelledDrawing } from "../../games/topdog/art/question-pictures.js";
import { piecePicture } from "../../shell/catalogue.js";
import { canSpeak, hush, say } from "../../shell/device/voice.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { html, loadStyles } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { render } from "../../shell/ui/render.js";
import { t, translationIn } from "../../shell/ui/texts.js";
import { button, iconButton, nameTag, tiles } from "../../shell/ui/widgets.js";

/** @import { Missed, MissedQuestion } from "../types.js" */

/** @param {import("../../shell/session/session.js").Session} session */
export async function openMissed(session, { ifAny = false } = {}) {
  /** @type {[{players: Missed[]}, unknown]} */
  const [{ players }] = await Promise.all([
    session.get("missed"),
    loadStyles("classes/css/missed.css"),
  ]);
  if (ifAny && players.every(({ missed }) => missed.length === 0)) return null;
  const { game, seats, status, class: inClass } = session.snapshot;
  const waits = inClass && status === "over";
  const shown = html("div", { class: "missed", "aria-live": "polite" });
  // On a shared device nobody's questions show until they tap their own name.
  const chooser =
    players.length > 1 &&
    tiles({
      name: "missed",
      legend: t("missed.whose"),
      options: players.map(({ seat, name }, place) => ({
        value: String(place),
        label: [seat !== null && piecePicture(game, seats[seat].piece), nameTag(name)],
      })),
      chosen: null,
      onChoose: (place) => render(shown, missedBy(players[Number(place)])),
    });
  if (players.length === 1) render(shown, missedBy(players[0]));
  const dialog = openDialog({
    title: t("missed.open", { count: players.length }),
    body: [chooser, shown, waits && html("p", { class: "hint" }, t("missed.next-game"))],
    actions: button("done", t("common.ok"), () => dialog.close(), { kind: "primary" }),
  });
  dialog.closed.then(hush);
  return dialog;
}

/** @param {Missed} player */
function missedBy({ name, asked, missed }) {
  if (missed.length === 0) {
    const words = t(asked === 0 ? "missed.none-asked" : "missed.all-right", { name });
    return html("p", { class: "missed-praise" }, icon("star"), words);
  }
  return [
    html("p", { class: "missed-praise" }, t("missed.to-keep", { name, count: missed.length })),
    html("ul", {}, missed.map(card)),
  ];
}

/**
 * @param {MissedQuestion} question
 * @param {number} place
 */
function card(question, place) {
  const translated = translationIn(question.translations);
  const { text, answer } = translated ?? question;
  const voices = (translated ? null : question.languages) ?? {};
  const read = () =>
    void say([
      { text, language: voices.text },
      { text: answer, language: voices.choices },
    ]);
  const { picture, answer_picture: shown } = question;
  const wordsClass = shown && answer === inWords(shown) ? "visually-hidden" : null;
  const asWritten = { dir: "auto", translate: "no" };
  return html(
    "li",
    {},
    html(
      "div",
      {},
      html("p", { ...asWritten, lang: voices.text }, text),
      picture && labelledDrawing(picture),
      html(
        "p",
        { class: "missed-answer" },
        icon("check"),
        shown && drawing(shown),
        html("strong", { ...asWritten, class: wordsClass, lang: voices.choices }, answer),
      ),
      question.learned && html("p", { class: "hint" }, icon("star"), t("missed.learned")),
    ),
    canSpeak() && iconButton(`read-${place}`, "sound", t("missed.read", { text }), read),
  );
}
