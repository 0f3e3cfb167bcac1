// A dialog for playing a game with one's own questions or board.

import { loadGame } from "../shell/catalogue.js";
import { recall } from "../shell/device/storage.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { keyOf } from "../shell/ui/focus.js";
import { toast } from "../shell/ui/notes.js";
import { render } from "../shell/ui/render.js";
import { t } from "../shell/ui/texts.js";
import { action, button } from "../shell/ui/widgets.js";
import { exchangeCopies } from "./copies.js";
import { newEditor } from "./editor/page.js";
import { homePage } from "./home.js";
import { readQuestions, tryEdition } from "./importing.js";
import { PASTED, acceptDrops } from "./pickers.js";
import { keep, saveDraft } from "./saved.js";

/** @import { Draft, Kept, Page, Source } from "./types.js" */

const BETWEEN_COPIES = 15_000;

/**
 * Resolves with the questions or the edition that was chosen, or with null.
 * @param {string} game One that takes questions.
 */
export async function openWorkshop(game) {
  const workshop = new Workshop(game, await loadGame(game));
  workshop.goHome();
  exchangeCopies().then(() => workshop.draw());
  const copying = setInterval(exchangeCopies, BETWEEN_COPIES);
  await workshop.dialog.closed;
  clearInterval(copying);
  exchangeCopies();
  return workshop.chosen;
}

/** The dialog, and the page that it shows. Each page is a function that gives its parts. */
export class Workshop {
  dialog = openDialog({ title: t("setup.make-own"), kind: "wide workshop" });
  /** @type {Kept | null} */
  chosen = null;
  /** What is in this tab's box for pasting. */
  pasted = recall(PASTED, "");
  /** @type {() => Page} */
  page = () => homePage(this);
  #heading = /** @type {HTMLElement} */ (this.dialog.element.querySelector("h2"));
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
    element.addEventListener("cancel", (event) => event.target === element && this.#close(event));
    element.addEventListener("click", (event) => this.#guardClick(event), { capture: true });
  }

  /** @param {Event} event */
  #guardClick(event) {
    // A click beside the dialog is more often a slip than a wish to leave.
    if (event.target === this.dialog.element) event.stopImmediatePropagation();
    else if (keyOf(event.target) === "close") this.#close(event);
  }

  /** @param {Event} event */
  #close(event) {
    const { insteadOfClosing } = this.page();
    if (!insteadOfClosing) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    action(insteadOfClosing)(event);
  }

  draw() {
    const { title, body, actions, isHome } = this.page();
    const look = /** @type {const} */ ({ icon: "back", kind: "ws-back" });
    const back = !isHome && button("back", t("workshop.back"), () => this.goHome(), look);
    render(this.#heading, title);
    render(this.dialog.body, body);
    render(this.dialog.actions, back, actions);
  }

  /** @param {() => Page} page */
  show(page) {
    this.page = page;
    this.dialog.body.replaceChildren();
    this.draw();
    // Screen readers tell a heading when it gains the focus, so it must lose it first.
    this.#heading.blur();
    this.#heading.focus();
  }

  goHome() {
    this.show(() => homePage(this));
  }

  /** @param {Draft} draft */
  edit(draft) {
    this.show(newEditor(this, draft));
  }

  /** @param {Source} source */
  readQuestions(source) {
    return readQuestions(this, source);
  }

  /** @param {File} file */
  tryEdition(file) {
    return tryEdition(this, file);
  }

  /** @param {Draft} draft */
  save(draft) {
    if (saveDraft(draft) || this.#hasWarned) return;
    this.#hasWarned = true;
    toast(t("workshop.not-kept"));
  }

  /**
   * Closes the dialog with this choice.
   * @param {Kept} item
   * @param {string} [former] The id of the one whose place it takes.
   * @returns {boolean} Whether the device had room to keep it.
   */
  finish(item, former) {
    this.chosen = item;
    this.dialog.close();
    const isKept = keep(item, former);
    if (!isKept) toast(t("workshop.not-kept"));
    return isKept;
  }
}
