// The worker in which the Python service runs. Its messages go to and from ../engine.js.

import * as database from "../database.js";
import { ROOT } from "../../shell/ui/dom.js";
import { DownloadFailed } from "./download.js";
import { CannotRun, addFileReaders, startPython } from "./python.js";

const WRITES = ["create", "append"];

const otherTabs = new BroadcastChannel(`playmat${ROOT.pathname}`);
/** @type {Map<number, any>} */
const sockets = new Map();
/** @type {Promise<void> | null} */
let fileReaders = null;
let percent = -1;
/** @type {any} */
let pyodide;
/** @type {any} The module playmat.app.engine. */
let python;
/** @type {any} */
let engine;

async function start() {
  pyodide = await startPython(tellProgress);
  python = pyodide.pyimport("playmat.app.engine");
  engine = python.Engine(callDatabase, (/** @type {string} */ text) => otherTabs.postMessage(text));
  const { store } = engine;
  otherTabs.onmessage = ({ data }) => store.hear(data);
  engine.run().catch(fail);
  postMessage({ kind: "ready" });
}

/** @param {number} share */
function tellProgress(share) {
  const now = Math.floor(100 * share);
  if (now !== percent) postMessage({ kind: "progress", percent: (percent = now) });
}

/** @param {unknown} error */
function fail(error) {
  let why = "crashed";
  if (error instanceof DownloadFailed) why = "download";
  else if (error instanceof CannotRun || !engine) why = "browser";
  postMessage({ kind: "failed", why, cause: String(error) });
}

/**
 * The `Database` of playmat/app/store.py.
 * @param {string} name
 * @param {string} json
 */
async function callDatabase(name, json) {
  try {
    const result = await /** @type {any} */ (database)[name](...JSON.parse(json));
    if (WRITES.includes(name)) postMessage({ kind: "storage", trouble: null });
    return JSON.stringify(result);
  } catch (error) {
    postMessage({ kind: "storage", trouble: database.troubleOf(error) });
    return "";
  }
}

/** @param {{id: number, method: string, path: string, token: string, body?: string | Blob}} call */
async function answer({ id, method, path, token, body = "" }) {
  let bytes;
  try {
    if (body instanceof Blob || /\.xlsx|questions\/template/.test(path))
      await (fileReaders ??= addFileReaders(pyodide));
    bytes = pyodide.toPy(new Uint8Array(await new Blob([body]).arrayBuffer()));
  } catch (error) {
    // Neither a failed download nor a file that has been moved is a reason to stop a game.
    if (error instanceof DownloadFailed) fileReaders = null;
    const refusal = { error: error instanceof DownloadFailed ? "offline" : "unknown" };
    postMessage({ kind: "answer", id, status: 503, type: "", content: JSON.stringify(refusal) });
    return;
  }
  const answered = await engine.answer(method, path, token, bytes);
  const [status, type, content] = answered.toJs();
  answered.destroy();
  bytes.destroy();
  postMessage({ kind: "answer", id, status, type, content });
}

/** @param {{id: number, code: string}} call */
async function converse({ id, code }) {
  const socket = python.PageSocket(
    (/** @type {string} */ text) => postMessage({ kind: "message", id, text }),
    (/** @type {number} */ code) => postMessage({ kind: "closed", id, code }),
  );
  sockets.set(id, socket);
  await engine.converse(socket, code);
  sockets.delete(id);
  socket.destroy();
}

/** @param {any} message The page sends none before the engine is ready. */
async function receive(message) {
  if (message.kind === "request") await answer(message);
  else if (message.kind === "open") await converse(message);
  else if (message.kind === "send") sockets.get(message.id)?.put(message.text);
  else if (message.kind === "close") sockets.get(message.id)?.put();
}

addEventListener("message", ({ data }) => receive(data).catch(fail));
// Python's own errors are caught in Python. What gets this far has broken the interpreter.
addEventListener("unhandledrejection", ({ reason }) => fail(reason));

// A browser may end a worker without a word. The page then gets this lock.
navigator.locks
  ?.request(self.name, () => new Promise(() => postMessage({ kind: "alive" })))
  .catch(() => {});
start().catch(fail);
