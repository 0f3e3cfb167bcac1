// The wait before a game: the invitation, and the seats as they fill.

import { catalogue, lidPicture, piecePicture } from "../../catalogue.js";
import { confirm, openDialog } from "../../ui/dialogs.js";
import { fill, html } from "../../ui/dom.js";
import { announce } from "../../ui/notes.js";
import { hostedTables } from "../../device/owner.js";
import { playSound } from "../../device/sounds.js";
import { t } from "../../ui/texts.js";
import { button, iconButton, levelName, levelsOnOffer, nameTag } from "../../ui/widgets.js";
import { drawWhenChanged } from "../draw-when-changed.js";
import { InvitationCard } from "../invitation.js";
import { JoinForm } from "./join-form.js";
import { SeatHelp } from "./seat-help.js";
import { whereabouts } from "../dialogs/players.js";

export class Lobby {
  #wayIn = html("div", { class: "card way-in" });
  #seats = html("ol", { class: "seats" });
  #welcome = html("p", { class: "welcome" }, t("lobby.welcome"));
  #status = html("h2", {});
  #earlyStart = html("div", { class: "early-start" });
  #order = html("p", { class: "seat-order" }, t("lobby.in-order"));
  #drawWayIn = drawWhenChanged(this.#wayIn);
  #drawSeats = drawWhenChanged(this.#seats);
  #drawEarlyStart = drawWhenChanged(this.#earlyStart);
  /** @type {JoinForm | undefined} */
  #joinForm;
  #onlyWatches;
  #openSeats = 0;
  #session;
  #help;

  /** @param {import("../session/session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#help = new SeatHelp(session);
    // The owner is offered the host's place again, and would lose that by joining as a guest.
    this.#onlyWatches = hostedTables().includes(session.code);
    const { game } = session.snapshot;
    this.element = html(
      "div",
      { class: "lobby", tabindex: -1 },
      this.#wayIn,
      html(
        "div",
        { class: "gathering" },
        lidPicture(game),
        this.#welcome,
        this.#status,
        this.#earlyStart,
        this.#seats,
        this.#order,
      ),
    );
  }

  get showsJoinForm() {
    return this.#joinForm !== undefined;
  }

  update() {
    const session = this.#session;
    const { seats, you } = session.snapshot;
    const mayJoin = !session.takesPart && !this.#onlyWatches;
    this.#drawWayIn([mayJoin, session.takesPart], () =>
      fill(this.#wayIn, this.#formOrInvitation(mayJoin)),
    );
    this.#joinForm?.update();
    const isSeatedGuest = !you.host && you.seats.length > 0;
    this.element.classList.toggle("seated-guest", isSeatedGuest);
    this.#welcome.hidden = !isSeatedGuest;
    this.#drawSeats([seats, you], () =>
      fill(
        this.#seats,
        seats.map((_, number) => this.#seat(number)),
      ),
    );

    this.#help.welcomeGuests();

    const free = seats.filter((seat) => seat.open);
    this.#order.hidden = free.every((seat) => seat.help_step === free[0].help_step);
    const count = free.length;
    this.#offerEarlyStart(seats.length - count);
    if (count === this.#openSeats) return;
    if (count < this.#openSeats) playSound("gain", you.host);
    this.#openSeats = count;
    this.#status.textContent = t("lobby.waiting", { count });
    announce(this.#status.textContent);
  }

  /** @param {number} count The players who are there. */
  #offerEarlyStart(count) {
    const session = this.#session;
    const mayStart = session.snapshot.you.manages && count >= catalogue.players.min;
    this.#drawEarlyStart([mayStart, count], () => {
      const label = t("lobby.start", { count });
      const start = () => session.post("start");
      fill(this.#earlyStart, mayStart && button("start-early", label, start, { icon: "play" }));
    });
  }

  /** @param {boolean} mayJoin */
  #formOrInvitation(mayJoin) {
    const session = this.#session;
    const watch = (/** @type {boolean} */ only) => {
      this.#onlyWatches = only;
      this.update();
    };
    this.#joinForm = mayJoin ? new JoinForm(session, () => watch(true)) : undefined;
    if (this.#joinForm) return this.#joinForm.element;
    return [
      new InvitationCard(session.code, t("lobby.invite")).element,
      !session.takesPart && button("sit", t("lobby.sit"), () => watch(false), { kind: "quiet" }),
    ];
  }

  /** @param {number} number */
  #seat(number) {
    const session = this.#session;
    const { game, seats } = session.snapshot;
    const seat = seats[number];
    return html(
      "li",
      { class: seat.open ? "open" : "card" },
      piecePicture(game, seat.piece),
      seat.open
        ? html("span", { class: "who" }, t("lobby.open"))
        : html("span", { class: "who" }, nameTag(seat.name), whereabouts(session, number)),
      this.#help.draw(number),
      this.#seatButton(number),
    );
  }

  /** @param {number} number */
  #seatButton(number) {
    const session = this.#session;
    const { seats, you, edition } = session.snapshot;
    const seat = seats[number];
    if (seat.open) {
      if (edition.needs_people) return null;
      const look = {
        icon: /** @type {const} */ ("bot"),
        name: t("lobby.fill", { number: number + 1 }),
      };
      return (
        you.manages && button(`fill-${number}`, t("setup.bot"), () => this.#fill(number), look)
      );
    }
    const isOwn = you.seats.includes(number);
    if (seat.host || !(isOwn || you.manages)) return null;

    const label = isOwn ? t("lobby.leave") : t("lobby.remove", { name: seat.name ?? "" });
    return iconButton(`remove-${number}`, "close", label, async () => {
      const asks = !isOwn && !seat.bot;
      const question = { title: label, text: t("lobby.remove-why"), yes: t("lobby.remove-yes") };
      if (asks && !(await confirm(question))) return;
      // The guest may have left meanwhile, and another may have sat down.
      if (session.snapshot.seats[number].name === seat.name)
        await session.delete(`seats/${number}`);
    });
  }

  /** @param {number} number */
  #fill(number) {
    const choices = levelsOnOffer().map((level) =>
      button(`level-${level}`, levelName(level), async () => {
        dialog.close();
        await this.#session.post(`seats/${number}/bot`, { level });
      }),
    );
    const dialog = openDialog({ title: t("lobby.which-bot"), body: choices });
  }
}
