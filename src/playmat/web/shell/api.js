// Calls to the server, and its refusals in this device's language. Nothing else in the page talks
// to the server.

import { ROOT } from "./ui/dom.js";
import { hasText, t } from "./ui/texts.js";

const PATIENCE = 20_000;

/**
 * @typedef {object} Transport
 * @property {boolean} isLocal Whether the service runs on this device, and needs no network.
 * @property {(path: string, call: RequestInit & {headers: Headers}) => Promise<Response>} send
 * @property {(code: string) => WebSocket} openSocket
 */

/**
 * The way to the service. The app with no server puts in its own, which leads to a worker.
 * @type {Transport}
 */
export const transport = {
  isLocal: false,
  send: (path, call) => fetch(new URL(path, ROOT), call),
  openSocket: (code) =>
    new WebSocket(new URL(`api/tables/${code}/live`, ROOT).href.replace(/^http/, "ws")),
};

export class Refusal extends Error {
  /**
   * @param {{error: string, message?: string} & Record<string, any>} body
   * @param {number} [status] Left out if there was no HTTP answer.
   */
  constructor(body, status = 0) {
    super();
    this.body = body;
    this.status = status;
  }

  /** It is looked up when it is read, since the first request is made before any text is loaded. */
  get message() {
    const key = `error.${this.body.error}`;
    return hasText(key) ? t(key) : (this.body.message ?? t("error.unknown"));
  }
}

/**
 * Resolves with the answer's JSON, or rejects with a Refusal.
 * @param {string} path From the start page, such as "ui/catalogue".
 * @param {object} [options]
 * @param {object | Blob} [options.body] A file is sent as it is, and anything else as JSON.
 * @param {string} [options.method] POST if there is a body, else GET.
 * @param {string | null} [options.token]
 * @param {Record<string, string>} [options.headers]
 * @param {"json" | "blob"} [options.as] A blob is for an answer that is a file.
 * @returns {Promise<any>}
 */
export async function request(path, options = {}) {
  const { body, method = body ? "POST" : "GET", token } = options;
  const headers = new Headers(options.headers);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const isFile = body instanceof Blob;
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");

  // This is built before the `try`, so that a fault of ours isn't taken for a lost network.
  const call = {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: isFile ? null : AbortSignal.timeout(PATIENCE),
  };
  let response;
  let answer;
  try {
    response = await transport.send(path, call);
    if (response.ok && options.as === "blob") return await response.blob();
    answer = response.status === 204 ? null : await response.json();
  } catch {
    // A proxy refuses in HTML.
    const error = response?.status === 413 ? "too-large" : "offline";
    throw new Refusal({ error });
  }
  if (!response.ok) throw new Refusal(answer, response.status);
  return answer;
}

/** Whether the server has moved on to another version of the page. */
export async function isUpgraded() {
  if (transport.isLocal) return false;
  const asking = fetch(import.meta.url, { method: "HEAD", cache: "no-store" });
  return asking.then(
    ({ status }) => status === 404,
    () => false,
  );
}

/**
 * A sentence for people on why something failed.
 * @param {unknown} error
 */
export function reason(error) {
  if (error instanceof Refusal) return error.message;
  reportError(error);
  return t("error.unknown");
}
