/**
 * A board to play on: tap a piece, see where it may go, tap again. A game lists its pieces and
 * turns its actions into moves; it must also name "css/board.css" among its `styles`.
 */

import { h } from "../lib/dom.js";
import { listed, t } from "../lib/words.js";
import { choosing } from "./board-choosing.js";
import { apart, at, boardUrl, geometryOf, neighbour } from "./board-geometry.js";
import { piecesOn, trailsOn } from "./board-pieces.js";

/** @import { Content } from "../lib/dom.js" */
/** @import { Page } from "../lib/page.js" */
/** @import { Command } from "../lib/types.js" */
/** @import { Choosing } from "./board-choosing.js" */
/** @import { Geometry, Point } from "./board-geometry.js" */

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} spot
 * @property {string} label for screen readers, such as "white 15"
 * @property {string} [colour] draws it as a plain counter, with its colour's shape
 * @property {Content} [picture] or as this, in a box one square wide where 1em is one square
 * @property {string | (string | false)[]} [class]
 */

/**
 * @typedef {object} Move
 * @property {string} piece its id
 * @property {string} to the spot to tap; the piece's own, for a choice that leads nowhere
 * @property {Command} command one of the `actions`; without a prompt, the move is only on show
 * @property {string} [label] for screen readers, in place of "move here"
 * @property {string} [ends] where the piece would come to rest, if not on `to`
 * @property {Content} [badge] a few characters to show on the spot
 */

/** @typedef {{piece: string, path: string[]}} Trail from where it stood to where it stopped */

/**
 * @typedef {object} Board
 * @property {string} label
 * @property {Piece[]} pieces
 * @property {Move[]} [moves] those open to this device
 * @property {(spot: string) => string} [describe] a spot's name and what is printed on it
 * @property {{n: number, trails: Trail[], taken?: Piece[]} | null} [last] the last move, or null
 *   if there is none. It is acted out when `n` goes up; `taken` are pieces that left the board
 * @property {(tap: {spot: string, held?: Piece, piece?: Piece}) => Command | string | undefined}
 *   [illegal] for any other tap: what to say, or a command whose refusal will say it
 */

const FINGER_PX = 26; // on squares smaller than this, a near miss counts
const MIDDLE = 0.3; // of a square: a tap this near to a spot's centre is no miss

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Page} page
 * @param {Board} board
 * @param {Choosing} [choice] for a board on which taps do something other than move
 */
export function board(page, board, choice = choosing(page, board)) {
  const geometry = geometryOf(page);
  if (!geometry) return h(".board.loading", { role: "img", "aria-label": t("Fetching the board") });
  const { width, height, square } = geometry;
  // An image that failed is not asked for again, unless it is made afresh.
  const onerror = () =>
    setTimeout(() => page.set({ artTries: (page.local.artTries ?? 0) + 1 }), 2000);
  return h(
    ".board",
    {
      role: "group",
      "aria-label": board.label,
      style: { "--shape": width / height, "--square": `${(100 * square) / width}cqi` },
    },
    h("img", { key: page.local.artTries ?? 0, src: boardUrl(page, "svg"), alt: "", onerror }),
    trailsOn(geometry, board, choice),
    piecesOn(page, geometry, board, choice),
    spots(geometry, board, choice, hintedSpots(page, board)),
  );
}

/**
 * Where the move that a hint suggests begins and ends.
 * @param {Page} page
 * @param {Board} board
 * @returns {{from?: string, to?: string}}
 */
function hintedSpots(page, { pieces, moves = [] }) {
  const move = moves.find((move) => page.hinted(move.command));
  return { from: pieces.find((piece) => piece.id === move?.piece)?.spot, to: move?.to };
}

/**
 * Every spot is a button. Tab visits those that offer something, and the arrow keys visit all.
 * @param {Geometry} geometry
 * @param {Board} board
 * @param {Choosing} choice
 * @param {ReturnType<typeof hintedSpots>} hint
 */
function spots(geometry, { pieces, describe = String }, { held, movable, open, tap }, hint) {
  const live = [...open.map((move) => move.to), ...movable.map((piece) => piece.spot)];
  const stops = live.length ? live : [pieces[0]?.spot ?? Object.keys(geometry.spots)[0]];
  const spot = (/** @type {[string, Point]} */ [name, point]) => {
    const move = open.find((move) => move.to === name);
    const here = pieces.filter((piece) => piece.spot === name);
    const canMove = here.some((piece) => movable.includes(piece));
    const hinted = name === hint.to ? "hinted" : name === hint.from && "hinted-from";
    const words = [
      describe(name),
      here.length > 0 && here.map((piece) => piece.label).reduce((all, one) => listed([all, one])),
      move ? (move.label ?? t("move here")) : canMove && t("can move"),
    ];
    return h(
      "button.spot",
      {
        key: name,
        type: "button",
        means: (move ?? (canMove && open.length === 1 ? open[0] : undefined))?.command,
        class: [move && "target", here.length && "occupied", live.includes(name) && "live", hinted],
        style: at(geometry, point),
        tabindex: stops.includes(name) ? 0 : -1,
        "data-spot": name,
        "aria-label": listed(
          words.flatMap((word) => word || []),
          ",",
        ),
        "aria-description": hinted ? t("Hint") : null,
        "aria-pressed": canMove ? held?.spot === name : null,
      },
      move?.badge && h("span.badge", { "aria-hidden": true }, move.badge),
    );
  };
  const onclick = (/** @type {MouseEvent} */ event) => {
    // A piece that may be put down anywhere has no target to be near.
    const aims = held && !open.length ? [] : live;
    const meant = nearMiss(event, geometry, aims) ?? spotOf(event);
    if (meant) tap(meant);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const from = spotOf(event);
    if (!from || !ARROWS[event.key]) return;
    event.preventDefault();
    const to = neighbour(geometry, from, ARROWS[event.key]);
    const all = /** @type {HTMLElement} */ (event.currentTarget);
    /** @type {HTMLElement} */ (all.querySelector(`[data-spot="${CSS.escape(to)}"]`)).focus();
  };
  return h(".spots", { onclick, onkeydown }, Object.entries(geometry.spots).map(spot));
}

/** @param {Event} event */
function spotOf({ target }) {
  return /** @type {HTMLElement} */ (target).dataset.spot;
}

/**
 * The live spot that a finger was aiming for, on a board too small to hit every time.
 * @param {MouseEvent} event
 * @param {Geometry} geometry
 * @param {string[]} live
 */
function nearMiss(event, { width, square, spots }, live) {
  const box = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
  const pixel = width / box.width;
  const hit = /** @type {HTMLElement} */ (event.target).matches(".live, .occupied");
  if (hit || !event.detail || square / pixel >= FINGER_PX) return undefined;
  /** @type {Point} */
  const finger = [(event.clientX - box.left) * pixel, (event.clientY - box.top) * pixel];
  const away = (/** @type {string} */ spot) => apart(spots[spot], finger) / pixel;
  const under = spotOf(event);
  if (under && apart(spots[under], finger) < MIDDLE * square) return undefined;
  return live.filter((spot) => away(spot) < FINGER_PX).sort((a, b) => away(a) - away(b))[0];
}
