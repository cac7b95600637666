/** What the This box sheet knows, and how it asks. None of it goes when a game starts or ends. */

import { h } from "../../lib/dom.js";
import { ask, pause } from "../../lib/requests.js";
import { t } from "../../lib/words.js";
import { button } from "../../parts/buttons.js";

/** @import { Page, Sheet } from "../../lib/page.js" */
/** @import { Refusal } from "../../lib/requests.js" */
/** @import { Seat } from "../../lib/types.js" */

/**
 * @typedef {{name: string, signal: number, security: string, known: boolean}} Network
 * @typedef {object} Wifi
 * @property {boolean} available
 * @property {boolean} has_hotspot
 * @property {boolean} on_hotspot
 * @property {string | null} current
 * @property {Network[]} networks
 * @property {boolean} busy
 * @property {{id: string, name: string, result: string} | null} move
 * @property {string | null} news
 */

/**
 * @typedef {object} Station
 * @property {Seat | null} seat
 * @property {"answers" | "missing" | null} display
 * @property {boolean} buzzer
 * @property {Record<string, "untried" | "works" | "stuck">} buttons
 */

/**
 * @typedef {object} Status all but the first six come only while it is unlocked
 * @property {"locked" | "asking" | "refused" | "unlocked"} lock
 * @property {number} seconds_left
 * @property {number} device
 * @property {string} version
 * @property {boolean} restoring
 * @property {boolean | null} restored
 * @property {number | null} temperature
 * @property {"no" | "earlier" | "now" | null} under_voltage
 * @property {boolean} simulated
 * @property {boolean} quiet
 * @property {string} language the box's own, by its code
 * @property {Record<string, string>} languages each one's name for itself
 * @property {boolean} large_type
 * @property {boolean} can_power_off
 * @property {boolean} can_restore
 * @property {boolean} testing
 * @property {Station[]} stations
 * @property {Wifi | null} wifi
 */

/** @typedef {(page: Page, status: Status) => Sheet} Screen one of the sheet's */

export const ROUTES = "/api/this-box";
const POLL_MS = 1000;
const TEST_POLL_MS = 250;
const WAIT_YOUR_TURN_MS = 8000;

export const state = {
  /** @type {Status | null} */
  status: null,
  /** @type {Screen | null} null for the first */
  screen: null,
  /** Whether that screen stays even if the box locks. */
  steady: false,
  /** Whether the box answered the latest look. */
  answering: true,
  /** What the box is doing for us. */
  busy: "",
  problem: "",
};
let [watching, changes] = [false, 0];
/** @type {{reason?: string, at: number}} */
let refused = { at: 0 };

/**
 * Follows the box for as long as the sheet is open.
 * @param {Page} page
 */
export async function watch(page) {
  if (watching) return;
  watching = true;
  const opened = page.app.sheet;
  while (page.app.sheet === opened && page.app.link.view) {
    const before = changes;
    const status = await ask(ROUTES).catch(() => null);
    state.answering = !!status;
    if (status && changes === before) state.status = status; // or it may be older than ours
    if (hasPassed(page)) state.problem = "";
    page.set();
    await pause(state.status?.testing ? TEST_POLL_MS : POLL_MS);
  }
  // Nobody is looking, so the buttons and the displays go back to the table.
  if (state.status?.lock === "asking") ask(`${ROUTES}/lock`, {}).catch(() => {});
  if (state.status?.testing) ask(`${ROUTES}/test`, { on: false }).catch(() => {});
  Object.assign(state, { status: null, screen: null, problem: "" });
  watching = false;
  page.set();
}

/**
 * Whether the latest refusal was for something that is now over.
 * @param {Page} page
 */
function hasPassed({ view: { game, frozen } }) {
  if (refused.reason === "in_play") return !game || frozen || game.phase === "over";
  const waiting = refused.reason === "other_asking" || refused.reason === "just_refused";
  return waiting && performance.now() > refused.at + WAIT_YOUR_TURN_MS;
}

/**
 * Resolves to whether it worked. If it did not, `problem` says why.
 * @param {Page} page
 * @param {string} busy
 * @param {() => Promise<unknown>} work
 */
export async function attempt(page, busy, work) {
  if (state.busy === busy) return false;
  Object.assign(state, { busy, problem: "" });
  page.set();
  try {
    await work();
    return true;
  } catch (error) {
    state.problem = /** @type {Error} */ (error).message;
    refused = { reason: /** @type {Refusal} */ (error).reason, at: performance.now() };
    return false;
  } finally {
    if (state.busy === busy) state.busy = "";
    page.set();
  }
}

/**
 * @param {Page} page
 * @param {string} route
 * @param {object} [body]
 */
export function tell(page, route, body = {}) {
  return attempt(page, route, async () => {
    state.status = await ask(`${ROUTES}/${route}`, body);
    changes++;
  });
}

/**
 * @param {Page} page
 * @param {Screen | null} screen
 */
export function show(page, screen, { steady = false } = {}) {
  Object.assign(state, { screen, steady, problem: "" });
  page.set();
}

/**
 * @param {Page} page
 * @param {Screen | null} [to]
 */
export function back(page, to = null) {
  return button(() => show(page, to), { key: "back" }, t("Back"));
}

/** @param {string} what */
export function whileBusy(what) {
  return { "aria-busy": state.busy === what || null };
}

export function problem() {
  const mount = (/** @type {Element} */ it) => it.scrollIntoView({ block: "nearest" });
  return state.problem && h("p.problem", { role: "alert", mount }, state.problem);
}
