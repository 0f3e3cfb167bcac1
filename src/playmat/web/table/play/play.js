// A game under way: snapshots become scenes for its stage, and the stage's moves go to the server.

import { Refusal, reason } from "../../shell/api.js";
import { catalogue, coverOf, loadGame, piecePicture, titleOf } from "../../shell/catalogue.js";
import { fill, html } from "../../shell/ui/dom.js";
import { toast } from "../../shell/ui/notes.js";
import { setTitle } from "../../shell/screens.js";
import { playSound } from "../../shell/device/sounds.js";
import { StageHost } from "../../shell/stage/stage-host.js";
import { t } from "../../shell/ui/texts.js";
import { keepAwake } from "../../shell/device/wake-lock.js";
import { leadsSound, speakingTv } from "./tv.js";

/** @import { Snapshot } from "../../shell/protocol.js" */
/** @import { GameEvent, Scene } from "../../shell/types.js" */

const BUZZ = [90, 60, 90];
const RETRY_AFTER = 1000;

export class Play {
  /** @type {unknown} */
  setup = null;
  /** What has just happened, in a sentence. */
  news = "";
  /** Whether it is this device's turn, while others play on theirs. */
  isCalling = false;
  /** @type {StageHost | undefined} */
  #stageHost;
  #closed = new AbortController();
  #queuedVersion = 0;
  #session;
  #onChange;

  /**
   * @param {import("../../shell/session/session.js").Session} session
   * @param {() => void} onChange Called when the stage has shown or told something.
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
  }

  /** The scene that the stage shows, which may be behind the table. */
  get scene() {
    return this.#stageHost?.scene ?? null;
  }

  /** It is there once the stage is. */
  get narrator() {
    return this.#stageHost?.narrator;
  }

  /** @param {HTMLElement} main */
  async open(main) {
    const session = this.#session;
    const { game } = session.snapshot;
    const [module, setup] = await Promise.all([loadGame(game), this.#fetchSetup()]);
    const opening = await this.#openingEvents();
    if (this.#closed.signal.aborted) return;

    this.setup = setup;
    this.#stageHost = new StageHost({
      game,
      module,
      setup,
      send: (moves) => session.send(this.#shownVersion(), moves),
      preview: (drafts) => this.#preview(drafts),
      isHost: () => leadsSound(session.snapshot),
      tv: () => speakingTv(session.snapshot),
      isUnpaced: () => session.snapshot.pace === 0,
      onTold: (sentence) => {
        this.news = sentence;
        this.#onChange();
      },
      onShown: (scene) => this.#onShown(scene),
    });
    fill(main, this.#stageHost.element);
    const scene = sceneOf(session.snapshot);
    this.#queuedVersion = scene.version;
    this.#stageHost.open(scene, scene.version === 0 ? opening : []);
    keepAwake(this.#closed.signal);
  }

  close() {
    this.#closed.abort();
    this.#stageHost?.close();
  }

  /** @param {Snapshot} snapshot */
  update(snapshot) {
    if (!this.#stageHost) return;
    const { queue } = this.#stageHost;
    const isNew = snapshot.version !== this.#queuedVersion;
    const follows = snapshot.since === this.#queuedVersion;
    this.#queuedVersion = snapshot.version;
    queue.add(sceneOf(snapshot), isNew && follows ? snapshot.events : []);
    // Nothing leads from the stage's board to this one, so there is nothing to watch.
    if (isNew && !follows) queue.hurry();
  }

  async giveHint() {
    const { giveHint } = await import("../../shell/hints/hints.js");
    await giveHint(this.#session, this.#stageHost, this.setup);
  }

  /**
   * @param {number} seat
   * @param {string} phrase
   */
  showPhrase(seat, phrase) {
    const { game, seats } = this.#session.snapshot;
    const { name, piece } = seats[seat];
    const said = saying(game, phrase);
    const text = t("phrases.said", { name: name ?? "", phrase: said.text });
    const pictures = html("span", { class: "pair" }, piecePicture(game, piece), said.picture);
    this.#stageHost?.showPhrase(seat, text, pictures);
    playSound("tap", leadsSound(this.#session.snapshot));
  }

  /** The socket may have come back before the rest of the network. */
  async #fetchSetup() {
    while (!this.#closed.signal.aborted) {
      try {
        return await this.#session.setup();
      } catch (error) {
        // The table has just been deleted, as the socket is about to say.
        if (error instanceof Refusal && error.status === 404) return this.close();
        await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
      }
    }
  }

  /**
   * What happened before anybody's first decision, such as rolling for who begins. Whoever opened
   * the table or took its last seat connects too late to be told.
   * @returns {Promise<GameEvent[]>}
   */
  async #openingEvents() {
    const { version, marks } = this.#session.snapshot;
    // A second try begins at version 0 too, with all of the first try behind it.
    if (version > 0 || marks.includes("retried")) return [];
    const log = await this.#session.openingLog().catch(() => null);
    return log?.version === 0 ? log.entries : [];
  }

  #shownVersion() {
    return this.scene?.version ?? 0;
  }

  /** @param {string[]} drafts */
  async #preview(drafts) {
    const version = this.#shownVersion();
    try {
      const snapshot = await this.#session.preview(version, drafts);
      return version === this.#queuedVersion ? sceneOf(snapshot) : null;
    } catch (error) {
      const isStale = error instanceof Refusal && error.body.error === "stale-version";
      if (!isStale) toast(reason(error));
      return null;
    }
  }

  /** @param {Scene} scene */
  #onShown(scene) {
    const { game, you } = this.#session.snapshot;
    const { turn, legal, seats, here } = scene;
    const decider = turn !== null && legal.length > 0 ? seats[turn] : null;
    const call = decider && t("turn.yours", { name: decider.name });
    setTitle(...(call ? [`● ${call}`] : []), titleOf(game));
    if (scene.result) this.news = "";

    // With nobody on another device, every person's turn is this device's, and needs no call.
    const othersPlay = seats.some((seat, number) => !seat.bot && !here.includes(number));
    const isCalling = othersPlay && decider !== null;
    if (isCalling && !this.isCalling) {
      playSound("turn", you.host);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
    }
    this.isCalling = isCalling;
    this.#onChange();
  }
}

/**
 * @param {Snapshot} snapshot One of a game that has begun.
 * @returns {Scene}
 */
export function sceneOf({ version, view, turn, legal, guidance, seats, you, result, notes }) {
  return {
    version,
    view,
    turn,
    legal,
    result,
    notes,
    guidance: guidance ?? { blocked: {}, risky: {} },
    seats: seats.map((seat) => ({
      name: seat.name ?? "",
      piece: seat.piece ?? "",
      bot: seat.bot,
      program: seat.program,
      preReader: seat.pre_reader,
      away: seat.away,
      help: seat.help ?? null,
      standIn: seat.stand_in !== null,
    })),
    here: you.seats,
    replay: false,
  };
}

/**
 * Gives the words and the picture of a reaction, or of one of the game's set phrases.
 * @param {string} game
 * @param {string} name
 */
export function saying(game, name) {
  if (!catalogue.reactions.includes(name)) {
    const picture = html(
      "span",
      { class: "piece", "aria-hidden": true },
      coverOf(game).phrase?.(name),
    );
    return { text: t(`${game}.phrase.${name}`), picture };
  }
  const src = new URL(`../reactions/${name}.svg`, import.meta.url);
  return {
    text: t(`reaction.${name}`),
    picture: html("img", { class: "reaction", src, alt: "" }),
  };
}
