/** Which lines of the log are worth hearing, and how soon. Every device gets the same log. */

/** @import { Page } from "../lib/page.js" */
/** @import { Line } from "../lib/types.js" */
/** @import { Call } from "./_speaker.js" */

export const [WARNING, ALARM] = [1, 2];

const UNSAID = [
  ...["note", "seed", "board", "evening", "end", "park"],
  ...["join", "leave", "sit", "stand", "host", "claim"],
];
/** Whoever is at a real board has to act on these. */
const ON_THE_BOARD = ["move", "capture", "enter", "lose", "swap", "home"];
const NEEDED_MS = 20_000;
/** The box pauses a watch at the press, and takes that back if it becomes a hold for home. */
const HOLD_MS = 1300;

/** After these, nothing that was still to be said is true. */
export const SWEEPING = ["start", "undo", "place", "freeze", "unpark"];
/** After these, the same player may have the turn again. */
export const SKIPPING = ["missed", "skip"];

/** @type {(line: Line) => string} */
export const pauseOf = ({ seat }) => `pause ${seat}`;

/**
 * @param {Page} page
 * @param {Line} line
 * @returns {Call | null}
 */
export function callFor(page, line) {
  const own = page.app.module?.calls?.line?.(page, line);
  const text = own === undefined ? usualWords(page, line) : own;
  if (!text) return null;
  const { cue } = line;
  if (cue === "alarm") return { text, urgency: ALARM };
  if (cue === "roll") return { text, topic: "roll" };
  if (cue.startsWith("buzz")) return { text, topic: "buzz", urgency: WARNING };
  if (cue === "pause") return { text, topic: pauseOf(line), waits: HOLD_MS };
  if (cue === "nudge") {
    // The game stands still until they hear it, however much has to be said first.
    return { text, needed: true, keeps: Infinity, holds: () => stillWaitsFor(page, line) };
  }
  const needed = [...ON_THE_BOARD, "reveal", "meaning", "over", "all_out"].includes(cue);
  return needed ? { text, needed, keeps: NEEDED_MS } : { text };
}

/**
 * @param {Page} page as it was at the nudge
 * @param {Line} nudge
 */
function stillWaitsFor({ app, game }, { n, seat }) {
  const { view } = app.link;
  const answers = (/** @type {Line} */ line) => line.seat === seat && !UNSAID.includes(line.cue);
  return view?.game?.phase === game.phase && !view.log.some((line) => line.n > n && answers(line));
}

/**
 * @param {Page} page
 * @param {Line} line
 */
function usualWords(page, { cue, seat, text, call }) {
  if (
    UNSAID.includes(cue) ||
    (cue === "nudge" && page.computer(seat) && page.game.phase !== "rolling")
  )
    return null;
  // People know what they moved, and a computer's move tells its roll.
  if (cue === (page.computer(seat) ? "roll" : "move")) return null;
  return call ?? text;
}
