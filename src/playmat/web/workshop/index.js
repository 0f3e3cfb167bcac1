// A dialog for playing a game with one's own questions or board.

import { loadGame } from "../shell/catalogue.js";
import { recall, remember } from "../shell/device/storage.js";
import { confirm, openDialog } from "../shell/ui/dialogs.js";
import { fill } from "../shell/ui/dom.js";
import { findByKey, keyOf } from "../shell/ui/focus.js";
import { toast } from "../shell/ui/notes.js";
import { t } from "../shell/ui/texts.js";
import { editionPage } from "./edition.js";
import { allDrafts, entryOf, saveDraft } from "./editor/drafts.js";
import { Editor } from "./editor/page.js";
import { homePage } from "./home.js";
import { acceptDrops } from "./pickers.js";
import { problemsPage, refusalPage, waitingPage } from "./problems.js";
import { read, readingControls, upload } from "./reading.js";
import { keep } from "./saved.js";

const LARGEST_EDITION = 8;
const PASTED = "workshop.pasted";

/**
 * Resolves with the questions or the edition that was chosen, or with null.
 * @param {string} game One that takes questions.
 */
export async function openWorkshop(game) {
  const workshop = new Workshop(game, await loadGame(game));
  workshop.goHome();
  await workshop.dialog.closed;
  return workshop.chosen;
}

class Workshop {
  dialog = openDialog({ title: t("workshop.title"), kind: "wide workshop" });
  /** @type {import("./types.js").Kept | null} */
  chosen = null;
  /** @type {import("./types.js").Page | null} */
  #page = null;
  #editsPasted = false;
  #hasWarned = false;

  /**
   * @param {string} game
   * @param {import("../shell/types.js").GameModule} pictures
   */
  constructor(game, pictures) {
    this.game = game;
    this.pictures = pictures;
    const { element } = this.dialog;
    acceptDrops(element, this);
    // A click beside the dialog is more often a slip than a wish to leave.
    const stay = (/** @type {Event} */ event) =>
      event.target === element && event.stopImmediatePropagation();
    element.addEventListener("click", stay, { capture: true });
  }

  get pasted() {
    return recall(PASTED, "");
  }

  set pasted(text) {
    remember(PASTED, text);
  }

  goHome() {
    this.#editsPasted = false;
    this.#show(homePage(this));
  }

  /** @param {import("./types.js").Draft} draft */
  edit(draft) {
    this.#show(new Editor(this, draft).page());
  }

  /** @param {import("./types.js").TriedEdition} edition */
  showEdition(edition) {
    this.#show(editionPage(this, edition));
  }

  /** @param {import("./types.js").Draft} draft */
  save(draft) {
    if (saveDraft(draft) || this.#hasWarned) return;
    this.#hasWarned = true;
    toast(t("workshop.not-kept"));
  }

  /**
   * @param {import("./types.js").Kept} item
   * @param {string} [former]
   */
  finish(item, former) {
    this.chosen = item;
    this.dialog.close();
    const isKept = keep(item, former);
    if (!isKept) toast(t("workshop.not-kept"));
    else if (this.#editsPasted) this.pasted = "";
    return isKept;
  }

  /** @param {import("./types.js").Source} source */
  async readQuestions(source) {
    const { draft } = source;
    const key = keyOf(document.activeElement);
    const question = { title: t("workshop.read-again.ask"), yes: t("workshop.read-again.yes") };
    if (draft.edited && !(await confirm(question))) return this.#resetControls();
    this.#editsPasted = source.pasted;
    await this.#waitFor(t("workshop.reading"), async () => {
      const reading = await read(source.content, source.options);
      if (reading.problems.length) return problemsPage(this, source, reading);
      // The name stays, and so do languages that the teacher chose.
      const isUntouched = JSON.stringify(draft.languages) === JSON.stringify(source.named ?? {});
      if (isUntouched) draft.languages = { ...reading.languages };
      draft.entries = reading.questions.map(entryOf);
      draft.edited = false;
      if (allDrafts().some(({ id }) => id === draft.id)) this.save(draft);
      const controls = readingControls(this, { ...source, named: reading.languages }, reading);
      return new Editor(this, draft).page(controls);
    });
    if (key?.startsWith("reading-")) findByKey(this.dialog.body, key)?.focus();
  }

  /** Puts the reading's controls back, after a change that was called off. */
  #resetControls() {
    for (const control of this.dialog.body.querySelectorAll(".ws-notes option, .ws-notes input")) {
      if (control instanceof HTMLOptionElement) control.selected = control.defaultSelected;
      if (control instanceof HTMLInputElement) control.checked = control.defaultChecked;
    }
  }

  /** @param {File} file */
  async tryEdition(file) {
    this.#editsPasted = false;
    await this.#waitFor(t("workshop.trying"), async () => {
      const tried = await upload(`ui/edition?game=${this.game}`, file, LARGEST_EDITION);
      const name = tried.edition.name.trim() || file.name;
      return editionPage(this, { kind: "edition", name, ...tried });
    });
  }

  /**
   * @param {string} text
   * @param {() => Promise<import("./types.js").Page>} load
   */
  async #waitFor(text, load) {
    const waiting = waitingPage(this, text);
    this.#show(waiting);
    const page = await load().catch((error) => refusalPage(this, error));
    // Meanwhile, somebody may have gone back or dropped another file.
    if (this.#page === waiting) this.#show(page);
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
