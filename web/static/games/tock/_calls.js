/** How Tock is called aloud. */

import { knowsTurn } from "./watches.js";

/** @type {import("../../speech/turn.js").Calls<import("./watches.js").Tock>} */
export const calls = {
  turn: ({ game }) => (knowsTurn(game) ? game.turn : null),

  line({ game }, { cue }) {
    // A roll shows that the watches run, and a missed turn was called when it was earned.
    const rolled = game.roller !== null;
    if (cue === "missed" || (cue === "go" && rolled) || cue === "resume") return null;
    return undefined;
  },

  countdowns: ({ game, elapsed }) =>
    game.seats.map((seat) => {
      const { state, remaining_ms, full_ms } = game.watches[seat];
      const running = state === "running";
      return { seat, running, full: full_ms, ms: remaining_ms - (running ? elapsed : 0) };
    }),
};
