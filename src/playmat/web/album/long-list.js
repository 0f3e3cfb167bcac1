import { html } from "../shell/ui/dom.js";
import { t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";

const AT_ONCE = 30;

/**
 * A list that draws its items a few at a time, since each has pictures and there may be thousands.
 * @template Item
 * @param {string} kind The list's class.
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} draw
 */
export function longList(kind, items, draw) {
  const waiting = [...items];
  const list = html("ul", { class: kind });
  const more = button("album-more", t("album.more"), () => {
    const [first] = drawMore();
    first.tabIndex = -1;
    first.focus();
  });

  function drawMore() {
    const drawn = waiting.splice(0, AT_ONCE).map(draw);
    list.append(...drawn);
    more.hidden = waiting.length === 0;
    return drawn;
  }

  drawMore();
  return [list, more];
}
