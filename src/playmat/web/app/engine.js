// The page's end of the worker: it takes the calls and sockets that would go to a server.

/** @typedef {"browser" | "download" | "crashed"} Failure */

export const state = {
  /** How much of the engine has been downloaded. */
  percent: 0,
  isReady: false,
  /** @type {Failure | null} */
  failure: null,
  /** @type {ReturnType<typeof import("./database.js").troubleOf> | null} */
  storageTrouble: null,
  /** Whether somebody is at a table, or waits for the answer to a tap. */
  get isNeeded() {
    return sockets.size > 0 || [...calls.values()].some((call) => call.isAwaited);
  },
};

/** Fires "change" whenever `state` may have changed, and "trouble" when storage has failed. */
export const news = new EventTarget();

/** Resolves once the engine is ready or has failed. */
export const settled = new Promise((resolve) => {
  news.addEventListener("change", () => (state.isReady || state.failure) && resolve(null));
});

// The page makes these by itself, and nobody waits for them.
const IN_BACKGROUND = ["ui/remembered", "healthz"];

/** @type {Map<number, {settle: (answer: Response) => void, isAwaited: boolean}>} */
const calls = new Map();
/** @type {Map<number, WorkerSocket>} */
const sockets = new Map();
/** @type {object[]} */
const unsent = [];
/** @type {Worker | undefined} */
let worker;
let lastId = 0;
let hasLeft = false;

/** Starts the worker, unless that has been done. */
export function startEngine() {
  if (worker || state.failure) return;
  const name = `playmat-engine-${Math.random()}`;
  try {
    worker = new Worker(new URL("worker/main.js", import.meta.url), { type: "module", name });
  } catch (error) {
    fail("browser", error);
    return;
  }
  // A script that doesn't load gives an event without a message.
  worker.onerror = (event) => {
    event.preventDefault();
    const atStart = event.message ? "browser" : "download";
    fail(state.isReady ? "crashed" : atStart, event.message);
  };
  worker.onmessage = ({ data }) => {
    if (data.kind === "alive") navigator.locks.request(name, () => fail("crashed", "It ended."));
    else receive(data);
  };

  // A browser keeps a page that was left, for its Back button. A worker that is frozen with it
  // holds on to its memory, and to any transaction that the next page would then wait for.
  addEventListener("pagehide", () => {
    hasLeft = true;
    worker?.terminate();
  });
  addEventListener("pageshow", () => hasLeft && location.reload());
}

/** @type {import("../shell/api.js").Transport["send"]} */
export async function send(path, { method, headers, body }) {
  // The start page needs this one before the engine is there, so it was answered in advance.
  if (path === "ui/catalogue") return fetch(new URL("engine/catalogue.json", import.meta.url));
  const id = ++lastId;
  const token = headers.get("Authorization")?.replace("Bearer ", "") ?? "";
  return new Promise((settle) => {
    calls.set(id, { settle, isAwaited: !IN_BACKGROUND.includes(path) });
    post({ kind: "request", id, method, path, token, body });
    changed();
  });
}

/** As much of a WebSocket as a table's connection uses. */
export class WorkerSocket {
  readyState = /** @type {number} */ (WebSocket.OPEN);
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {code: number}) => void) | null} */
  onclose = null;
  #id = ++lastId;

  /** @param {string} code */
  constructor(code) {
    sockets.set(this.#id, this);
    post({ kind: "open", id: this.#id, code });
    queueMicrotask(() => this.onopen?.());
    changed();
  }

  /** @param {string} text */
  send(text) {
    post({ kind: "send", id: this.#id, text });
    if (state.failure) changed();
  }

  close() {
    sockets.delete(this.#id);
    post({ kind: "close", id: this.#id });
    changed();
  }
}

/** @param {object} message */
function post(message) {
  startEngine();
  if (state.isReady) worker?.postMessage(message);
  else if (!state.failure) unsent.push(message);
}

/** @param {any} message */
function receive(message) {
  const { kind, id } = message;
  if (kind === "answer") {
    const { status, type, content } = message;
    calls.get(id)?.settle(new Response(content, { status, headers: { "Content-Type": type } }));
    calls.delete(id);
  } else if (kind === "message") {
    sockets.get(id)?.onmessage?.({ data: message.text });
  } else if (kind === "closed") {
    sockets.get(id)?.onclose?.({ code: message.code });
  } else if (kind === "failed") {
    fail(message.why, message.cause);
  } else if (kind === "progress") {
    state.percent = message.percent;
    changed();
  } else if (kind === "ready") {
    state.isReady = true;
    unsent.splice(0).forEach(post);
    changed();
  } else if (kind === "storage" && message.trouble !== state.storageTrouble) {
    state.storageTrouble = message.trouble;
    changed();
    if (message.trouble) news.dispatchEvent(new Event("trouble"));
  }
}

/**
 * @param {Failure} why
 * @param {unknown} cause
 */
function fail(why, cause) {
  if (state.failure || hasLeft) return;
  console.warn("The engine has stopped.", cause);
  worker?.terminate();
  state.isReady = false;
  state.failure = why;
  changed();
}

function changed() {
  news.dispatchEvent(new Event("change"));
  if (!state.failure) return;
  const refusal = JSON.stringify({ error: `engine-${state.failure}` });
  for (const call of calls.values()) call.settle(new Response(refusal, { status: 503 }));
  calls.clear();
}
