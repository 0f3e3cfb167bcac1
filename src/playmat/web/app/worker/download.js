// Fetches the engine's files, counts their bytes, and gives up on a download that has stalled.

const PATIENCE = 30_000;

export class DownloadFailed extends Error {}

/** @param {URL} url */
export function downloadJson(url) {
  return download(url, async (file) => JSON.parse(await file.text()));
}

/**
 * Fetches a file that scripts/site has compressed. Its checksum tells if it isn't whole.
 * @param {URL} url
 * @param {(bytes: number) => void} [count]
 */
export function downloadPacked(url, count) {
  const unpack = (/** @type {Blob} */ file) =>
    // eslint-disable-next-line compat/compat -- startPython has made sure of it.
    new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return download(`${url}.bin`, unpack, count);
}

/**
 * @template T
 * @param {URL | string} url
 * @param {(file: Blob) => Promise<T>} read It fails on the page that some hosts send for a missing file.
 * @param {(bytes: number) => void} [count] Told of each piece that arrives.
 */
async function download(url, read, count = () => {}) {
  const stall = new AbortController();
  let timer = 0;
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), PATIENCE);
  };
  try {
    waitAfresh();
    const response = await fetch(url, { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`The host answered ${response.status}.`);
    const reader = response.body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      waitAfresh();
      pieces.push(piece.value);
      count(piece.value.length);
    }
    return await read(new Blob(pieces));
  } catch (cause) {
    throw new DownloadFailed(`${url} did not load: ${cause}`);
  } finally {
    clearTimeout(timer);
  }
}
