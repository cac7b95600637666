/** How a quiz is called aloud. */

/** @type {import("../../speech/turn.js").Calls<import("./page.js").Quiz>} */
export const calls = {
  // The log says who buzzed.
  turn: () => null,

  // These would talk over the question or its answer.
  line: (_, { cue }) => (["open", "early", "queued"].includes(cue) ? null : undefined),
};
