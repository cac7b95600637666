/** The computers' moves that the last one has pushed off the page. */

import { computerMoves } from "../../parts/computer-moves.js";

/** @type {Record<string, "move" | "forced" | "sequel">} */
const ON_BOARD = {
  move: "move",
  home: "move",
  swap: "move",
  reverse: "move",
  enter: "forced",
  lose: "forced",
  capture: "sequel",
  parry: "sequel",
};

/** The last move's lines include these too. */
const MOVES_NOTHING = ["stuck", "retired"];

/** @type {import("../../parts/computer-moves.js").Reading} */
function read({ cue }, earlier) {
  // A counter that a D sends back is logged as its owner's move.
  const cause = earlier.findLast((line) => ["reverse", "roll", "reveal"].includes(line.cue));
  return cue === "move" && cause?.cue === "reverse" ? "sequel" : ON_BOARD[cue];
}

/** @param {import("./board-spots.js").RefereePage} page */
export function earlierMoves(page) {
  const { said } = page.game.last_move;
  const told = page.view.log.filter(({ cue }) => cue in ON_BOARD || MOVES_NOTHING.includes(cue));
  const shown = told.slice(told.length - said.length);
  return computerMoves(page, read)
    .map((lines) => lines.filter((line) => !shown.includes(line)))
    .filter((lines) => lines.length);
}
