// A question, which everybody sees. Its player picks a choice or, if it is spoken, answers aloud.

import { setReadsAloud } from "../../../shell/device/voice.js";
import { html } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { button, move } from "../decisions/controls.js";
import { choiceContent, kindOf, markedChoices, quiz } from "./quiz.js";
import { readOut, wordingOf } from "./wording.js";

/** @typedef {import("../decisions/controls.js").Context} Context */
/** @typedef {import("../decisions/controls.js").Overlay} Overlay */
/** @typedef {import("../types.js").Question} Question */

/**
 * @param {Context} context
 * @param {Question} question
 * @param {string | null} uncovered What a judge has asked to see: the "choices" or the "answer".
 * @returns {Overlay}
 */
export function questionOverlay(context, question, uncovered) {
  const { view, seats } = context.scene;
  const { name } = seats[view.active];
  const parts =
    view.phase === "judge"
      ? spokenParts(context, question, uncovered)
      : multipleChoiceParts(context, question);
  return {
    kind: kindOf(question),
    picture: picture("question"),
    title: t(question.repeat ? "topdog.question.again" : "topdog.question.for", { name }),
    ...parts,
  };
}

/**
 * Only the deciding device and a TV read a question, or every phone in the room would speak at once.
 * An easy one is read unless that was switched off, since its player may not read yet.
 * @param {Context} context
 * @param {Question} question
 */
export function readUnasked(context, question) {
  if (!speaks(context, question)) return;
  readOut(context.table, question, { byDefault: question.easy });
}

/**
 * @param {Context} context
 * @param {Question} question
 */
function multipleChoiceParts(context, question) {
  const { scene } = context;
  const answers = scene.legal.length
    ? wordingOf(question).choices.map((_, index) =>
        move(context, `answer ${index}`, { kind: "td-answer" }, choiceContent(question, index)),
      )
    : plainChoices(question);
  const reader = speaks(context, question) ? undefined : readerOf(scene);
  return {
    text: reader && t("topdog.question.reader", { reader }),
    body: quiz(question, answers, scene.legal.length > 0, voiceButtons(context, question)),
  };
}

/**
 * On a shared device the player could see the screen, so the answer waits until it is asked for.
 * The judge may give the choices first, which a question such as "Which of these…" needs.
 * @param {Context} context
 * @param {Question} question
 * @param {string | null} uncovered
 */
function spokenParts(context, question, uncovered) {
  const { view, seats, turn, legal, here } = context.scene;
  const names = { name: seats[view.active].name, reader: seats[turn ?? 0].name };
  const judges = legal.length > 0;
  const uncover = () =>
    button(
      context,
      "uncover",
      { kind: "td-cover", primary: true },
      () => context.open("answer"),
      picture("cards"),
      html(
        "span",
        {},
        t("topdog.do.uncover"),
        html("small", {}, t("topdog.question.look-away", names)),
      ),
    );
  const giveChoices = () => {
    context.open("choices");
    readOut(context.table, question, { withChoices: true });
  };
  const choices = () =>
    uncovered === "choices"
      ? plainChoices(question)
      : [
          button(
            context,
            "choices",
            { kind: "td-cover" },
            giveChoices,
            picture("question"),
            t("topdog.do.choices"),
          ),
        ];
  const isCovered = here.length > 1 && uncovered !== "answer";
  const answers = !judges
    ? []
    : isCovered
      ? [...choices(), uncover()]
      : markedChoices(question, null);
  const said = [
    t("topdog.question.spoken", names),
    judges && !isCovered && t("topdog.question.choices-first"),
  ];
  return {
    text: said.filter(Boolean).join(" "),
    body: quiz(question, answers, judges, voiceButtons(context, question, uncovered === "choices")),
    foot: judges && [
      move(context, "wrong", {}, icon("close"), t("topdog.do.wrong")),
      move(context, "right", {}, icon("check"), t("topdog.do.right")),
    ],
  };
}

/** @param {Question} question */
function plainChoices(question) {
  return wordingOf(question).choices.map((_, index) =>
    html("div", { class: "td-answer" }, choiceContent(question, index)),
  );
}

/**
 * A voice that nobody switched on can be switched off where it speaks.
 * @param {Context} context
 * @param {Question} question
 * @param {boolean} [withChoices] Whether the judge has given a spoken question's choices.
 */
function voiceButtons(context, question, withChoices) {
  const { table } = context;
  /** @type {(key: string, image: Element, act: () => void) => Element} */
  const small = (key, image, act) =>
    button(context, key, { kind: "td-read", label: t(`topdog.do.${key}`) }, act, image);
  const mute = () => {
    setReadsAloud(false);
    context.redraw();
  };
  return [
    small("read", icon("voice"), () => readOut(table, question, { asked: true, withChoices })),
    speaks(context, question) && !table.readsAloud() && small("mute", icon("muted"), mute),
  ];
}

/**
 * @param {Context} context
 * @param {Question} question
 */
function speaks(context, question) {
  const { legal, here, debrief } = context.scene;
  const isOn = context.table.readsAloud(question.easy);
  return isOn && !debrief && (legal.length > 0 || !here.length);
}

/**
 * The nearest person on the right of the player. Play passes to the left.
 * @param {import("../types.js").Scene} scene
 */
function readerOf({ seats, view }) {
  if (seats[view.active].bot || seats[view.active].standIn) return undefined;
  const others = [...seats.slice(view.active + 1), ...seats.slice(0, view.active)].reverse();
  return others.find((seat) => !seat.bot && !seat.standIn && !seat.away)?.name;
}
