/** What a clock reads between one view and the next, and how its time is written. */

import { decimal } from "../../lib/words.js";
import { stopwatch } from "../../parts/time-chart.js";

/** @import { Game, Seat } from "../../lib/types.js" */
/** @import { TimeTaken } from "../../parts/time-chart.js" */

/**
 * @typedef {object} Watch
 * @property {number | null} remaining_ms
 * @property {number} used_ms
 * @property {number} turns
 * @property {"waiting" | "running" | "passed" | "out" | "stopped"} state
 * @property {number} full_ms
 * @property {number} delay_ms
 * @property {number} periods
 * @property {boolean} in_period
 */

/**
 * @typedef {Game & {
 *   watches: Record<Seat, Watch>,
 *   turn_ms: number,
 *   turn_number: number,
 *   round: number,
 *   retired: Seat[],
 *   times: TimeTaken[],
 * }} Clock
 */

/** @typedef {import("../../lib/page.js").Page<Clock>} ClockPage */

export const TENTHS_BELOW = 10_000;

/**
 * The view's watch, carried on to this instant.
 * @param {ClockPage} page
 * @param {Seat} seat
 * @returns {Watch}
 */
export function watchNow({ game, elapsed }, seat) {
  const then = game.watches[seat];
  if (then.state !== "running") return then;
  const now = { ...then, used_ms: then.used_ms + elapsed };
  if (then.remaining_ms === null) return now;
  now.delay_ms = Math.max(0, then.delay_ms - elapsed);
  let left = then.remaining_ms - Math.max(0, elapsed - then.delay_ms);
  while (left <= 0 && now.periods > Number(now.in_period)) {
    now.periods -= Number(now.in_period);
    now.in_period = true;
    now.full_ms = game.options.bonus_seconds * 1000;
    left += now.full_ms;
  }
  const { at_zero, method } = game.options;
  const runsOn = at_zero !== "out" && method !== "sand";
  return { ...now, remaining_ms: runsOn ? left : Math.max(0, left) };
}

/**
 * With nothing in the bank, the delay is all the time there is.
 * @param {Watch} watch
 */
export function reading({ remaining_ms, delay_ms, used_ms }) {
  if (remaining_ms === null) return stopwatch(used_ms);
  const ms = remaining_ms || delay_ms;
  if (ms <= 0) return ms <= -1000 ? `−${stopwatch(-ms)}` : "0:00";
  // It rounds up, so that zero is shown only once the flag has fallen.
  const tenths = Math.ceil(ms / 100);
  return tenths * 100 < TENTHS_BELOW ? decimal(tenths / 10, 1) : stopwatch(Math.ceil(ms) + 999);
}
