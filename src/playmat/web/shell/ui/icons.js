// Line icons, drawn on a grid of 24.

import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-12",
  plus: "M12 5v14M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M3 12l9-8 9 8M6 10v10h4v-6h4v6h4V10",
  rules: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
  log: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  speech: "M4 5h16v11h-8l-5 4v-4H4zM8.5 10.5h.01M12 10.5h.01M15.5 10.5h.01",
  voice:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20a6.5 6 0 0113 0M16 5.5a4 4 0 010 5M19 3a8 8 0 010 10",
  ear: "M4 9a6 6 0 0112 0c0 5-4.5 5-4.5 8.5a3.2 3.2 0 01-6.3.7M7.5 9a2.5 2.5 0 015 0c0 1.8-2.5 2-2.5 4M19.5 4.5a8 8 0 010 9",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4.5 21a7.5 6 0 0115 0",
  people:
    "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20a6.5 5 0 0113 0M16 5.5a3.2 3.2 0 010 6M18 15.5c2 .8 3.5 2.3 3.5 4.5",
  bot: "M5 9h14v10H5zM12 9V5M12 4h.01M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2",
  phone: "M7 2.5h10v19H7zM11 18h2",
  tv: "M3 5h18v12H3zM8 21h8M12 17v4",
  away: "M3 11h8l-8 9h8M15 4h6l-6 7h6",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  hand: "M10 14V4a1.8 1.8 0 013.6 0v6l4.9 1a2 2 0 011.5 2v3c0 2.5-1.5 3.5-2 5.5h-7L5.5 15a1.7 1.7 0 012.5-2.2z",
  play: "M7 4.5v15L19 12z",
  pause: "M8 5v14M16 5v14",
  skip: "M4 6v12l7-6zM13 6v12l7-6z",
  again: "M20 12a8 8 0 11-2.5-5.8L20 8.5M20 3.5v5h-5",
  film: "M4 12a8 8 0 102.5-5.8L4 8.5M4 3.5v5h5M12 8v4.5l3 1.5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  open: "M3 19V5h6l2 3h10v11z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3.5 2",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  heart: "M12 20c-6-4-9-7.5-9-11a4.7 4.7 0 019-2 4.7 4.7 0 019 2c0 3.5-3 7-9 11z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
