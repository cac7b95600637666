/** What the computers have done, kept in sight for whoever moves their pieces on a real board. */

import { h } from "../lib/dom.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Line } from "../lib/types.js" */

/**
 * What a line of the log is to the board.
 * - move: a player's own. Once a person has made one, their board is taken to be up to date.
 * - forced: nobody chose it, so it says nothing of who is keeping up.
 * - sequel: it is part of the move before.
 * @typedef {(line: Line, earlier: Line[]) => "move" | "forced" | "sequel" | undefined} Reading
 */

const MOST_SHOWN = 4;

/**
 * Their moves since a person last made one, newest first, each as its lines.
 * @param {Page} page
 * @param {Reading} read
 */
export function computerMoves(page, read) {
  const lines = page.view.log.filter((line) => line.game === page.game.number);
  /** @type {Line[][]} */
  let moves = [];
  /** @type {Line[]} */
  let latest = [];
  lines.forEach((line, i) => {
    const is = read(line, lines.slice(0, i));
    if (is === "sequel") latest.push(line);
    else if (is) latest = [line];
    if (["undo", "place"].includes(line.cue)) moves = [];
    else if (!is || is === "sequel") return;
    else if (page.computer(line.seat)) moves.unshift(latest);
    else if (is === "move") moves = [];
  });
  return moves.slice(0, MOST_SHOWN);
}

/**
 * Each is edged with its player’s colour.
 * @param {Line[][]} moves
 */
export function moveList(moves) {
  const move = (/** @type {Line[]} */ lines) =>
    h(
      "li",
      { key: lines[0].n, class: lines[0].seat },
      lines.map((line) => h("p", {}, line.text)),
    );
  return moves.length > 0 && h("ol.computer-moves", {}, moves.map(move));
}
