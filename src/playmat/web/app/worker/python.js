// Starts Pyodide with Playmat's code, from the files that scripts/site has put beside the page.

import { ROOT } from "../../shell/ui/dom.js";
import { DownloadFailed, download } from "./download.js";

/**
 * @typedef {object} Build What scripts/site wrote into build.json.
 * @property {string} runtime The folder of Pyodide's own files.
 * @property {Record<string, number>} sizes Of the files that a start needs, by name.
 */

const ENGINE = new URL("../engine/", import.meta.url);

export class CannotRun extends Error {}

/**
 * @param {(share: number) => void} onProgress How much has been downloaded, from 0 to 1.
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython(onProgress) {
  if (typeof WebAssembly === "undefined") throw new CannotRun("There is no WebAssembly.");
  /** @type {Build} */
  const build = await new Response(await download(new URL("build.json", ENGINE))).json();
  const runtime = new URL(build.runtime, ROOT);
  const total = Object.values(build.sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  const fetchWhole = async (/** @type {string} */ name, /** @type {URL} */ folder) => {
    const url = new URL(name, folder);
    const content = await download(url, (bytes) => onProgress((arrived += bytes) / total));
    // Some hosts answer for a missing file with a page of their own.
    if (content.byteLength !== build.sizes[name]) throw new DownloadFailed(`${url} isn't whole.`);
    return content;
  };

  // Pyodide would fetch these itself, but it tells no progress and never reports a failure.
  const [wasm, library, packages, { loadPyodide }, { default: createPyodideModule }] =
    await Promise.all([
      fetchWhole("pyodide.asm.wasm", runtime),
      fetchWhole("python_stdlib.zip", runtime),
      fetchWhole("packages.zip", ENGINE),
      importModule(new URL("pyodide.mjs", runtime)),
      importModule(new URL("pyodide.asm.mjs", runtime)),
    ]);
  handOver({ "pyodide.asm.wasm": wasm, "python_stdlib.zip": library });
  const pyodide = await Promise.race([
    loadPyodide({ indexURL: runtime.href, createPyodideModule }),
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
  unpack(pyodide, await download(new URL("file-readers.zip", ENGINE)));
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
 * Answers Pyodide's next request for each of these files. Not every host knows WebAssembly's type.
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
