/** Score on screen: tap a piece, see where it may go, tap again. */

import { h } from "../../lib/dom.js";
import { capital, listed, t, tn } from "../../lib/words.js";
import { board } from "../../parts/board.js";
import { choosing } from "../../parts/board-choosing.js";
import { fixButton } from "../../parts/board-fix.js";
import { computerMoves, moveList } from "../../parts/computer-moves.js";
import { onScreenBoard, seenByBlack } from "./_screen-board.js";
import { SIDE_TEXTS } from "./_words.js";
import { fixer } from "./fix.js";
import { flatTile, WAYS } from "./pieces.js";
import { describe, pieceOn, pieces, tileOn } from "./position.js";
import { legend, reminderButton } from "./reminder.js";
import { nameOf, playerOf, tallies } from "./tally.js";

/** @import { Board } from "../../parts/board.js" */
/** @import { Side } from "./pieces.js" */
/** @import { RefereePage } from "./position.js" */

const WARN_WITHIN = 20; // moves of the limit on moves with no capture

/** @param {RefereePage} page */
export function stage(page) {
  return h(
    ".refereed",
    { class: seenByBlack(page) && "seen-by-black" },
    tallies(page),
    onScreenBoard(page, () => board(page, layout(page))),
  );
}

/**
 * "Fix the board", which shows the same squares the same way up.
 * @param {RefereePage} page
 */
function fix(page) {
  const drawn = fixButton(page, fixer);
  if (!drawn) return drawn;
  const onclick = () => {
    drawn.props.onclick?.();
    const { sheet } = page.app;
    if (typeof sheet !== "function") return;
    page.open((page) => {
      const shown = sheet(page);
      return (
        shown && { ...shown, body: onScreenBoard(page, () => h("div", {}, shown.body)).children }
      );
    });
  };
  return { ...drawn, props: { ...drawn.props, onclick } };
}

/**
 * @param {RefereePage} page
 * @returns {Board}
 */
export function layout(page) {
  const { position, last_move: last, moves_made } = page.game;
  const turn = /** @type {Side | null} */ (page.game.turn);
  const moves = page.actions("move").map((command) => {
    const prize = position.pieces[command.to]?.value;
    const capture = prize && {
      label: t("capture for {points}", { points: prize }),
      badge: `+${prize}`,
    };
    return { piece: command.from, to: command.to, command, ...(capture || {}) };
  });
  return {
    label: t("Score board"),
    pieces: pieces(page, position),
    moves,
    describe: (square) => describe(page, square),
    last: last && {
      n: moves_made,
      trails: [{ piece: last.to, path: [last.from, last.to] }],
      taken: last.captured ? [pieceOn(page, last.to, last.captured)] : [],
    },
    illegal: ({ spot, held, piece }) => {
      if (!turn) return undefined;
      if (page.view.frozen) return t("The game is frozen.");
      if (!moves.length) return t("It is {player}’s turn.", { player: nameOf(page, turn) });
      if (!held && !piece) return SIDE_TEXTS[turn].tapFirst;
      // A piece of one's own that cannot be picked up is asked why it is stuck.
      const from = held && position.pieces[spot]?.side !== turn ? held.spot : spot;
      return { type: "move", seat: turn, from, to: spot };
    },
  };
}

/** @param {RefereePage} page */
const called = (page) =>
  computerMoves(page, ({ cue }) => (cue === "move" || cue === "capture" ? "move" : undefined));

/**
 * The last move is read out to the real board, so it stands alone.
 * @param {RefereePage} page
 */
export function news(page) {
  const [latest] = called(page);
  return latest?.[0] === page.view.log.at(-1) ? 0 : 1;
}

/** @param {RefereePage} page */
export function whileFrozen(page) {
  return [moveList(called(page)), fix(page)];
}

/** @param {RefereePage} page */
export function controls(page) {
  const { quiet_moves, quiet_limit } = page.game;
  const spare = quiet_limit - quiet_moves;
  return [
    h(".to-move", { "aria-live": "polite" }, guidance(page)),
    moveList(called(page)),
    spare <= WARN_WITHIN &&
      h(
        "p.banner",
        {},
        tn(
          "{count} move left for a capture, or the higher score wins.",
          "{count} moves left for a capture, or the higher score wins.",
          spare,
        ),
      ),
    page.shared && legend(page),
    h(".links", {}, reminderButton(page), fix(page)),
  ];
}

/** @param {RefereePage} page */
function guidance(page) {
  const turn = /** @type {Side} */ (page.game.turn);
  const { held, movable } = choosing(page, layout(page));
  /** @type {(heading: string, text: string | false) => import("../../lib/dom.js").Tag} */
  const words = (heading, text) =>
    h(
      "div",
      // A screen reader is told whose turn it is as in every game, and here only what is held.
      { key: held?.id ?? "turn", "aria-live": held ? null : "off" },
      h("h2", {}, heading),
      text && h("p", {}, text),
    );
  if (held) {
    const { colour, number } = tileOn(page, held.spot);
    const heading = capital(t("{piece} on {square}", { piece: held.label, square: held.spot }));
    return [
      flatTile(colour, number),
      words(heading, listed([WAYS[colour], reach(page, number)], ",")),
    ];
  }
  if (playerOf(page, turn)?.computer && !page.view.lesson) {
    return words(t("{player} is thinking…", { player: nameOf(page, turn) }), false);
  }
  const yours = page.mine.length === 1 && playerOf(page, turn)?.mine;
  const heading = yours ? t("Your move") : t("{player} to move", { player: nameOf(page, turn) });
  return words(heading, movable.length > 0 && SIDE_TEXTS[turn].tapToSee);
}

/**
 * @param {RefereePage} page
 * @param {number} count
 */
function reach({ game }, count) {
  if (count === 1) return t("1 square");
  return game.options.distance === "exact"
    ? tn("exactly {count} square", "exactly {count} squares", count)
    : tn("up to {count} square", "up to {count} squares", count);
}
