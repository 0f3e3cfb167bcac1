// The games that the server offers, and their code, which is loaded when it is needed.

import { request } from "./api.js";
import { preload } from "./preload.js";
import { openDialog } from "./ui/dialogs.js";
import { html, loadStyles } from "./ui/dom.js";
import { hasText, loadTexts, t } from "./ui/texts.js";

/** @import { Catalogue, GameEntry } from "./protocol.js" */
/** @import { CoverModule, GameModule } from "./types.js" */

/** @type {Catalogue} */
export let catalogue;

/** @type {Map<string, CoverModule>} */
const covers = new Map();

export async function loadCatalogue() {
  catalogue = await request("ui/catalogue");
}

/** Every screen shows covers or pieces, so each awaits this first. */
export async function loadCovers() {
  const load = async (/** @type {{name: string}} */ { name }) => {
    const [cover] = await Promise.all([
      import(`../games/${name}/cover.js`),
      loadTexts(`games/${name}/texts/cover`),
    ]);
    await cover.load?.();
    covers.set(name, cover);
  };
  await Promise.all(catalogue.games.map(load));
}

/** @param {string} game */
export function coverOf(game) {
  return /** @type {CoverModule} */ (covers.get(game));
}

/**
 * How long a game usually takes, or null if the edition has no room for so many players.
 * @param {string} game
 * @param {number} players
 * @param {string} edition
 * @returns {number | null}
 */
export function minutesOf(game, players, edition) {
  return entryOf(game).minutes[edition][players] ?? null;
}

/**
 * A game's built-in editions that the page has a name for. The server may know more.
 * @param {GameEntry} game
 */
export function editionsOnOffer({ name: game, editions }) {
  return editions.filter(({ name }) => hasText(`${game}.edition.${name}`));
}

/** @param {string} game */
export function entryOf(game) {
  const entry = catalogue.games.find(({ name }) => name === game);
  return /** @type {GameEntry} */ (entry);
}

/**
 * @param {string} game
 * @returns {Promise<GameModule>}
 */
export async function loadGame(game) {
  preload(`games/${game}/index.js`);
  const [module] = await Promise.all([
    import(`../games/${game}/index.js`),
    loadStyles(`games/${game}/style.css`),
    loadTexts(`games/${game}/texts`),
  ]);
  return module;
}

/**
 * Uses a wait to fetch a game. If that fails, whoever needs it later finds out.
 * @param {string} game
 */
export function prepareGame(game) {
  loadGame(game).catch(() => {});
}

/** @param {string} game */
export function titleOf(game) {
  return t(`${game}.title`);
}

/**
 * @param {string} game
 * @param {string} piece
 */
export function pieceName(game, piece) {
  return t(`${game}.piece.${piece}`);
}

/**
 * A piece's picture, or an empty place for one. The text beside it says whose it is.
 * @param {string} game
 * @param {string | null} piece
 */
export function piecePicture(game, piece) {
  const attributes = { class: piece ? "piece" : "piece empty", "aria-hidden": true };
  return html("span", attributes, piece ? coverOf(game).piece(piece) : "?");
}

/** @param {string} game */
export function lidPicture(game) {
  return html("span", { class: "lid", "aria-hidden": true }, coverOf(game).cover());
}

/**
 * @param {string} game
 * @param {unknown} setup Null before play begins.
 */
export async function openRules(game, setup) {
  const { rules } = await loadGame(game);
  openDialog({
    title: t("rules.title", { game: titleOf(game) }),
    picture: lidPicture(game),
    kind: "wide",
    body: await rules(setup),
  });
}
