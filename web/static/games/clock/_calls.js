/** How the turn clock is called aloud. */

import { watchNow } from "./figures.js";

/** @type {import("../../speech/turn.js").Calls<import("./figures.js").Clock>} */
export const calls = {
  turn: ({ game }) =>
    game.phase === "running" && game.options.method !== "sand" ? game.turn : null,

  // Whose turn it is says enough.
  line: (_, { cue }) => (cue === "turn" || cue === "go" ? null : undefined),

  countdowns(page) {
    const { seats, options } = page.game;
    if (options.method === "count_up") return [];
    const sand = options.method === "sand";
    return (sand ? seats.slice(0, 1) : seats).map((seat) => {
      const { state, remaining_ms, delay_ms, full_ms } = watchNow(page, seat);
      const ms = remaining_ms || delay_ms;
      return { seat: sand ? null : seat, running: state === "running", full: full_ms, ms };
    });
  },
};
