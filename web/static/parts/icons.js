import { h } from "../lib/dom.js";

const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  freeze:
    "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 3.5l3 3 3-3M9 20.5l3-3 3 3M3.1 10.4l4.1-1.1-1.1-4.1M20.9 13.6l-4.1 1.1 1.1 4.1M3.1 13.6l4.1 1.1-1.1 4.1M20.9 10.4l-4.1-1.1 1.1-4.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  reset: "M4 4v5h5M4.5 9a8 8 0 1 1-.3 5",
  pause: "M8.5 5v14M15.5 5v14",
  play: "M8 5v14l11-7z",
  miss: "M5 6v12l9-6zM19 6v12",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  bell: "M4 17h16c-2-2-2-4-2-7A6 6 0 0 0 6 10c0 3 0 5-2 7zM11 21h2",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "m5 13 5 5 9-11",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM3 20c0-7 12-7 12 0M17 5c3 1 3 5 0 6M21 20c0-3-1-4-3-5",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h1M20 14v1M14 20h1M18 18h2v2",
  rules: "M4 7h16M4 17h16M9 4v6M15 14v6",
  book: "M12 7C10 4 6 4 3 5v13c3-1 7-1 9 2 2-3 6-3 9-2V5c-3-1-7-1-9 2v13",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  history: "M5 20V11M12 20V4M19 20v-6",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9c2 2 2 4 0 6M19 6c3.5 4 3.5 8 0 12",
  muted: "M3 9v6h4l5 4V5L7 9zM17 10l4 4M21 10l-4 4",
  screen: "M3 5h18v12H3zM9 21h6",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  stop: "M6 6h12v12H6z",
  crown: "M4 19 3 7l5.5 5L12 5l3.5 7L21 7l-1 12z",
  computer: "M4 8h16v12H4zM12 8V3.5M9 13v1.5M15 13v1.5M1 13v3M23 13v3",
  warning: "M12 3 2 20h20zM12 10v4M12 17v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return drawing(PATHS[name], name === "freeze");
}

/**
 * A line drawing in the icons' style.
 * @param {string} d a path on a grid of 24 by 24
 * @param {boolean} [fine] for a drawing with too much in it for the usual thick line
 */
export function drawing(d, fine) {
  const props = { class: fine && "fine", viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg.icon", props, h("path", { d }));
}

/**
 * A colour's shape. Say the colour or the player's name beside it.
 * @param {string} colour
 */
export function mark(colour) {
  return h("span.mark", { class: colour, "aria-hidden": true });
}

/**
 * A game's picture, or a pawn if it has none.
 * @param {import("../lib/types.js").Kind | string} [kind] giving only its name is deprecated
 */
export function emblem(kind) {
  const path = typeof kind === "string" ? `games/${kind}/emblem.svg` : kind?.emblem;
  return h("img.emblem", { src: `/static/${path ?? "pawn.svg"}`, alt: "" });
}
