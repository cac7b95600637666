/** The four watches, counting down between views. */

import { h } from "../../lib/dom.js";
import { colourWord, minutes, ordinal, t, tc } from "../../lib/words.js";
import { countdown } from "../../parts/_countdown.js";
import { robot } from "../../parts/computers.js";
import { smallDie } from "../../parts/dice.js";
import { icon, mark } from "../../parts/icons.js";

/** @import { Game, Seat } from "../../lib/types.js" */

/** @typedef {{remaining_ms: number, state: string, full_ms: number, resumes_in_ms: number}} Watch */

/**
 * @typedef {Game & {
 *   watches: Record<Seat, Watch>,
 *   places: Seat[],
 *   rolls: Partial<Record<Seat, number>>,
 *   roller: Seat | null,
 *   missing: Seat[],
 *   dawdling: boolean,
 *   retired: Seat[],
 * }} Tock
 */

/** @typedef {import("../../lib/page.js").Page<Tock>} TockPage */

const URGENT_MS = 10_000;

/**
 * Real dice that nobody enters leave the box not knowing whose turn it is.
 * @param {Tock} game
 */
export function knowsTurn(game) {
  return game.phase === "ready" || game.roller !== null;
}

/**
 * Whose race it is. Once that is decided it stays theirs, whoever sits there afterwards.
 * @param {TockPage} page
 * @param {Seat} seat
 */
function racer(page, seat) {
  const { watches, standings } = page.game;
  const decided = ["home", "out", "stopped"].includes(watches[seat].state);
  return (decided && standings.find((each) => each.seat === seat)) || page.player(seat);
}

/** @type {(page: TockPage, seat: Seat) => string} */
export const racerName = (page, seat) => racer(page, seat)?.name ?? page.name(seat);

/** @param {TockPage} page */
export function watches(page) {
  const { seats } = page.game;
  const classes = [`of-${seats.length}`, seats.length === 4 && "round-table"];
  return h(
    ".watches",
    { class: classes },
    seats.map((seat) => watch(page, seat)),
  );
}

/**
 * @param {TockPage} page
 * @param {Seat} seat
 */
function watch(page, seat) {
  const { game } = page;
  const { state, remaining_ms, full_ms } = game.watches[seat];
  const exact = page.still || remaining_ms >= full_ms;
  const left = state === "running" ? countdown(page, seat, remaining_ms, exact) : remaining_ms;
  const turn = game.turn === seat && knowsTurn(game);
  const urgent = state === "running" && left <= URGENT_MS && !page.still;
  const retired = game.retired.includes(seat);
  const roll = !retired && game.rolls[seat];
  const time = minutes(left);
  return h(
    ".watch",
    {
      key: seat,
      class: [seat, `is-${state}`, retired && "retired", turn && "turn", urgent && "urgent"],
      role: "group",
      "aria-label": t("{colour} watch", { colour: colourWord(seat) }),
    },
    h(
      "p.owner",
      {},
      mark(seat),
      h("span.label", {}, racerName(page, seat)),
      robot(racer(page, seat)?.computer),
      roll && smallDie(roll),
    ),
    h(
      "p.time",
      { role: "timer", "aria-label": time, class: time.length > 4 && "long" },
      // The font's digits differ in width, and would jiggle without a cell each.
      [...time].map((digit) => h("span", { class: digit === ":" && "colon" }, digit)),
    ),
    h(".sand", { style: { "--left": (left / full_ms).toFixed(3) } }),
    h("p.state", {}, status(page, seat, turn)),
  );
}

/**
 * @param {TockPage} page
 * @param {Seat} seat
 * @param {boolean} turn
 */
function status(page, seat, turn) {
  const { game, view } = page;
  const { state, resumes_in_ms } = game.watches[seat];
  if (state === "home") {
    const place = ordinal(game.places.indexOf(seat) + 1);
    // Translators: this and the other states of a watch have room for about 14 letters.
    return [icon("home"), tc("watch", "Home {place}", { place })];
  }
  if (state === "out") return [icon("bell"), tc("watch", "Out of time")];
  if (game.retired.includes(seat)) return [icon("close"), tc("watch", "Retired")];
  if (state === "stopped") return [icon("stop"), tc("watch", "Stopped")];
  if (state === "paused") {
    const time = minutes(countdown(page, `${seat} pause`, resumes_in_ms, page.still));
    return [icon("pause"), tc("watch", "Paused {time}", { time })];
  }
  if (view.lesson && state === "running" && !view.frozen) {
    // Translators: the watch stands still while a lesson is read.
    return [icon("freeze"), tc("watch", "On hold")];
  }
  if (game.missing.includes(seat)) return [icon("miss"), tc("watch", "Misses a turn")];
  if (turn)
    return [
      icon("play"),
      game.phase === "moving" ? tc("watch", "To move") : tc("watch", "To roll"),
    ];
  if (state === "waiting") return tc("watch", "Ready");
  return view.frozen ? [icon("freeze"), tc("watch", "Frozen")] : tc("watch", "Ticking");
}
