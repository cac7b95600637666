/** How Score is called aloud. */

import { listed, t, tc } from "../../lib/words.js";
import { choosing } from "../../parts/board-choosing.js";
import { SIDES } from "./pieces.js";
import { layout } from "./referee.js";
import { nameOf } from "./tally.js";

/** @import { Side } from "./pieces.js" */
/** @import { RefereePage } from "./position.js" */

/** @type {import("../../speech/turn.js").Calls<RefereePage["game"]>} */
export const calls = {
  turn: ({ game }) => game.sides[/** @type {Side} */ (game.turn)] ?? null,

  line(page, { cue, seat, text }) {
    if (cue !== "capture" || page.game.phase === "over") return undefined;
    const score = (/** @type {Side} */ side) =>
      // Translators: spoken after a capture, once for each side: "Ada 35, Bo 20".
      tc("spoken score", "{player} {points}", {
        player: nameOf(page, side),
        points: page.game.scores[side],
      });
    const scores = listed(SIDES.map(score), ",");
    return page.computer(seat) ? `${text}. ${scores}` : scores;
  },

  /** The pieces that can move; or, once one is picked up, where it can go. */
  choices(page) {
    if (!page.action("move")) return undefined;
    const { held, movable, open } = choosing(page, layout(page));
    const pieces = (held ? [held] : movable).map(({ label, spot }) =>
      t("{piece} on {square}", { piece: label, square: spot }),
    );
    return [...pieces, ...open.map(({ to, label }) => listed(label ? [to, label] : [to], ","))];
  },
};
