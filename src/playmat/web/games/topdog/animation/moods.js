// How each dog looks: by where it is, or for a while by what has just happened to it.

/** @typedef {"glad" | "sad" | "asleep" | "waiting"} Mood */

/** @type {Record<string, Mood>} */
const BY_PLACE = { spa: "asleep", doghouse: "sad", park: "waiting", waiting: "waiting" };

export class Moods {
  /** @type {Map<number, Mood>} By seat. */
  #passing = new Map();
  /** @type {(Mood | undefined)[]} */
  #lasting = [];
  #figures;

  /** @param {HTMLElement[][]} figures Lists by seat of the elements that show a dog. */
  constructor(...figures) {
    this.#figures = figures;
  }

  /** @param {import("../types.js").Scene} scene */
  show({ view, result, replay }) {
    if (result || replay) this.#passing.clear();
    this.#lasting = view.dogs.map(({ place, complete }, seat) => {
      if (result) return result.winners.includes(seat) ? "glad" : undefined;
      return BY_PLACE[place] ?? (complete ? "glad" : undefined);
    });
    this.#draw();
  }

  /** @param {import("../types.js").GameEvent} event */
  notice(event) {
    const seat = event.seat ?? 0;
    // Joy passes with the next roll. A robbed dog stays sad until its own, so that its player sees it.
    if (event.type === "die") {
      const stillSad = [...this.#passing].filter(
        ([other, mood]) => mood === "sad" && other !== seat,
      );
      this.#passing = new Map(stillSad);
    }
    if (event.type === "send" || event.type === "exit") {
      this.#passing.delete(seat);
      this.#lasting[seat] = event.type === "send" ? BY_PLACE[event.building] : undefined;
    }
    const isGain = event.type === "gain" && event.source !== "spa";
    if (isGain || event.type === "steal" || event.type === "accept")
      this.#passing.set(seat, "glad");
    if (event.type === "accept") this.#passing.set(event.from, "glad");
    if (event.type === "steal") this.#passing.set(event.victim, "sad");
    this.#draw();
  }

  #draw() {
    for (const dogs of this.#figures) {
      dogs.forEach((dog, seat) => {
        dog.dataset.mood = this.#passing.get(seat) ?? this.#lasting[seat] ?? "";
      });
    }
  }
}
