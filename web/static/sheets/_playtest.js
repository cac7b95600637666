/** Has computers play the next game's board and house rules, and shows what they found. */

import { h } from "../lib/dom.js";
import { ask } from "../lib/requests.js";
import { language, t, tc } from "../lib/words.js";
import { button } from "../parts/buttons.js";
import { icon } from "../parts/icons.js";
import { patiently } from "./_patiently.js";

/** @import { Page } from "../lib/page.js" */
/**
 * @typedef {object} Status
 * @property {"none" | "playing" | "stopping" | "done" | "failed"} state
 * @property {string | null} id
 * @property {number} progress from 0 to 1
 * @property {boolean} outdated
 */
/**
 * @typedef {object} Known what this page knows of one game's playtest; the box keeps the rest
 * @property {Status} [status]
 * @property {number} asked counts requests, so that a late answer cannot undo a newer one
 * @property {boolean} [watching] the box is about to be asked again
 * @property {boolean} [sending]
 * @property {string} [problem]
 * @property {{of: string, verdict?: string[]}} [told]
 */

const GAMES = ["tock", "racing", "ludo", "score"];
const RUNNING = ["playing", "stopping"];
const GLANCE_MS = 700;
const IDLE_MS = 2000; // another phone may start one

/** @type {Record<string, Known>} */
const known = {};

/**
 * @param {Page} page
 * @param {string} kind
 * @param {string} tag of the element that holds it all
 */
export function playtest(page, kind, tag) {
  if (!GAMES.includes(kind)) return null;
  known[kind] ??= { asked: 0 };
  const mine = known[kind];
  watch(page, kind, mine);
  const { state = "none", progress = 0, outdated } = mine.status ?? {};
  const running = RUNNING.includes(state);
  const verdict = state === "done" && verdictOf(page, kind, mine);
  const failure = state === "failed" && t("The playtest failed. Try again.");
  const problem = mine.problem ?? failure;
  // Translators: in a playtest, computers play a game many times to find out if it is a good one.
  const start = t("Run a playtest");
  const act = button(
    () => send(page, kind, mine, !running),
    {
      key: running ? "stop" : "start",
      class: "small",
      "aria-busy": mine.sending || state === "stopping" || null,
    },
    icon(running ? "stop" : "computer"),
    running ? tc("verb", "Stop") : start,
  );
  return h(
    `${tag}.kit-playtest`,
    { key: `playtest ${kind}` },
    h(
      ".kit-progress",
      {},
      running && h("progress", { value: progress, max: 1, "aria-label": t("Playtest") }),
      page.inControl && act,
    ),
    state !== "done" &&
      (running || page.inControl) &&
      h(
        "p.hint",
        {},
        t("Computers play it many times, by your house rules. Is it fair? How long?"),
      ),
    problem && h("p.problem", { role: "alert" }, problem),
    h("div", { role: "status" }, state === "done" && findings(kind, verdict, outdated)),
  );
}

/**
 * @param {string} kind
 * @param {string[] | false | undefined} verdict
 * @param {boolean} [outdated]
 */
function findings(kind, verdict, outdated) {
  if (!verdict) return h("p.hint", {}, t("Writing the report…"));
  const link = { href: `/api/playtests/${kind}/report.html`, target: "_blank" };
  return h(
    ".kit-findings.stack",
    {},
    outdated && h("p.problem", {}, t("The board or the house rules have changed since.")),
    verdict.map((text) => h("p", {}, text)),
    h("a.button.small", link, icon("history"), t("See the charts")),
  );
}

/**
 * Each answer redraws the sheet, which asks again: so the asking ends when the sheet is closed.
 * @param {Page} page
 * @param {string} kind
 * @param {Known} mine
 */
function watch(page, kind, mine) {
  if (mine.watching) return;
  mine.watching = true;
  const look = async () => {
    const turn = ++mine.asked;
    const status = document.hidden ? null : await ask(`/api/playtests/${kind}`).catch(() => null);
    if (status && turn === mine.asked && !mine.sending) mine.status = status;
    page.set();
    setTimeout(again, RUNNING.includes(mine.status?.state ?? "") ? GLANCE_MS : IDLE_MS);
  };
  const again = () => {
    mine.watching = false;
    page.set();
  };
  look();
}

/**
 * @param {Page} page
 * @param {string} kind
 * @param {Known} mine
 * @param {boolean} running
 */
async function send(page, kind, mine, running) {
  if (mine.sending) return;
  Object.assign(mine, { sending: true, problem: undefined });
  page.set();
  try {
    mine.status = await ask(`/api/playtests/${kind}`, { running });
  } catch (error) {
    complain(page, mine, error);
  }
  Object.assign(mine, { sending: false, asked: mine.asked + 1 });
  page.set();
}

/**
 * It is asked for once, and again if that fails.
 * @param {Page} page
 * @param {string} kind
 * @param {Known} mine
 */
function verdictOf(page, kind, mine) {
  const of = `${mine.status?.id} ${language}`;
  if (mine.told?.of !== of) {
    const told = { of };
    mine.told = told;
    patiently(`/api/playtests/${kind}/verdict`)
      .then((response) => response.json())
      .then(
        (answer) => Object.assign(told, answer),
        (error) => complain(page, mine, error, () => Object.assign(told, { of: "" })),
      )
      .then(() => page.set());
  }
  return mine.told.verdict;
}

/**
 * The trouble may pass, as when another playtest ends, so its message does too.
 * @param {Page} page
 * @param {Known} mine
 * @param {unknown} error
 * @param {() => void} [afterwards]
 */
function complain(page, mine, error, afterwards) {
  mine.problem = /** @type {Error} */ (error).message;
  setTimeout(() => {
    mine.problem = undefined;
    afterwards?.();
    page.set();
  }, 6000);
}
