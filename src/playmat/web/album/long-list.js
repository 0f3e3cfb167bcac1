import { openDialog } from "../shell/ui/dialogs.js";
import { html } from "../shell/ui/dom.js";
import { render } from "../shell/ui/render.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";

const AT_ONCE = 30;

/**
 * Opens a dialog that shows a list a few items at a time, since each has pictures and there may be
 * thousands.
 * @template Item
 * @param {object} list
 * @param {Parameters<typeof openDialog>[0]} list.dialog
 * @param {string} list.kind The list's classes.
 * @param {() => Item[]} list.items
 * @param {(item: Item, redraw: () => void) => HTMLElement} list.row
 * @param {() => import("../shell/ui/dom.js").Child} [list.above]
 */
export function openLongList({ dialog, kind, items, row, above }) {
  const { body } = openDialog(dialog);
  let room = AT_ONCE;

  function draw() {
    const all = items();
    const rows = all.slice(0, room).map((item) => row(item, draw));
    const more = all.length > room && button("album-more", t("common.more"), showMore);
    render(body, above?.(), html("ul", { class: kind }, rows), more);
  }

  function showMore() {
    room += AT_ONCE;
    draw();
    const rows = body.querySelectorAll(":scope > ul:last-of-type > li");
    const first = /** @type {HTMLElement} */ (rows[room - AT_ONCE]);
    first.tabIndex = -1;
    first.focus();
  }

  draw();
}
