// A look on this device. The server sends the faces at once; whether they show is decided here.

import { icon } from "../../../shell/ui/icons.js";
import { t } from "../../../shell/ui/texts.js";
import { stamp } from "../art/pictures.js";
import { planOf } from "../board/plan.js";
import { faceName, signed, spaceName, worth } from "../words.js";
import { colourOnTurn, lookExhibit } from "./exhibits.js";
import { isLooking, isShared } from "./steps.js";

/** @import { Action, Step } from "./panel.js" */
/** @import { Scene, Table } from "../types.js" */

/** @param {Scene} scene */
const turnOf = ({ view }) => `${view.round} ${view.turn}`;

export class Look {
  /** The turn whose faces were asked for. It lives in memory alone, so a reload covers them. */
  #openIn = "";
  #readOutIn = "";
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
    if (scene.debrief || scene.result || this.isOpen(scene)) return scene;
    return { ...scene, view: { ...scene.view, faces: {} } };
  }

  cover() {
    this.#openIn = this.#readOutIn = "";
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
    // Somebody who has the device to themselves asks for a face by picking the card.
    if (!isShared(scene)) this.#openIn = turnOf(scene);
    this.#table.send([line]);
  }

  /** @param {Scene} scene A covered one. @param {string} name @returns {Step} */
  step(scene, name) {
    const { view } = scene;
    const isOpen = this.isOpen(scene);
    const exhibit = lookExhibit(view, this.#table.setup);
    // A screen reader speaks aloud too, so on a shared device it waits to be asked.
    const mayTell = isOpen && (!isShared(scene) || this.#readOutIn === turnOf(scene));
    const secret = mayTell ? this.#inWords(scene) : "";

    if (view.phase === "second-look") {
      // The others may watch the picking, unless the player wants their notes for it.
      const mayOpen = !isOpen && (!isShared(scene) || Object.keys(view.notes ?? {}).length > 1);
      const actions = mayOpen ? [{ ...this.#show(scene), primary: false }] : [];
      const count = view.looks_left ?? 1;
      const isSecondOfTwo = view.marks.looked.length === 1 && count === 1;
      const sentence = t(isSecondOfTwo ? "spion.do.second-look" : "spion.do.look-on", {
        name,
        count,
      });
      return { sentence, exhibit, secret, actions, taps: this.taps(scene) };
    }
    if (isOpen || this.#finishedIn === turnOf(scene)) {
      const actions = isOpen ? [this.#readOut(scene), this.#done(scene)] : [this.#done(scene)];
      return { sentence: t("spion.do.remember"), exhibit, secret, actions };
    }
    return {
      sentence: t(isShared(scene) ? "spion.do.look-away" : "spion.do.covered", { name }),
      exhibit: [stamp(t("spion.stamp.secret")), ...exhibit],
      actions: [this.#show(scene)],
    };
  }

  /** @param {Scene} scene @returns {Action} */
  #show(scene) {
    const run = () => {
      this.#openIn = turnOf(scene);
      this.#redraw();
    };
    const label = t(isShared(scene) ? "spion.button.show-shared" : "spion.button.show");
    return { key: "show", label, primary: true, run };
  }

  /** @param {Scene} scene @returns {Action} */
  #readOut(scene) {
    const run = () => {
      this.#readOutIn = turnOf(scene);
      this.#redraw();
      this.#table.speak(this.#inWords(scene), { asked: true });
    };
    const label = t("spion.button.read-out");
    return { key: "read-out", label, picture: icon("sound"), pictureOnly: true, run };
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
    return { key: "done", label, picture: icon("check"), primary: true, run };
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
