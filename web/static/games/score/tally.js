/** Both scores on their way to the target, and the pieces that each side has left. */

import { h } from "../../lib/dom.js";
import { listed, t, tc, tn } from "../../lib/words.js";
import { robot } from "../../parts/computers.js";
import { icon, mark } from "../../parts/icons.js";
import { SHAPE_TEXTS, SIDE_TEXTS } from "./_words.js";
import { ARMY, SIDES, shape, VALUES } from "./pieces.js";

/** @import { Page } from "../../lib/page.js" */
/** @import { Game, Seat } from "../../lib/types.js" */
/** @import { Side } from "./pieces.js" */

/**
 * @typedef {Game & {
 *   scores: Record<Side, number>,
 *   left: Record<Side, number[]>,
 *   target: number,
 *   sides: Record<Side, Seat>,
 *   retired: Seat[],
 * }} Score
 */

/** @type {(page: Page<Score>, side: Side) => import("../../lib/types.js").Player | undefined} */
export const playerOf = (page, side) => page.player(page.game.sides[side]);

/**
 * At the end it is whose result it is, whoever sits there by then.
 * @param {Page<Score>} page
 * @param {Side} side
 */
function holderOf(page, side) {
  const { phase, standings } = page.game;
  return phase === "over" ? standings.find(({ who }) => who === side) : playerOf(page, side);
}

/** @type {(page: Page<Score>, side: Side) => string} */
export const nameOf = (page, side) => holderOf(page, side)?.name ?? SIDE_TEXTS[side].name;

/** @type {(values: number[], value: number) => number} */
export const countOf = (values, value) => values.filter((each) => each === value).length;

/** @param {Page<Score>} page */
export function tallies(page) {
  return h(
    ".tallies",
    {},
    SIDES.map((side) => tally(page, side)),
  );
}

/**
 * @param {Page<Score>} page
 * @param {Side} side
 */
function tally(page, side) {
  const { scores, left, target, turn, winners, phase, sides, retired } = page.game;
  const points = scores[side];
  const toGo =
    phase === "over"
      ? // Translators: it stands beside the score, which is in large figures.
        tn("points", "points", points)
      : tn("{count} to go", "{count} to go", target - points);
  return h(
    ".tally",
    {
      key: side,
      class: [side, turn === side && "turn"],
      role: "group",
      "aria-label": SIDE_TEXTS[side].score,
    },
    h(
      "p.owner",
      {},
      turn === side && icon("play"),
      winners.includes(side) && icon("crown"),
      mark(sides[side]),
      h("span.label", {}, nameOf(page, side)),
      robot(holderOf(page, side)?.computer),
      playerOf(page, side) && h("small", {}, SIDE_TEXTS[side].word),
    ),
    h(
      "p.points",
      {},
      h("strong", { key: points }, points),
      h("span", {}, retired.includes(sides[side]) ? tc("score", "retired") : toGo),
    ),
    h(
      ".progress",
      { "aria-hidden": true, style: { "--share": Math.min(1, points / target) } },
      h(".rail"),
      target,
    ),
    army(side, left[side]),
  );
}

/**
 * @param {Side} side
 * @param {number[]} left
 */
function army(side, left) {
  const words = VALUES.filter((value) => left.includes(value)).map((value) =>
    SHAPE_TEXTS[value].counted(countOf(left, value)),
  );
  const label = words.length
    ? t("Pieces left: {pieces}", { pieces: listed(words) })
    : t("Pieces left: none");
  return h(
    ".army",
    { role: "img", "aria-label": label },
    ARMY.map((value, i) => shape({ side, value }, i - ARMY.indexOf(value) >= countOf(left, value))),
  );
}
