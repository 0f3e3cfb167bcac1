// A dialog for playing Top Dog with one's own questions or board.

import { Refusal, request } from "../shell/api.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { fill } from "../shell/ui/dom.js";
import { findByKey, keyOf } from "../shell/ui/focus.js";
import { language, t } from "../shell/ui/texts.js";
import { editionPage } from "./edition.js";
import { homePage } from "./home.js";
import { acceptDrops } from "./pickers.js";
import { problemsPage, refusalPage, waitingPage } from "./problems.js";
import { questionsPage } from "./questions.js";
import { readingNotes } from "./reading.js";

const MB = 2 ** 20;
const LARGEST_SHEET = 20;
const LARGEST_EDITION = 8;

/** @type {import("../shell/types.js").WorkshopModule["chooseOwnEdition"]} */
export async function chooseOwnEdition() {
  const workshop = new Workshop();
  workshop.goHome();
  await workshop.dialog.closed;
  return workshop.chosen;
}

class Workshop {
  dialog = openDialog({ title: t("workshop.title"), kind: "wide workshop" });
  pasted = "";
  /** @type {import("../shell/types.js").OwnEdition | null} */
  chosen = null;
  /** @type {import("./types.js").Page | null} */
  #page = null;

  constructor() {
    acceptDrops(this.dialog.element, this);
  }

  goHome() {
    this.#show(homePage(this));
  }

  /** @param {import("./types.js").Kept} kept */
  open(kept) {
    this.#show(kept.kind === "edition" ? editionPage(this, kept) : questionsPage(this, kept));
  }

  /** @param {import("../shell/types.js").OwnEdition} own */
  finish(own) {
    this.chosen = own;
    this.dialog.close();
  }

  /** @param {import("./types.js").Source} source */
  async readQuestions(source) {
    const query = new URLSearchParams({ language: language() });
    if (source.sheet) query.set("sheet", source.sheet);
    if (source.skipFirstRow) query.set("skip-first-row", "");
    await this.#waitFor(t("workshop.reading"), async () => {
      /** @type {import("./types.js").Reading} */
      const reading = await upload(`ui/questions?${query}`, source.content, LARGEST_SHEET);
      if (reading.problems.length) return problemsPage(this, source, reading);
      const { name } = source;
      const notes = readingNotes(this, source, reading);
      return questionsPage(this, { kind: "questions", name, questions: reading.questions }, notes);
    });
  }

  /** @param {File} file */
  async tryEdition(file) {
    await this.#waitFor(t("workshop.trying"), async () => {
      const tried = await upload("ui/edition", file, LARGEST_EDITION);
      const name = tried.edition.name.trim() || file.name;
      return editionPage(this, { kind: "edition", name, ...tried });
    });
  }

  /**
   * @param {string} text
   * @param {() => Promise<import("./types.js").Page>} load
   */
  async #waitFor(text, load) {
    const key = keyOf(document.activeElement);
    const waiting = waitingPage(this, text);
    this.#show(waiting);
    const page = await load().catch((error) => refusalPage(this, error));
    // Meanwhile, somebody may have gone back or dropped another file.
    if (this.#page !== waiting) return;
    this.#show(page);
    if (key?.startsWith("reading-")) findByKey(this.dialog.body, key)?.focus();
  }

  /** @param {import("./types.js").Page} page */
  #show(page) {
    const { element, body, actions } = this.dialog;
    const heading = /** @type {HTMLElement} */ (element.querySelector("h2"));
    this.#page = page;
    heading.textContent = page.title;
    fill(body, page.body);
    fill(actions, page.actions);
    body.scrollTop = 0;
    // Screen readers tell a heading when it gains the focus, so it must lose it first.
    heading.blur();
    heading.focus();
  }
}

/**
 * A server that refuses a large file in mid-upload looks like a lost connection, so ask here first.
 * @param {string} path
 * @param {Blob} file
 * @param {number} limit In MB.
 */
async function upload(path, file, limit) {
  if (file.size > limit * MB) {
    const message = t("workshop.problem.too-large", { limit });
    throw new Refusal({ error: "file-too-large", message });
  }
  return request(path, { body: file });
}
