import { loadStyles } from "../shell/ui/dom.js";
import { loadTexts } from "../shell/ui/texts.js";

/** The album's texts and styles, which each of its parts needs before it is drawn. */
export function loadAlbum() {
  return Promise.all([loadTexts("album/texts"), loadStyles("album/style.css")]);
}
