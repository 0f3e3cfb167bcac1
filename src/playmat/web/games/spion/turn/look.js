// A look on this device. The server sends the faces at once; whether they show is decided here.

import { now } from "../../../shell/stage/double-tap.js";
import { t } from "../../../shell/ui/texts.js";
import { sign } from "../art/pictures.js";
import { eye, tick } from "../art/signs.js";
import { planOf } from "../board/plan.js";
import { faceName, placeName, signed, spaceName, worth } from "../words.js";
import { colourOnTurn, lookExhibit, othersLookingAway, rebus } from "./exhibits.js";
import { cannotRead, isLooking, isShared } from "./steps.js";

/** @import { Action, Step } from "./panel.js" */
/** @import { Scene, Table } from "../types.js" */

/** The milliseconds that the others need to turn away, once they are told to. */
const TIME_TO_LOOK_AWAY = 2000;

/** @param {Scene} scene */
const turnOf = ({ view }) => `${view.round} ${view.turn}`;

/** The others are to look away before a secret shows. @param {Scene} scene @param {string} name @returns {Step} */
export function lookAwayStep(scene, name) {
  return {
    sentence: t("spion.do.look-away", { name }),
    speech: [t("spion.say.look-away"), { text: t("spion.say.show", { name }), lights: "show" }],
    exhibit: rebus(othersLookingAway(scene)),
  };
}

export class Look {
  /** The turn whose faces were asked for. It lives in memory alone, so a reload covers them. */
  #openIn = "";
  /** When the others were told to look away, and in which turn. */
  #warning = { turn: "", time: 0 };
  /** The turn whose player has finished looking, whether or not the server has heard of it. */
  #finishedIn = "";
  #table;
  #redraw;

  /** @param {Table} table @param {() => void} redraw */
  constructor(table, redraw) {
    this.#table = table;
    this.#redraw = redraw;
  }

  /** @param {Scene} scene */
  isOpen(scene) {
    return isLooking(scene.view) && this.#openIn === turnOf(scene);
  }

  /** The scene without the faces that aren't to show. @param {Scene} scene @returns {Scene} */
  covered(scene) {
    if (scene.replay || scene.result || this.isOpen(scene)) return scene;
    return { ...scene, view: { ...scene.view, faces: {} } };
  }

  cover() {
    this.#openIn = this.#warning.turn = "";
  }

  /** A tap for each card that may be looked at. @param {Scene} scene */
  taps(scene) {
    const looks = scene.legal.filter((line) => line.startsWith("look "));
    return Object.fromEntries(
      looks.map((line) => [line.slice(5), { line, run: () => this.#pick(scene, line) }]),
    );
  }

  /** @param {Scene} scene @param {string} line */
  #pick(scene, line) {
    // A pick asks for the faces too, if nobody is there to see them.
    const { turn, time } = this.#warning;
    const haveTurnedAway = turn === turnOf(scene) && now() - time >= TIME_TO_LOOK_AWAY;
    if (!isShared(scene) || haveTurnedAway) this.#openIn = turnOf(scene);
    this.#table.send([line]);
  }

  /** @param {Scene} scene A covered one. @param {string} name @returns {Step} */
  step(scene, name) {
    const isOpen = this.isOpen(scene);
    const exhibit = lookExhibit(scene.view, this.#table.setup);
    // A screen reader speaks aloud too, so on a shared device it reads a face only from its card.
    const secret = isOpen && !isShared(scene) ? this.#inWords(scene) : "";

    if (scene.view.phase === "second-look") {
      return { exhibit, secret, taps: this.taps(scene), ...this.#picking(scene, name) };
    }
    if (isOpen || this.#finishedIn === turnOf(scene)) {
      const legend = scene.view.round === 1 ? t("spion.say.smileys") : "";
      const remember = { text: t("spion.say.remember"), lights: "done" };
      return {
        sentence: t("spion.do.remember"),
        speech: isOpen ? [...this.#lastFace(scene), legend, remember] : [],
        exhibit,
        secret,
        actions: [this.#done(scene)],
      };
    }
    const actions = [this.#show(scene)];
    if (isShared(scene)) return { ...lookAwayStep(scene, name), actions };
    const speech = [{ text: t("spion.say.show", { name }), lights: "show" }];
    return { sentence: t("spion.do.covered", { name }), speech, exhibit, actions };
  }

  /** @param {Scene} scene @param {string} name @returns {Step} */
  #picking(scene, name) {
    const { view } = scene;
    const count = view.looks_left ?? 1;
    const isSecondOfTwo = view.marks.looked.length === 1 && count === 1;
    const sentence = t(isSecondOfTwo ? "spion.do.second-look" : "spion.do.look-on", {
      name,
      count,
    });
    const next = t("spion.say.look-on");
    if (this.isOpen(scene)) return { sentence, speech: [...this.#lastFace(scene), next] };

    // The others may watch the picking, unless the player wants their notes for it.
    const mayOpen = !isShared(scene) || Object.keys(view.notes ?? {}).length > 1;
    const actions = mayOpen ? [{ ...this.#show(scene), primary: false }] : [];
    if (!isShared(scene) || !cannotRead(scene)) return { sentence, actions };

    // For one who can't read, the voice tells the others now, which saves a tap.
    if (this.#warning.turn !== turnOf(scene)) this.#warning = { turn: turnOf(scene), time: now() };
    const speech = [t("spion.say.look-away"), sentence];
    const exhibit = rebus(othersLookingAway(scene), sign("looked", colourOnTurn(view)));
    return { sentence: speech.join(" "), speech, exhibit, actions };
  }

  /** @param {Scene} scene @returns {Action} */
  #show(scene) {
    const run = () => {
      this.#openIn = turnOf(scene);
      this.#redraw();
    };
    const label = t(isShared(scene) ? "spion.button.show-shared" : "spion.button.show");
    return { key: "show", label, picture: eye(), primary: true, run };
  }

  /** @param {Scene} scene @returns {Action} */
  #done(scene) {
    // The device is passed on at this tap, and the server may be slow or gone.
    const run = () => {
      this.cover();
      this.#finishedIn = turnOf(scene);
      this.#redraw();
      this.#table.send(["done"]);
    };
    const label = t("spion.button.done");
    return { key: "done", label, picture: tick(), primary: true, run };
  }

  /** The newest open card, for the voice to say where nobody else can hear. @param {Scene} scene */
  #lastFace({ view }) {
    return view.marks.looked.slice(-1).map((space) => {
      const face = view.faces[space];
      const place = placeName(planOf(this.#table.setup), space);
      const kind = worth(face, colourOnTurn(view));
      return { text: t(`spion.say.face.${kind}`, { place, face: faceName(face) }), secret: true };
    });
  }

  /** @param {Scene} scene */
  #inWords({ view }) {
    const { setup } = this.#table;
    const sentences = view.marks.looked.map((space) => {
      const face = view.faces[space];
      const kind = worth(face, colourOnTurn(view));
      return t("spion.seen", {
        space: spaceName(planOf(setup), space),
        face: kind === "own" ? t("spion.own-agent") : faceName(face),
        points: signed(setup.points[kind]),
      });
    });
    return sentences.join(" ");
  }
}
