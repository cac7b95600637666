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

/** After these, nothing that was still to be said is true. */
export const SWEEPING = ["start", "undo", "place", "freeze", "unpark"];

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
  if (cue === "nudge") {
    const { n } = page.view.log.at(-1) ?? line;
    return { text, holds: () => page.app.link.view?.log.at(-1)?.n === n };
  }
  const needed = [...ON_THE_BOARD, "reveal", "meaning", "over", "all_out"].includes(cue);
  return needed ? { text, needed, keeps: NEEDED_MS } : { text };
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
