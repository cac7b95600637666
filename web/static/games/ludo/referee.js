/** Token Ludo on screen: the board, and whichever question is open. */

import { h, withTags } from "../../lib/dom.js";
import { colourWord, listed, t, tc, tn } from "../../lib/words.js";
import { fixButton } from "../../parts/board-fix.js";
import { button, marked, seatChoice } from "../../parts/buttons.js";
import { moveList } from "../../parts/computer-moves.js";
import { numberDie, rollButton, smallDie, turnRoll, waitingFor } from "../../parts/dice.js";
import { earlierMoves } from "./_earlier.js";
import { awayButton, sitButtons } from "./absent.js";
import { answering, ludoBoard, offered } from "./board.js";
import { describe, pieces, progressAt } from "./board-spots.js";
import { hintedHand, picking } from "./hand.js";
import { meanings, players } from "./reveal.js";
import { chip } from "./tokens.js";

/** @import { Content } from "../../lib/dom.js" */
/** @import { Command, Seat } from "../../lib/types.js" */
/** @import { Fixer } from "../../parts/board-fix.js" */
/** @import { CounterPiece, Position, Preview, RefereePage } from "./board-spots.js" */
/** @import { Token } from "./tokens.js" */

/**
 * @typedef {object} Question
 * @property {Token} token
 * @property {string} command
 * @property {string} heading with {player} still to be filled
 * @property {(count: number, players: string) => string} waiting
 * @property {string} [yes] a swap is chosen on the board, or from a list
 * @property {string} no
 */

/** @type {Record<string, Question>} */
const QUESTIONS = {
  reversing: {
    token: "D",
    command: "reverse",
    heading: t("{player}, reverse?"),
    waiting: (count, players) =>
      tn("{players} may reverse", "{players} may reverse", count, { players }),
    yes: tc("verb", "Reverse"),
    no: tc("decline", "Pass"),
  },
  parrying: {
    token: "D",
    command: "parry",
    heading: t("{player}, parry?"),
    waiting: (_count, player) => t("{player} may parry", { player }),
    yes: tc("verb", "Parry"),
    no: t("Allow it"),
  },
  swapping: {
    token: "E",
    command: "swap",
    heading: t("{player}, swap?"),
    waiting: (count, players) => tn("{players} may swap", "{players} may swap", count, { players }),
    no: tc("decline", "Pass"),
  },
};

/** @type {Fixer<Position, RefereePage["game"]>} */
const fixer = {
  pieces,
  describe,
  put(position, piece, spot) {
    const { seat, counter } = /** @type {CounterPiece} */ (piece);
    const progress = progressAt(seat, spot);
    if (progress === undefined) {
      return t("A {colour} counter cannot go there.", { colour: colourWord(seat) });
    }
    position.counters[seat][counter] = progress;
  },
};

/** @param {RefereePage} page */
export function stage(page) {
  const { phase } = page.game;
  return h(".refereed", { class: phase }, phase !== "over" && players(page), ludoBoard(page));
}

/** @param {RefereePage} page */
export function controls(page) {
  const { phase } = page.game;
  const said = lastMove(page);
  const links = h(".links", {}, sitButtons(page), awayButton(page), fix(page));
  const earlier = moveList(earlierMoves(page));
  if (phase === "picking") return [said, picking(page), earlier, links];
  if (!(phase in QUESTIONS)) return [turn(page), said, earlier, meanings(page), links];
  const swaps = options(page);
  return [
    question(page),
    said,
    earlier,
    swaps.length > 0 && h(".options", { role: "group", "aria-label": t("Swaps") }, swaps),
    meanings(page),
    links,
  ];
}

/** @param {RefereePage} page */
export function hintFor(page) {
  if (page.game.phase === "picking") return hintedHand(page);
  return page.game.phase in QUESTIONS ? answering(page) : undefined;
}

/** @param {RefereePage} page */
function lastMove(page) {
  const lines = [...unusedRoll(page), ...page.game.last_move.said.map((text) => h("p", {}, text))];
  const props = { role: "group", "aria-label": t("The last move") };
  return lines.length > 0 && h(".said", props, lines);
}

/**
 * A roll that cannot move ends its turn at once, and after the last turn no die is on show.
 * @param {RefereePage} page
 */
function unusedRoll(page) {
  const { phase, stuck, roller, rolls } = page.game;
  const number = roller && rolls[roller];
  if (!stuck || !number || !["picking", "swapping"].includes(phase)) return [];
  const text = t("{player} rolled {number}", { player: page.name(roller), number });
  return [h("p.unused-roll", {}, h("span", { "aria-hidden": true }, smallDie(number)), text)];
}

/** @param {RefereePage} page */
export function whileFrozen(page) {
  // A game is often frozen so that a real board can catch up.
  const computers = page.game.seats.some((seat) => page.computer(seat));
  return [computers && lastMove(page), moveList(earlierMoves(page)), fix(page)];
}

/** @param {RefereePage} page */
function fix(page) {
  return ["picking", "rolling"].includes(page.game.phase) && fixButton(page, fixer);
}

/**
 * An answer rests afterwards as the die does: the next question comes up under the same finger.
 * @param {RefereePage} page
 * @param {Command | undefined} command
 * @param {string | (string | undefined)[]} look
 * @param {...Content} label
 */
function answer(page, command, look, ...label) {
  return rollButton(page, command, { key: JSON.stringify(command), class: look }, ...label);
}

/**
 * The same choices as on the board, for those who would rather read than aim.
 * @param {RefereePage} page
 */
function options(page) {
  const all = offered(page);
  // Of two that are alike, the one that a hint names is kept.
  const hinted = all.filter(({ command }) => page.hinted(command));
  const distinct = new Map([...all, ...hinted].map((offer) => [effect(offer.preview), offer]));
  return [...distinct.values()].map(({ command, preview }) =>
    answer(page, command, ["option painted", command.seat], preview.text),
  );
}

/**
 * Counters of one colour on one square are alike, so moving either is the same choice.
 * @param {Preview} preview
 */
function effect({ hops }) {
  return JSON.stringify(hops.map(({ seat, start, end }) => [seat, start, end]));
}

/** @param {RefereePage} page */
function turn(page) {
  const { game } = page;
  const player = page.name(game.turn);
  if (game.phase === "rolling") {
    const entering = game.options.dice === "real" && page.action("roll");
    return h(".rolling", {}, !entering && numberDie(page), turnRoll(page, game.turn));
  }
  const fate = game.phase === "fate";
  const far = fate ? game.previews[0].steps : game.rolls[/** @type {Seat} */ (game.turn)];
  const open = options(page);
  const text = task(player, far, game.double);
  const asking =
    open.length > 1
      ? h("p.waiting.yours", {}, text)
      : (open[0] ?? waitingFor(page, game.turn, text));
  return [
    h(".rolling", {}, fate ? h(".fate-token", {}, chip("F")) : numberDie(page), asking),
    open.length > 1 &&
      h(".options", { role: "group", "aria-label": t("{player}’s choices", { player }) }, open),
  ];
}

/**
 * @param {string} player
 * @param {number | undefined} steps
 * @param {number | null} double
 */
function task(player, steps, double) {
  if (!steps) return t("{player} to lose a counter", { player });
  return double
    ? t("{player} to move {steps} or {double}", { player, steps, double })
    : t("{player} to move {steps}", { player, steps });
}

/**
 * Reverse, parry or swap. Only those who can answer get more than whom it is waiting for.
 * @param {RefereePage} page
 */
function question(page) {
  const { game } = page;
  const { token, command, heading, waiting, yes, no } = QUESTIONS[game.phase];
  const seat = answering(page);
  if (!seat) {
    const names = game.asked.map((each) => page.name(each));
    return h("p.waiting", {}, waiting(names.length, listed(names)));
  }
  const seats = page.actions("pass").map((pass) => pass.seat);
  const swapping = game.phase === "swapping";
  const swapHinted = page.actions("swap").some((swap) => page.hinted(swap));
  const last = game.last_chance?.includes(seat);
  const player = h("span.label", {}, page.name(seat));
  return h(
    ".question.stack",
    { class: seat },
    h("h2", {}, chip(token), withTags(heading, { player })),
    seats.length > 1 &&
      seatChoice(page, { label: t("Who is answering"), seats, named: true }, seat, (answering) =>
        page.set({ answering }),
      ),
    h(
      ".links",
      {},
      yes && answer(page, page.action(command, { seat }), "painted", yes),
      swapping &&
        button(
          () => listSwaps(page),
          marked(swapHinted, { key: "swaps", class: "painted" }),
          t("Swap…"),
        ),
      answer(page, page.action("pass", { seat }), "", no),
    ),
    h(
      "p",
      {},
      last && [h("strong", {}, t("Last chance!")), " "],
      swapping
        ? last
          ? t("Tap two counters.")
          : t("Tap two counters, or keep E for later.")
        : stakes(page),
    ),
  );
}

/**
 * For a screen with no room for them under the board. It closes with its question.
 * @param {RefereePage} page
 */
function listSwaps(page) {
  const question = (/** @type {RefereePage} */ page) =>
    page.action("pass", { seat: answering(page) })?.prompt;
  const asked = question(page);
  page.open((page) =>
    question(page) === asked
      ? { title: t("Swaps"), body: h(".options.swaps", {}, options(page)) }
      : null,
  );
}

/** @param {RefereePage} page */
function stakes(page) {
  const { reverser, winning, previews, turn } = page.game;
  return [
    reverser && [
      t("{player} played D, and a parry is free.", { player: page.name(reverser) }),
      " ",
    ],
    winning &&
      h("strong", {}, t("{player} wins if this move stands!", { player: page.name(turn) }), " "),
    // Translators: it ends a sentence that says what a D would do.
    tc("full stop", "{sentence}.", { sentence: previews[0].text }),
  ];
}
