// Starts Pyodide with Playmat's code, from the files that scripts/site has put beside the page.

import { ROOT } from "../../shell/ui/dom.js";
import { DownloadFailed, downloadJson, downloadPacked } from "./download.js";

/**
 * @typedef {object} Build What scripts/site wrote into build.json.
 * @property {string} runtime The folder of Pyodide's own files.
 * @property {number} size How many bytes the packed files have that a start needs.
 */

const ENGINE = new URL("../engine/", import.meta.url);

export class CannotRun extends Error {}

/**
 * @param {(share: number) => void} onProgress How much has been downloaded, from 0 to 1.
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython(onProgress) {
  for (const needed of ["WebAssembly", "DecompressionStream"]) {
    if (!(needed in self)) throw new CannotRun(`There is no ${needed}.`);
  }
  /** @type {Build} */
  const build = await downloadJson(new URL("build.json", ENGINE));
  const runtime = new URL(build.runtime, ROOT);
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => onProgress((arrived += bytes) / build.size);

  // Pyodide would fetch these itself, but it tells no progress and never reports a failure.
  const [
    wasm,
    library,
    packages,
    lockFileContents,
    { loadPyodide },
    { default: createPyodideModule },
  ] = await Promise.all([
    downloadPacked(new URL("pyodide.asm.wasm", runtime), count),
    downloadPacked(new URL("python_stdlib.zip", runtime), count),
    downloadPacked(new URL("packages.zip", ENGINE), count),
    downloadJson(new URL("pyodide-lock.json", runtime)),
    importModule(new URL("pyodide.mjs", runtime)),
    importModule(new URL("pyodide.asm.mjs", runtime)),
  ]);
  handOver({ "pyodide.asm.wasm": wasm, "python_stdlib.zip": library });
  const pyodide = await Promise.race([
    loadPyodide({ indexURL: runtime.href, lockFileContents, createPyodideModule }),
    refusalOfWasm(),
  ]);
  unpack(pyodide, packages);
  return pyodide;
}

/**
 * Adds the libraries that read people's files, which a game doesn't need.
 * @param {any} pyodide
 */
export async function addFileReaders(pyodide) {
  unpack(pyodide, await downloadPacked(new URL("file-readers.zip", ENGINE)));
}

/**
 * @param {any} pyodide
 * @param {ArrayBuffer} archive
 */
function unpack(pyodide, archive) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(archive, "zip", { extractDir });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

/** @param {URL} url */
function importModule(url) {
  return import(url.href).catch((error) => {
    throw error instanceof SyntaxError ? new CannotRun(error.message) : new DownloadFailed(error);
  });
}

/**
 * Answers Pyodide's next request for each of these files.
 * @param {Record<string, ArrayBuffer>} files By name.
 */
function handOver(files) {
  const fetchFromHost = fetch.bind(self);
  self.fetch = async (url, options) => {
    const name = String(url).split("/").at(-1) ?? "";
    const content = files[name];
    if (!content) return fetchFromHost(url, options);
    delete files[name];
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
}

/** If the browser can't compile Pyodide, or has no memory for it, `loadPyodide` waits for ever. */
function refusalOfWasm() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instantiating = instantiate(source, imports);
      instantiating.catch((error) => reject(new CannotRun(String(error))));
      return instantiating;
    };
  });
}
