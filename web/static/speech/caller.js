/** Calls the game aloud, on a device that has chosen to. */

import { Page } from "../lib/page.js";
import { notes, playTune, speechIsAwake } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { callFor, pauseOf, SKIPPING, SWEEPING, WARNING } from "./_lines.js";
import { hush, say, withdraw } from "./_speaker.js";
import { bestVoice, voicesListed } from "./_voice.js";
import { LATE_MS, Warnings, warningWords } from "./_warnings.js";
import { turnWords } from "./turn.js";

/** @import { App } from "../lib/app.js" */
/** @import { Line } from "../lib/types.js" */

const LOOK_MS = 200;
const WARNING_TUNE = notes(70, 1319, 0, 1319, 0, 1319);

/** What has been dealt with. `line` is null until there is a view to start from. */
const told = { game: 0, line: /** @type {number | null} */ (null), turn: "", lesson: 0 };
let warnings = new Warnings();
let timer = 0;
let invited = false;

/** Whether a call would be heard. If not, tones stand in. */
export function speaks() {
  return speechIsAwake() && !document.hidden && !!bestVoice();
}

/** @param {App} app */
export async function sayIfVoiceless(app) {
  if (!bestVoice()) await voicesListed();
  if (!bestVoice()) app.say(noVoice());
}

export const noVoice = () => t("This device has no voice for this language, so it plays tones.");

/**
 * Call it with each view. It then follows the watches by itself.
 * @param {App} app
 */
export function follow(app) {
  clearTimeout(timer);
  const { view, status, catchingUp } = app.link;
  if (app.sound !== "calls") return startAfresh();
  timer = setTimeout(() => follow(app), LOOK_MS);
  if (!view || status !== "online") return startAfresh();
  const latest = view.log.at(-1)?.n ?? 0;
  if (catchingUp && told.line !== latest) startAfresh();
  told.line ??= latest;
  if (told.game !== (view.game?.number ?? 0)) {
    hush(isCall);
    Object.assign(told, { game: view.game?.number ?? 0, turn: "", lesson: 0 });
    warnings = new Warnings();
  }
  if (!view.game) told.line = latest;
  // The lines wait for the game's own words to be loaded.
  if (!view.game || !(app.module || view.fault)) return;
  invite(app);
  const page = new Page(app, view);
  const heard = told.line;
  told.line = latest;
  const lines = view.log.filter((line) => line.n > heard);
  if (speaks()) tell(page, withoutFalsePauses(view.log, lines));
  else Object.assign(told, { turn: "", lesson: 0 });
  warn(page);
}

/** @type {(call: import("./_speaker.js").Call) => boolean} */
const isCall = (call) => !call.asked;

/** After a gap, what happened meanwhile is stale. Whose turn it is now is not. */
function startAfresh() {
  if (told.line !== null) hush(isCall);
  Object.assign(told, { line: null, turn: "", lesson: 0 });
}

/**
 * A phone's bar has no room for the button that /table shows.
 * @param {App} app
 */
function invite(app) {
  const needed = !invited && app.role === "phone" && !speechIsAwake();
  invited = true;
  if (needed) app.say(t("Tap anywhere to hear the calls."));
}

/**
 * A pause that is taken back before it has been called is not called, and nor is the taking back.
 * @param {Line[]} log
 * @param {Line[]} lines the new ones
 */
function withoutFalsePauses(log, lines) {
  let kept = lines;
  for (const line of lines.filter(({ cue }) => cue === "undo" || cue === "resume")) {
    const pause = log.findLast(({ n, cue, seat }) =>
      line.cue === "undo" ? n === line.n - 1 : n < line.n && cue === "pause" && seat === line.seat,
    );
    if (pause?.cue === "pause" && (kept.includes(pause) || withdraw(pauseOf(pause)))) {
      kept = kept.filter((each) => each !== pause && each !== line);
    }
  }
  return kept;
}

/**
 * @param {Page} page
 * @param {Line[]} lines
 */
function tell(page, lines) {
  const sweep = lines.findLastIndex(({ cue }) => SWEEPING.includes(cue));
  if (sweep >= 0) {
    hush(isCall);
    told.turn = "";
  }
  if (lines.some(({ cue }) => SKIPPING.includes(cue))) told.turn = "";
  // Whoever has rolled knows whose turn it is.
  if (lines.some(({ cue }) => cue === "roll")) hush(({ topic }) => topic === "turn");
  const calls = lines.slice(Math.max(0, sweep)).flatMap((line) => callFor(page, line) ?? []);
  const lesson = page.view.frozen ? null : page.view.lesson;
  if (lesson && lesson.n !== told.lesson) {
    const holds = () => page.app.link.view?.lesson?.n === lesson.n;
    calls.push({ text: lesson.text, holds, long: true, needed: true, keeps: Infinity });
  }
  const turn = turnWords(page);
  if (turn && turn !== told.turn) {
    calls.push({ text: turn, topic: "turn", holds: () => told.turn === turn, keeps: Infinity });
  }
  Object.assign(told, { turn, lesson: lesson?.n ?? 0 });
  if (calls.length) say(...calls);
}

/** @param {Page} page */
function warn(page) {
  const { app } = page;
  const watches = (/** @type {Page} */ page) =>
    (app.module?.calls?.countdowns?.(page) ?? []).map((watch) => ({
      ...watch,
      running: watch.running && !page.still,
    }));
  for (const { mark, seats } of warnings.passed(watches(page))) {
    const holds = () =>
      !!app.link.view?.game &&
      watches(new Page(app, app.link.view)).some(
        ({ seat, ms, running }) => seats.includes(seat) && running && ms <= mark,
      );
    const text = warningWords(page, mark, seats);
    if (speaks()) say({ text, holds, urgency: WARNING, keeps: LATE_MS });
    else playTune(WARNING_TUNE);
  }
}
