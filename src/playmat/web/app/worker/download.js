// Fetches the engine's files, counts their bytes, and gives up on a download that has stalled.

const PATIENCE = 30_000;
const fetchFromHost = fetch.bind(self);

export class DownloadFailed extends Error {}

/**
 * @param {URL | string} url
 * @param {(bytes: number) => void} [count] Told of each piece that arrives.
 */
export async function download(url, count = () => {}) {
  const stall = new AbortController();
  let timer = 0;
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), PATIENCE);
  };
  try {
    waitAfresh();
    const response = await fetchFromHost(url, { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`The host answered ${response.status}.`);
    const reader = response.body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      waitAfresh();
      pieces.push(piece.value);
      count(piece.value.length);
    }
    return await new Blob(pieces).arrayBuffer();
  } catch (cause) {
    throw new DownloadFailed(`${url} did not load: ${cause}`);
  } finally {
    clearTimeout(timer);
  }
}
