/** A quiz: the scores and the order of buzzing, with a buzzer or the quizmaster's buttons. */

import { h } from "../../lib/dom.js";
import { notes } from "../../lib/sound.js";
import { language, ordinal, t, tc, tn } from "../../lib/words.js";
import { countdown } from "../../parts/_countdown.js";
import { mark } from "../../parts/icons.js";

export { calls } from "./_calls.js";

export { controls } from "./_controls.js";

/** @import { Game, Seat } from "../../lib/types.js" */

/**
 * @typedef {Game & {
 *   question: number,
 *   scores: Record<Seat, number>,
 *   buzzed: Seat[],
 *   behind_ms: Record<Seat, number>,
 *   wrong: Seat[],
 *   early: Seat[],
 *   answer_ms: number | null,
 *   timed_out: Seat | null,
 *   retired: Seat[],
 * }} Quiz
 */

/** @typedef {import("../../lib/page.js").Page<Quiz>} QuizPage */

const CLOSE_MS = 10_000; // any further behind, and it was no race
const HUNDREDTHS = new Intl.NumberFormat(language, {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

export const styles = ["games/quiz/page.css"];

/** The buzzes have the rhythms of the box's own. */
export const tunes = {
  open: notes(120, 1047),
  buzz_red: notes(600, 523),
  buzz_blue: notes(100, 784, 784, 0, 659, 659),
  buzz_green: notes(80, 523, 0, 659, 0, 784, 0, 1047),
  buzz_yellow: notes(65, 1047, 1047, 1047, 1047, 1047, 0, 784, 0, 1047),
  right: notes(90, 659, 784, 1047),
  wrong: notes(150, 196, 147, 147),
};

export const news = () => 1;

/** Throughout, which keeps the screen on: a locked phone is no buzzer. */
export const ticks = () => true;

/** @param {QuizPage} page */
export function stage(page) {
  const { phase, seats } = page.game;
  return [
    phase !== "over" && headline(page),
    h(
      "ul.teams",
      { "aria-label": t("Scores") },
      seats.map((seat) => team(page, seat)),
    ),
  ];
}

/** @param {QuizPage} page */
function headline(page) {
  const { phase, turn, question, options, answer_ms } = page.game;
  const waiting = phase === "open" ? t("Buzz!") : t("Get ready");
  const number = options.points_to_win
    ? t("Question {number} · first to {points}", {
        number: question,
        points: options.points_to_win,
      })
    : t("Question {number}", { number: question });
  const left = answer_ms !== null && countdown(page, `${question} ${turn}`, answer_ms, false);
  return h(
    ".question.card",
    { class: [phase === "open" && "armed", turn && "answering", turn] },
    h(
      ".who",
      {},
      h("small", {}, number),
      h("h2", {}, turn ? t("{player} answers", { player: page.name(turn) }) : waiting),
    ),
    left !== false &&
      h("span.seconds", { role: "timer", "aria-label": t("Seconds left") }, Math.ceil(left / 1000)),
  );
}

/**
 * @param {QuizPage} page
 * @param {Seat} seat
 */
function team(page, seat) {
  const { turn, scores, wrong, retired, standings, phase } = page.game;
  const settled = phase === "over" || retired.includes(seat);
  const name = (settled && standings.find((each) => each.seat === seat)?.name) || page.name(seat);
  const out = wrong.includes(seat) || retired.includes(seat);
  return h(
    "li.team",
    { key: seat, class: [seat, turn === seat && "answering", out && "out"] },
    h(".name", {}, mark(seat), h("span.label", {}, name)),
    h("span.points", { "aria-hidden": true }, scores[seat]),
    h("span.unseen", {}, tn("{count} point", "{count} points", scores[seat])),
    h("span.state", {}, state(page.game, seat)),
  );
}

/**
 * @param {Quiz} game
 * @param {Seat} seat
 */
function state({ buzzed, behind_ms, wrong, early, timed_out, retired }, seat) {
  if (retired.includes(seat)) return t("Retired");
  if (early.includes(seat)) return t("Too early!");
  if (wrong.includes(seat)) return seat === timed_out ? t("Time’s up") : tc("quiz", "Wrong");
  if (!buzzed.includes(seat)) return "";
  const place = ordinal(buzzed.indexOf(seat) + 1);
  if (seat === buzzed[0] || behind_ms[seat] >= CLOSE_MS) return place;
  // Translators: a place in the order of buzzing, and how far behind, as in "2nd +0.04 s".
  return t("{place} +{seconds}\u00a0s", {
    place,
    seconds: HUNDREDTHS.format(behind_ms[seat] / 1000),
  });
}
