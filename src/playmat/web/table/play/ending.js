// What follows the winner: a kind word for the others, and the stickers that the game has earned.

import { piecePicture } from "../../shell/catalogue.js";
import { html } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { listed, t } from "../../shell/ui/texts.js";

/** @typedef {import("../../shell/protocol.js").Snapshot} Snapshot */
/** @typedef {import("../../album/stickers.js").Gift} Gift */

// A stage sets this on the body for as long as it is building up to the winner.
export const COUNTING = "data-counting";
const KIND_WORDS = 3;

/**
 * Both parts of the ending would give the result away, so they wait for this.
 * @returns {Promise<void>}
 */
export function winnerNamed() {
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
export function endingPictures(snapshot, gifts) {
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
export function endingSpeech(snapshot, gifts) {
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
