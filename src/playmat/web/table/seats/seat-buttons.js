import { openDialog } from "../../shell/ui/dialogs.js";
import { t } from "../../shell/ui/texts.js";
import { button } from "../../shell/ui/widgets.js";

const ICONS = /** @type {const} */ ({ claim: "person", back: "play", "stand-in": "bot" });

/**
 * What this device can do about a person's seat.
 * @param {import("../../shell/session/session.js").Session} session
 * @param {number} number
 * @returns {HTMLElement[]}
 */
export function seatButtons(session, number) {
  const { seats, you, status } = session.snapshot;
  const seat = seats[number];
  if (seat.bot || status === "lobby") return [];
  const isOwn = you.seats.includes(number);

  /**
   * @param {keyof typeof ICONS} key
   * @param {() => unknown} work
   * @param {string} [kind]
   */
  const offer = (key, work, kind) => {
    const label = t(`players.${key}`);
    const look = { kind, icon: ICONS[key], name: `${label}: ${seat.name}` };
    return [button(`${key}-${number}`, label, work, look)];
  };

  // A seat is worth asking for after the game too, since it leads into the rematch.
  if (!session.takesPart) return you.claim ? [] : offer("claim", () => askForSeat(session, number));
  if (status === "over") return [];
  if (isOwn && seat.stand_in) {
    return seat.returning
      ? []
      : offer("back", () => session.post(`seats/${number}/back`), "primary");
  }
  if (!seat.stand_in && you.may_replace.includes(number)) {
    return offer("stand-in", () => session.post(`seats/${number}/bot`), isOwn ? "" : "primary");
  }
  return [];
}

/**
 * A device that had several players may be replaced, or only one of them may be leaving it.
 * @param {import("../../shell/session/session.js").Session} session
 * @param {number} number
 */
export async function askForSeat(session, number) {
  const { name, device_seats: all } = session.snapshot.seats[number];
  if (all.length === 1) return session.claim(all);
  const claim = (/** @type {number[]} */ seats) => {
    dialog.close();
    return session.claim(seats);
  };
  const dialog = openDialog({
    title: t("claim.who"),
    kind: "question",
    actions: [
      button("claim-one", t("claim.only", { name: name ?? "" }), () => claim([number])),
      button("claim-all", session.namesOf(all), () => claim(all), { kind: "primary" }),
    ],
  });
}
