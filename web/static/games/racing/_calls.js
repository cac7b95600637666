/** How a race is called aloud. */

import { called } from "../../parts/dice.js";
import { leaders } from "./call.js";

const HIGHEST_ROLL = 6;

/** @type {import("../../speech/turn.js").Calls<import("./types.js").RacingPage["game"]>} */
export const calls = {
  turn: () => null,

  everyone: ({ game }) => game.phase === "betting" && game.call,

  line({ game }, { cue, text, call }) {
    if (cue === "bet") return null;
    if (cue === "open") return text;
    const thrown = game.throws.at(-1);
    if (cue !== "roll" || !thrown) return undefined;
    // Each throw is needed to move the counters. A remark on each would be tiresome.
    const { colour, number } = thrown;
    const before = leaders({ ...game.lanes, [colour]: game.lanes[colour] - number });
    const newLead = leaders(game.lanes).join() !== before.join();
    const closing = game.options.lane_length - game.lanes[colour] <= HIGHEST_ROLL;
    return (newLead || closing) && !game.result ? `${called(thrown)}. ${call}` : called(thrown);
  },
};
