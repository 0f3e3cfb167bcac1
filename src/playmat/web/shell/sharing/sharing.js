// The tunnel that lets in players from far away: whether it is on, and starting and ending it.

import { Refusal, request } from "../api.js";
import { keyHeader } from "../device/owner.js";
import { remember } from "../device/storage.js";
import { codeInAddress } from "../screens.js";
import { openDialog } from "../ui/dialogs.js";
import { ROOT, html, loadStyles } from "../ui/dom.js";
import { toast } from "../ui/notes.js";
import { render } from "../ui/render.js";
import { loadTexts, t } from "../ui/texts.js";
import { button } from "../ui/widgets.js";
import { linkRow } from "../invitation.js";

/**
 * @typedef {object} Sharing
 * @property {"off" | "missing" | "starting" | "on" | "stalled" | "failed"} status
 * @property {string | null} origin
 * @property {"linux" | "macos" | "windows"} system
 */

const BETWEEN_REFRESHES = 1500;

/** @type {Sharing | null} Null where this window can't share. */
let sharing = null;
/** @type {HTMLElement} */
let badge;
/** @type {import("../ui/dialogs.js").Dialog | undefined} */
let dialog;
let timer = 0;
let calls = 0;

/** @param {HTMLElement} element Shows from now on whether sharing is on. */
export async function watchSharing(element) {
  badge = element;
  await Promise.all([loadTexts("shell/sharing/texts"), loadStyles("shell/sharing/style.css")]);
  // Another tab may have started it.
  addEventListener("focus", refresh);
  await refresh();
}

export function inviteButton() {
  return sharing && button("invite-far", t("sharing.invite"), openSharing, { icon: "globe" });
}

export function drawBadge() {
  const label = isBroken() ? t("sharing.broken") : t("sharing.on");
  const kind = isBroken() ? "danger" : "primary";
  const look = { icon: /** @type {const} */ ("globe"), kind, name: label };
  badge.hidden = !isInUse();
  render(badge, isInUse() && button("sharing", label, openSharing, look));
}

function isInUse() {
  return sharing !== null && sharing.status !== "off" && sharing.status !== "missing";
}

function isBroken() {
  return sharing?.status === "stalled" || sharing?.status === "failed";
}

async function refresh() {
  try {
    await call("GET");
  } catch (error) {
    // Playmat has ended, and its tunnel with it. After a restart this window's key is worth nothing.
    show(null);
    const isAway = error instanceof Refusal && error.status === 0;
    if (isAway) timer = setTimeout(refresh, BETWEEN_REFRESHES);
  }
}

/** @param {"GET" | "POST" | "DELETE"} method */
async function call(method) {
  const number = ++calls;
  const answer = await request("ui/sharing", { method, headers: keyHeader() });
  if (number === calls) show(answer);
}

/** @param {Sharing | null} next */
function show(next) {
  const [wasBroken, oldOrigin] = [isBroken(), sharing?.origin ?? null];
  sharing = next;
  clearTimeout(timer);
  if (isInUse()) timer = setTimeout(refresh, BETWEEN_REFRESHES);
  if (isBroken() && !wasBroken && !dialog) toast(t("sharing.broken"));
  if ((sharing?.origin ?? null) !== oldOrigin) {
    remember("has-shared", true);
    for (const card of document.querySelectorAll(".invitation")) {
      card.dispatchEvent(new Event("outdated"));
    }
  }
  drawBadge();
  drawDialog();
}

function openSharing() {
  dialog = openDialog({ title: t("sharing.title"), kind: "sharing" });
  dialog.body.setAttribute("aria-live", "polite");
  dialog.closed.then(() => (dialog = undefined));
  drawDialog();
}

function drawDialog() {
  if (!dialog) return;
  if (!sharing) return dialog.close();
  render(dialog.body, explanation(sharing));
  render(dialog.actions, actions(sharing));
}

/** @param {Sharing} now */
function explanation({ status, origin, system }) {
  const paragraphs = (/** @type {string[]} */ ...texts) => texts.map((text) => html("p", {}, text));
  if (status === "off") return paragraphs(t("sharing.why"), t("sharing.cloudflare"));
  if (status === "missing") return paragraphs(t("sharing.missing"), t(`sharing.install.${system}`));
  if (status !== "on") return paragraphs(t(`sharing.${status}`));
  const table = codeInAddress();
  const link = `${origin}${ROOT.pathname}${table ? `t/${table}` : ""}`;
  return [...paragraphs(t("sharing.on-why")), linkRow(link)];
}

/** @param {Sharing} now */
function actions({ status }) {
  const start = (/** @type {string} */ label) =>
    button("start-sharing", label, () => call("POST"), { kind: "primary" });
  async function end() {
    await call("DELETE");
    dialog?.close();
  }
  return [
    isInUse() && button("end-sharing", t("sharing.end"), end),
    status === "off" && start(t("sharing.start")),
    status === "missing" && start(t("common.try-again")),
    isBroken() && start(t("sharing.again")),
  ];
}
