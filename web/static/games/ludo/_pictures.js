/**
 * What each token does, as a picture. They differ in outline and share their colours, since any
 * other colour would be taken for a player's.
 */

import { h } from "../../lib/dom.js";

/** @typedef {[paint: "gold" | "white" | "ink" | "line", d: string, transform?: string]} Shape */

/** It is 14 wide and 21 high, about the origin. */
const PAWN = "M-2.6-2a4.6 4.6 0 1 1 5.2 0C3 3 7 6 7 10.5H-7C-7 6-3 3-2.6-2z";
const OVER = "M9 13C14 2 28 1 35 7l3-3.5L41 17l-13.5-1 3-3.5C25 8 16 8 9 13z";

/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/**
 * On a grid of 48 by 48, from the back to the front.
 * @type {Record<import("./tokens.js").Token, Shape[]>}
 */
const PICTURES = {
  // A counter, safe on a shield.
  A: [
    ["gold", "M24 2.5C18 6 12 7.5 5 7.5 4 27 11 39 24 45.5 37 39 44 27 43 7.5c-7 0-13-1.5-19-5z"],
    ["white", PAWN, "translate(24 21.5) scale(1.05)"],
  ],
  // A die, times two.
  B: [
    ["white", "M7 2.5h17a5 5 0 0 1 5 5v17a5 5 0 0 1-5 5H7a5 5 0 0 1-5-5v-17a5 5 0 0 1 5-5z"],
    ["ink", disc(9, 9.5, 1.4) + disc(22, 9.5, 1.4) + disc(9, 22.5, 1.4) + disc(15.5, 16, 1.4)],
    ["gold", disc(31.5, 31.5, 14.5)],
    ["line", "M22.5 29l6 6m0-6-6 6M33 28c0-5 7.5-5 7.5-.5 0 3-7.5 7-7.5 10h8"],
  ],
  // A counter, out of the door.
  C: [
    ["ink", "M2.5 44V16a11.5 11.5 0 0 1 23 0v28z"],
    ["white", "M7 25h10v-6l11 10-11 10v-6H7z"],
    ["gold", PAWN, "translate(37 30.5) scale(1.28)"],
  ],
  // An arrow that turns back.
  D: [["gold", "M9 43v-9h20a6.5 6.5 0 0 0 0-13H19v8L2.5 16.5 19 4v8h10a15.5 15.5 0 0 1 0 31z"]],
  // Two counters that change places.
  E: [
    ["gold", OVER, "translate(0 -1.5)"],
    ["gold", OVER, "rotate(180 24 24) translate(0 -1.5)"],
    ["white", disc(9, 22, 7)],
    ["ink", disc(39, 26, 7)],
  ],
  // A bolt from a cloud.
  F: [
    ["white", "M11 27a8.5 8.5 0 0 1-.5-17A11.5 11.5 0 0 1 31 8.5 9.5 9.5 0 1 1 37 27z"],
    ["gold", "M21 15h12l-5 11h8L17 46l4-14h-7z"],
  ],
};

/** @param {import("./tokens.js").Token} token */
export function picture(token) {
  return h(
    "svg.token-picture",
    { viewBox: "0 0 48 48", "aria-hidden": true },
    PICTURES[token].map(([paint, d, transform]) => h("path", { class: paint, d, transform })),
  );
}
