// A question, which everybody sees. Its player picks a choice or, if it is spoken, answers aloud.

import { canSpeak, readsAloud } from "../../../shell/device/voice.js";
import { html } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { t } from "../../../shell/ui/texts.js";
import { picture } from "../art/pictures.js";
import { button, isBot, move } from "../decisions/controls.js";
import { choiceContent, kindOf, markedChoices, quiz } from "./quiz.js";
import { spokenQuestion, wordingOf } from "./wording.js";

/** @import { Context, Overlay } from "../decisions/controls.js" */
/** @import { Question, Scene } from "../types.js" */

/**
 * @param {Context} context
 * @param {Question} question
 * @param {string | null} uncovered What a judge has asked to see: the "choices" or the "answer".
 * @returns {Overlay}
 */
export function questionOverlay(context, question, uncovered) {
  const { view, seats } = context.scene;
  const { name } = seats[view.active];
  const isJudged = view.phase === "judge";
  const parts = isJudged
    ? spokenParts(context, question, uncovered)
    : multipleChoiceParts(context, question);
  const title = t(question.repeat ? "topdog.question.again" : "topdog.question.for", { name });
  return {
    kind: kindOf(question),
    picture: picture("question"),
    title,
    // The choices of a spoken question are the judge's to give.
    speech: [title, ...spokenQuestion(question, !isJudged)],
    named: isJudged ? ["right", "wrong"] : [],
    ...parts,
  };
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
  const reader = isReadOut(context) ? undefined : readerOf(scene);
  return {
    text: reader && t("topdog.question.reader", { reader }),
    body: quiz(question, answers, scene.legal.length > 0, readButton(context, question, true)),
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
    context.table.say(spokenQuestion(question, true));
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
    body: quiz(question, answers, judges, readButton(context, question, uncovered === "choices")),
    foot: judges && [
      move(context, "wrong", {}, picture("no-thanks"), t("topdog.do.wrong")),
      move(context, "right", {}, picture("yes"), t("topdog.do.right")),
    ],
  };
}

/** @param {Question} question */
function plainChoices(question) {
  return wordingOf(question).choices.map((_, index) =>
    html(
      "div",
      { class: "td-answer", "data-item": `answer ${index}` },
      choiceContent(question, index),
    ),
  );
}

/**
 * @param {Context} context
 * @param {Question} question
 * @param {boolean} withChoices
 */
function readButton(context, question, withChoices) {
  const read = () => context.table.say(spokenQuestion(question, withChoices));
  const options = { kind: "td-read", label: t("topdog.do.read") };
  return button(context, "read", options, read, icon("voice"));
}

/**
 * Says whether a voice reads the question out, so that no person needs to.
 * @param {Context} context
 */
function isReadOut({ scene, table }) {
  const isWanted = table.isTv() || readsAloud() || scene.seats[scene.view.active].preReader;
  return isWanted && canSpeak();
}

/**
 * The nearest person on the right of the player. Play passes to the left.
 * @param {Scene} scene
 */
function readerOf({ seats, view }) {
  if (isBot(seats[view.active])) return undefined;
  const others = [...seats.slice(view.active + 1), ...seats.slice(0, view.active)].reverse();
  return others.find((seat) => !isBot(seat) && !seat.away)?.name;
}
