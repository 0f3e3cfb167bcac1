// What follows the winner: a kind word for the others, the stickers that the game has earned, and
// the ways on. The stickers and the next level come from this device's album.

import { piecePicture } from "../../shell/catalogue.js";
import { lookUp, pastGames } from "../../shell/device/album.js";
import { COUNTING } from "../../shell/stage/stage-host.js";
import { html } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { listed, t } from "../../shell/ui/texts.js";
import { button } from "../../shell/ui/widgets.js";
import { followLabel } from "./rematch.js";

/** @import { Gift } from "../../album/stickers.js" */
/** @import { Snapshot } from "../../shell/protocol.js" */

const KIND_WORDS = 3;

export class Ending {
  /** @type {Gift[] | undefined} */
  #gifts;
  /** @type {import("../../album/next-level.js").Suggestion | null} */
  #suggestion = null;
  #filedAs = "";
  /** @type {Promise<unknown> | undefined} */
  #filing;
  #hasBegun = false;
  #table;

  /** @param {import("../screen.js").TableView} table */
  constructor(table) {
    this.#table = table;
  }

  /** Puts the table into the album now, since a guest may never see the start page. */
  async fileInAlbum() {
    const { code, token, snapshot, takesPart } = this.#table.session;
    const isOver = snapshot.status === "over";
    if (!token || !takesPart || snapshot.class || this.#filedAs === `${token} ${isOver}`) return;
    this.#filedAs = `${token} ${isOver}`;
    this.#filing = lookUp([{ code, token }]);
    await this.#filing;

    const hasBots = snapshot.seats.some(({ bot }) => bot);
    if (!isOver || !hasBots || !snapshot.you.host || pastGames().length < 2) return;
    const { afterGame } = await import("../../album/next-level.js");
    this.#suggestion = await afterGame(code);
    if (this.#suggestion) this.#table.draw();
  }

  /** Shows and says the kind word and the stickers, once. */
  async begin() {
    if (this.#hasBegun || history.state?.fromAlbum) return;
    this.#hasBegun = true;
    // The ending does without stickers if the album can't be loaded.
    const [gifts] = await Promise.all([this.#fetchGifts().catch(() => []), winnerNamed()]);
    const table = this.#table;
    this.#gifts = gifts;
    table.draw();
    table.play?.narrator?.tell(endingSpeech(table.session.snapshot, gifts));
  }

  async #fetchGifts() {
    if (!this.#filing) return [];
    const [{ giftsOf }] = await Promise.all([import("../../album/stickers.js"), this.#filing]);
    return giftsOf(this.#table.session.code);
  }

  /** @returns {import("../notices.js").Notice} */
  notice() {
    const table = this.#table;
    const { session, rematch, quiz } = table;
    const { next, class: inClass } = session.snapshot;
    const buttons = [
      button("replay", t("end.look-back"), () => table.openReplay(), { icon: "film" }),
      ...(quiz?.endButtons() ?? []),
    ];
    // The rematch of a game in the album began long ago.
    if (next && history.state?.fromAlbum) return { buttons };
    const suggestion = next ? null : this.#suggestion;
    if (suggestion) {
      const take = () => rematch.followAtNextLevel(suggestion);
      buttons.unshift(button("next-level", suggestion.label, take, { icon: "star" }));
    }
    // In a class the teacher starts the next game.
    if (!inClass && (session.takesPart || next)) {
      const label = next ? followLabel(session) : t("end.rematch");
      buttons.push(
        button("rematch", label, () => rematch.follow(), { icon: "again", kind: "primary big" }),
      );
    }
    const pictures = this.#gifts && endingPictures(session.snapshot, this.#gifts);
    return { text: next ? t("rematch.begun") : suggestion?.text, pictures, buttons };
  }
}

/**
 * The kind word and the stickers would give the result away, so they wait for this.
 * @returns {Promise<void>}
 */
function winnerNamed() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(check);
    observer.observe(document.body, { attributeFilter: [COUNTING] });
    check();

    function check() {
      if (document.body.hasAttribute(COUNTING)) return;
      observer.disconnect();
      resolve();
    }
  });
}

/**
 * @param {Snapshot} snapshot
 * @param {Gift[]} gifts
 */
function endingPictures(snapshot, gifts) {
  const { game, seats } = snapshot;
  const stickers = giftsHere(snapshot, gifts).map(({ seat, addresses, label }) =>
    html(
      "span",
      {
        class: "gift",
        role: "img",
        "aria-label": label,
        title: label,
        "data-item": `gift-${seat}`,
      },
      piecePicture(game, seats[seat].piece),
      addresses.map((src) => html("img", { src, alt: "" })),
    ),
  );
  const words = kindWord(snapshot);
  return [
    words && html("p", { class: "kind-word" }, icon("heart"), html("span", {}, words)),
    stickers.length > 0 &&
      html("div", { class: stickers.length > 2 ? "gifts many" : "gifts" }, stickers),
  ];
}

/**
 * @param {Snapshot} snapshot
 * @param {Gift[]} gifts
 * @returns {import("../../shell/types.js").Speech}
 */
function endingSpeech(snapshot, gifts) {
  const mayPlayAgain = snapshot.you.seats.length > 0 && !snapshot.class;
  return [
    kindWord(snapshot),
    ...giftsHere(snapshot, gifts).map(({ seat, text }) => ({ text, lights: `gift-${seat}` })),
    mayPlayAgain ? { text: t("ending.again"), lights: "rematch" } : "",
  ];
}

/** @param {Snapshot} snapshot */
function kindWord(snapshot) {
  const { seats, result, version } = snapshot;
  const losers = peopleHere(snapshot).filter((seat) => !result?.winners.includes(seat));
  if (losers.length === 0) return "";
  const names = listed(losers.map((seat) => seats[seat].name ?? ""));
  return t(`ending.kind-${version % KIND_WORDS}`, { names });
}

/**
 * @param {Snapshot} snapshot
 * @param {Gift[]} gifts
 */
function giftsHere(snapshot, gifts) {
  return gifts
    .filter(({ seat }) => peopleHere(snapshot).includes(seat))
    .map(({ seat, titles, addresses }) => {
      const name = snapshot.seats[seat].name ?? "";
      const text = t("ending.sticker", { name, count: titles.length });
      return { seat, addresses, text, label: `${text} ${listed(titles)}` };
    });
}

/**
 * A TV has no seat, and addresses everybody.
 * @param {Snapshot} snapshot
 */
function peopleHere({ seats, you }) {
  return you.seats.length > 0 ? you.seats : [...seats.keys()].filter((seat) => !seats[seat].bot);
}
