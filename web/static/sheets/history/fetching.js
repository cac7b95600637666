/** Asks the box for parts of the history, and keeps them until the history can have changed. */

import { h } from "../../lib/dom.js";
import { ask } from "../../lib/requests.js";
import { t } from "../../lib/words.js";
import { button } from "../../parts/buttons.js";

/** @import { Tag } from "../../lib/dom.js" */
/** @import { Page } from "../../lib/page.js" */
/** @import { Level, Options, Seat, Standing } from "../../lib/types.js" */

/** @typedef {{played: number, won: number}} Results */
/** @typedef {{name: string, seat: Seat | null, computer?: Level | null}} Who */
/** @typedef {Results & Who & {by_kind: Record<string, Results>}} Player */
/** @typedef {{counts: number[], fair: number, usual: number[], chance: number | null}} Fall */

/**
 * @typedef {object} Summary
 * @property {number} games
 * @property {number} played_ms
 * @property {Player[]} players
 * @property {Record<string, Fall>} dice
 * @property {number} unreadable
 */

/**
 * @typedef {object} Brief
 * @property {number} number
 * @property {string} kind
 * @property {string} started
 * @property {number} played_ms
 * @property {boolean} finished
 * @property {Standing[]} standings
 * @property {boolean} spreadsheet whether it has a CSV of its own
 * @property {import("../../parts/time-chart.js").TimeTaken[]} times
 */

/**
 * @typedef {object} PastDice
 * @property {boolean} real
 * @property {string} commitment
 * @property {string} seed
 * @property {number[]} faces
 * @property {boolean} seed_shown
 * @property {boolean} seeded
 */

/** @typedef {Brief & {options: Options, dice: PastDice, log: string[] | null}} PastGame */

/**
 * @typedef {object} Memory
 * @property {string} era
 * @property {Map<string, {era: string, value?: any, problem?: string}>} answers by path
 * @property {number} batches how many lots of games are listed
 * @property {Brief | null} opened
 * @property {"games" | "players" | "dice"} [tab]
 * @property {boolean} [everyPlayer]
 * @property {number} [returnTo] the game that was last opened
 */

/** @type {(era: string) => Memory} */
const blank = (era) => ({ era, answers: new Map(), batches: 1, opened: null });

/** Kept outside `page.local`, so that a game starting elsewhere loses nobody's place. */
let kept = blank("");
let eras = 0;

/**
 * @param {Page} page
 * @returns {Memory}
 */
export function memory({ app, game, view, local }) {
  // `local` is emptied whenever a game starts or ends, even while nobody is looking.
  local.historyEra ??= ++eras;
  // A game joins the history when it ends, and leaves it again if that is undone.
  const ended = game?.phase === "over" && view.undo?.prompt;
  const era = `${local.historyEra} ${ended} ${view.previous?.commitment}`;
  if (kept.era !== era) kept = app.root.querySelector(".history") ? { ...kept, era } : blank(era);
  return kept;
}

/**
 * What `draw` makes of the answer, or word of why there is none yet.
 * @param {Page} page
 * @param {string} path
 * @param {(answer: any) => (Tag | false)[]} draw
 */
export function fetched(page, path, draw) {
  const { answers, era } = memory(page);
  if (answers.get(path)?.era !== era) {
    // What someone is reading stays until there is something to put in its place.
    answers.set(path, { era, value: answers.get(path)?.value });
    ask(path)
      .then(
        (value) => ({ era, value }),
        (error) => ({ era, problem: error.message }),
      )
      .then((answer) => answers.get(path)?.era === era && answers.set(path, answer))
      .then(() => page.set());
  }
  const { value, problem } = answers.get(path) ?? {};
  if (value) return draw(value);
  if (!problem) return [h("p.looking.hint", { role: "status" }, t("Looking it up…"))];
  const again = () => answers.delete(path) && page.set();
  return [
    h("p.problem", { role: "alert" }, problem),
    button(again, { key: "again" }, t("Try again")),
  ];
}

/**
 * A game that this version no longer has still goes by its name.
 * @param {Page} page
 * @param {string} kind
 */
export function titleOf(page, kind) {
  return page.kind(kind)?.title ?? kind;
}
