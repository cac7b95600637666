/** Whose turn it is, for the caller and for screen readers. */

import { t } from "../lib/words.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Game, Line, Seat } from "../lib/types.js" */

/** @typedef {{seat: Seat | null, ms: number, full: number, running: boolean}} Countdown */

/**
 * What a game's `page` may export as `calls`. With none, its log and its turns are called as they
 * are. All of it is heard by the whole table, so none of it may depend on a secret.
 * @template {Game} [G=Game]
 * @typedef {object} Calls
 * @property {(page: Page<G>) => Seat | null} [turn] whose turn to announce, if anyone's
 * @property {(page: Page<G>) => string | false} [everyone] what all are to do, in place of a turn
 * @property {(page: Page<G>, line: Line) => string | null | undefined} [line] other words for a
 *   line of the log; null for silence
 * @property {(page: Page<G>) => Countdown[]} [countdowns] as they stand at this instant
 * @property {(page: Page<G>) => string[] | undefined} [choices] to read aloud, in place of the
 *   words on the controls
 */

/**
 * It stays the same for the whole of a turn, and is empty if there is nothing to say.
 * @param {Page} page
 * @param {boolean} [personal] for this device's player alone
 */
export function turnWords(page, personal) {
  const { game, view, mine } = page;
  if (view.frozen || view.fault || game.phase === "over") return "";
  const calls = page.app.module?.calls;
  const everyone = calls?.everyone?.(page);
  if (everyone) return everyone;
  const turn = calls?.turn ? calls.turn(page) : game.turn;
  if (!turn) return "";
  // A turn belongs to a seat, a side or a player.
  const theirs = game.standings.find(({ who }) => who === turn);
  const seat = game.seats.includes(turn) ? turn : theirs?.seat;
  if (!seat) return t("{player}’s turn", { player: theirs?.name ?? turn });
  // A computer's move speaks for itself, unless someone has to throw for it.
  if (page.computer(seat) && game.options.dice !== "real") return "";
  const yours = personal && !page.shared && mine.length === 1 && mine[0].seat === seat;
  return yours ? t("Your turn") : t("{player}’s turn", { player: page.name(seat) });
}
