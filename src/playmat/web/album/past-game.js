// Opening, saving and removing a game of the album.

import { Refusal, request, saveRecord } from "../shell/api.js";
import { removeGame } from "../shell/device/album.js";
import { checkKey, keyHeader } from "../shell/device/owner.js";
import { forgetToken, keepToken, putAway, tokenFor } from "../shell/device/places.js";
import { go } from "../shell/screens.js";
import { confirm } from "../shell/ui/dialogs.js";
import { t } from "../shell/ui/texts.js";

/** @typedef {import("../shell/device/album.js").PastGame} PastGame */
/** @typedef {{mayDelete: boolean, maySave: boolean}} Rights */

/**
 * Finds out whether the game's table is still there, and gives this device its place at it back.
 * @param {Pick<PastGame, "code" | "token">} past
 * @returns {Promise<Rights | null>} Null if the table is gone.
 */
export async function reach({ code, token: kept }) {
  const token = tokenFor(code) ?? kept ?? null;
  try {
    /** @type {import("../shell/protocol.js").Snapshot} */
    const { you, edition } = await request(`api/tables/${code}`, { token });
    if (token) keepToken(code, token, { done: true });
    const mayDelete = you.host || (await checkKey());
    return { mayDelete, maySave: mayDelete || !edition.own };
  } catch (error) {
    const cause = error instanceof Refusal && error.body.error;
    if (cause === "no-table") return null;
    if (cause !== "bad-token" || !token) throw error;
    // The seat has gone to another device. Anybody may still watch.
    forgetToken(code, token);
    return reach({ code });
  }
}

/**
 * @param {string} code
 * @param {boolean} [lookBack] Whether to go on from the ending to the look back at once.
 */
export function visit(code, lookBack = false) {
  go(`t/${code}`, { state: { fromAlbum: true, wantsLookBack: lookBack } });
}

/** @param {PastGame} past */
export function save({ code, game }) {
  return saveRecord(game, code, { token: tokenFor(code), headers: keyHeader() });
}

/**
 * @param {PastGame} past
 * @param {Rights | null} rights
 * @returns {Promise<boolean>} Whether the player went through with it.
 */
export async function remove({ code }, rights) {
  const text = t(rights?.mayDelete ? "album.remove.for-all" : "album.remove.here");
  if (!(await confirm({ title: t("album.remove.title"), text, yes: t("album.remove") }))) {
    return false;
  }
  const body = { code, for_all: Boolean(rights?.mayDelete) };
  await request("ui/album/remove", { body, token: tokenFor(code), headers: keyHeader() });
  removeGame(code);
  putAway(code);
  return true;
}
