/** Thirty and ten seconds left. It looks only at the watches, so nothing needs rescheduling. */

import { listed, tn } from "../lib/words.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Countdown } from "./turn.js" */

const MARKS_MS = [30_000, 10_000];
/** Watches this close share a call, and a late view that gives back less is not a reset. */
const NEAR_MS = 1500;
/** Any later, and the number would be wrong. */
export const LATE_MS = 3000;

export class Warnings {
  /** @type {Set<string>} each watch's marks that it has yet to pass */
  #ahead = new Set();

  /**
   * The marks that watches have passed since the last look.
   * @param {Countdown[]} watches
   */
  passed(watches) {
    return MARKS_MS.flatMap((mark) => {
      const key = (/** @type {Countdown} */ { seat }) => `${seat} ${mark}`;
      for (const watch of watches) {
        // A short watch would be warned as soon as it began.
        const long = Math.max(watch.full, watch.ms) >= mark * 1.5;
        if (long && watch.ms > mark + NEAR_MS) this.#ahead.add(key(watch));
        if (watch.ms < mark - LATE_MS) this.#ahead.delete(key(watch));
      }
      const near = watches.filter(
        (watch) => watch.running && watch.ms <= mark + NEAR_MS && this.#ahead.has(key(watch)),
      );
      if (!near.some(({ ms }) => ms <= mark)) return [];
      for (const watch of near) this.#ahead.delete(key(watch));
      return [{ mark, seats: near.map(({ seat }) => seat) }];
    });
  }
}

/**
 * @param {Page} page
 * @param {number} mark
 * @param {Countdown["seat"][]} seats
 */
export function warningWords(page, mark, seats) {
  const names = seats.flatMap((seat) => (seat ? [page.name(seat)] : []));
  const seconds = mark / 1000;
  if (!names.length || names.length === page.game.seats.length) {
    // Translators: spoken, with 30 or 10.
    return tn("{count} second left", "{count} seconds left", seconds);
  }
  // Translators: spoken to one player or several, with 30 or 10: "Ada and Bo: 10 seconds left".
  return tn("{players}: {count} second left", "{players}: {count} seconds left", seconds, {
    players: listed(names),
  });
}
