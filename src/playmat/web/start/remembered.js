// What this device has been playing: its unfinished games, its album and its classes.

import { request } from "../shell/api.js";
import { catalogue } from "../shell/catalogue.js";
import { album, lookUp } from "../shell/device/album.js";
import { keyHeader } from "../shell/device/owner.js";
import { putAway, tablesToFile, tablesToResume, tokenFor } from "../shell/device/places.js";
import { recall } from "../shell/device/storage.js";
import { html } from "../shell/ui/dom.js";
import { render } from "../shell/ui/render.js";
import { exchangeCopies } from "../workshop/copies.js";

/** @import { Remembered } from "../shell/protocol.js" */
/** @import { Unfinished, UnfinishedList } from "./unfinished.js" */

/** @typedef {ReturnType<typeof tablesToResume>[number]} Place */

// The server answers for no more in one request.
const MOST_TABLES = 50;
const WHILE_BOTS_FINISH = 3000;

export function rememberedGames() {
  /** @type {UnfinishedList} */
  const unfinished = { tables: [] };
  const element = html("div", { class: "remembered", hidden: true });
  /** @type {typeof import("../album/section.js") | undefined} */
  let albumCode;
  /** @type {typeof import("./unfinished.js") | undefined} */
  let listCode;

  function draw() {
    render(element, listCode?.unfinishedSection(unfinished, draw), albumCode?.albumSection(draw));
    element.hidden = !element.hasChildNodes();
  }

  async function drawAlbum() {
    // A tunnel's address is used once, so an album under it would be lost.
    if (catalogue.far_away || Object.keys(album().games).length === 0) return;
    try {
      const code = await import("../album/section.js");
      await code.loadAlbum();
      albumCode = code;
      draw();
    } catch (error) {
      // The rest of the start page works without the album.
      console.warn(error);
    }
  }

  async function refresh() {
    const places = placesToAskAbout();
    // A server may know a browser that has lost all it stored.
    if (places.length === 0 && !catalogue.server) return;
    const answer = await lookUp(places, album().stamp);
    const tables = sortOut(places, answer);
    if (tables.length > 0) listCode = await import("./unfinished.js");
    unfinished.tables = tables;
    draw();
    await drawAlbum();

    const refreshIfShown = () => element.isConnected && refresh().catch(console.warn);
    if (answer.album?.is_whole === false) refreshIfShown();
    else if (tables.some(({ code }) => answer.tables[code]?.only_bots)) {
      setTimeout(refreshIfShown, WHILE_BOTS_FINISH);
    }
  }

  drawAlbum();
  // The copies wait for the cookie, or each of the two calls might get one of its own.
  const refreshed = refresh().catch(console.warn);
  if (!catalogue.far_away) refreshed.then(exchangeCopies);
  return element;
}

function placesToAskAbout() {
  const { games } = album();
  const places = tablesToResume();
  const isNew = (/** @type {Place} */ { code }) =>
    !(code in games) && !places.some((place) => place.code === code);
  return [...places, ...tablesToFile().filter(isNew)].slice(0, MOST_TABLES);
}

/**
 * Puts away the tables that are finished or gone, and a class's, which its own page leads to.
 * @param {Place[]} places
 * @param {Remembered} answer
 * @returns {Unfinished[]} Those that can be played on.
 */
function sortOut(places, answer) {
  const { games } = album();
  // The others were asked about only for the album, and may have been put away unfinished.
  const toResume = tablesToResume().map(({ code }) => code);
  /** @type {Unfinished[]} */
  const own = places.flatMap(({ code, visited, done }) => {
    const summary = answer.tables[code];
    // The server leaves out a table that it can't read just now, which must not be forgotten.
    if (summary === undefined && !(code in games)) return [];
    if (summary) {
      const { status, next } = summary;
      // A finished game goes on if it has a rematch that this device hasn't been to.
      const isCalled = next !== null && !tokenFor(next) && !(next in games);
      const goesOn = toResume.includes(code) && (status !== "over" || isCalled);
      if (goesOn) return [{ code, time: visited, table: summary }];
      if (done && status === "over") return [];
    }
    putAway(code);
    return [];
  });
  // The owner also gets the tables whose tokens it lacks, as when Playmat has moved to another port.
  const found = (answer.album?.unfinished ?? [])
    .filter(({ code }) => !own.some((table) => table.code === code))
    .map(({ code, played_at, entry }) => ({ code, time: played_at * 1000, table: entry }));
  return [...own, ...found];
}

/**
 * Lists the classes that are taught or attended here. Their code loads only if there is one.
 * @param {{teaches: boolean}} role
 */
export function rememberedClasses({ teaches }) {
  const section = html("section", { class: "unfinished earlier-classes", hidden: true });

  async function list() {
    const headers = teaches && keyHeader();
    const owned = headers ? (await request("ui/classes", { headers })).classes : {};
    const known = recall("classes", /** @type {{teaches?: boolean}[]} */ ([]));
    const hasOwn = known.some((one) => Boolean(one.teaches) === teaches);
    if (Object.keys(owned).length === 0 && !hasOwn) return;
    await (await import("../classes/earlier.js")).listClasses(section, owned, teaches);
  }

  // The rest of the start page works without the list.
  list().catch(console.warn);
  return section;
}
