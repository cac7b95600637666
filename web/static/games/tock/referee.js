/** Tock on screen: the board with the watches beside it, the die, and the moves that it allows. */

import { h } from "../../lib/dom.js";
import { capital, t } from "../../lib/words.js";
import { board } from "../../parts/board.js";
import { fixButton } from "../../parts/board-fix.js";
import { commandButton } from "../../parts/buttons.js";
import { computerMoves, moveList } from "../../parts/computer-moves.js";
import { numberDie, turnRoll, waitingFor } from "../../parts/dice.js";
import { fixer } from "./fixing.js";
import { describe, pieces } from "./pieces.js";
import { watches } from "./watches.js";

/** @import { Choice, RefereePage } from "./pieces.js" */

/** @param {RefereePage} page */
export function stage(page) {
  const { position, last_move: last } = page.game;
  return h(
    ".refereed",
    {},
    watches(page),
    board(page, {
      label: t("Tock board"),
      pieces: pieces(page, position),
      moves: (page.shared && !page.view.frozen ? shown(page) : offered(page)).map(
        ({ command, choice }) => ({
          piece: command.seat,
          to: choice.to,
          ends: choice.ends,
          label: moveLabel(choice),
          command,
        }),
      ),
      describe: (square) => describe(page, square),
      last: last && {
        n: last.n,
        trails: last.path.length ? [{ piece: last.seat, path: last.path }] : [],
      },
      illegal: ({ spot }) => attempt(page, spot),
    }),
  );
}

/** @param {Choice} choice */
function moveLabel({ direction, outcome }) {
  return outcome
    ? t("move {direction} to here, {outcome}", { direction, outcome })
    : t("move {direction} to here", { direction });
}

/** @param {RefereePage} page */
function offered(page) {
  return page.game.choices.flatMap((choice) => {
    const command = page.action("move", { to: choice.to });
    return command ? [{ command, choice }] : [];
  });
}

/**
 * Everyone watches a shared screen, so it shows the moves even of a player who has a phone.
 * @param {RefereePage} page
 */
function shown(page) {
  if (page.computer(page.game.turn)) return [];
  return page.game.choices.map((choice) => ({
    command: page.action("move", { to: choice.to }) ?? attempt(page, choice.to),
    choice,
  }));
}

/**
 * @param {RefereePage} page
 * @param {string} to
 */
function attempt(page, to) {
  const { turn, pieces } = page.game.position;
  return { type: "move", seat: turn, from: pieces[turn]?.square, to };
}

/** @type {Record<string, "move" | "forced">} */
const ON_BOARD = { move: "move", lost: "forced" };

/** @param {RefereePage} page */
const called = (page) => computerMoves(page, ({ cue }) => ON_BOARD[cue]);

/** @param {RefereePage} page */
export function news(page) {
  const [latest] = called(page);
  if (!latest) return page.shared ? 3 : 2;
  return Math.min(2, page.view.log.filter((line) => line.n > latest[0].n).length);
}

/** @param {RefereePage} page */
export function whileFrozen(page) {
  return [moveList(called(page)), fixButton(page, fixer)];
}

/** @param {RefereePage} page */
export function controls(page) {
  const { game } = page;
  const moving = game.phase === "moving";
  const showsDie = moving || game.options.dice !== "real" || !page.action("roll");
  return [
    h(
      ".rolling",
      {},
      showsDie && numberDie(page),
      moving ? moves(page) : turnRoll(page, game.turn),
    ),
    moveList(called(page)),
    game.phase === "ready" && h("p.hint", {}, t("The first roll starts every watch.")),
    fixButton(page, fixer),
  ];
}

/**
 * The same moves as on the board, for those who would rather read than aim.
 * @param {RefereePage} page
 */
function moves(page) {
  const { turn, dice } = page.game;
  const open = offered(page);
  const player = page.name(turn);
  if (!open.length) return waitingFor(page, turn, t("{player} to move", { player }));
  return h(
    ".moves",
    {
      key: dice.thrown,
      class: turn,
      role: "group",
      "aria-label": t("{player}’s moves", { player }),
    },
    open.map(({ command, choice }) =>
      commandButton(
        page,
        command,
        { key: choice.to, class: "painted" },
        h("span", {}, choice.to),
        h("small", {}, capital(choice.outcome || choice.direction)),
      ),
    ),
  );
}
