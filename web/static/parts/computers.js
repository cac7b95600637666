/** Computer players: how one is shown, and the way to its sheet. */

import { h } from "../lib/dom.js";
import { t, tc } from "../lib/words.js";
import { button } from "./buttons.js";
import { icon } from "./icons.js";

/** @import { Props } from "../lib/dom.js" */
/** @import { Page } from "../lib/page.js" */
/** @import { Kind, Level, Seat } from "../lib/types.js" */

/** @type {Record<Level, string>} */
export const LEVELS = {
  // Translators: how well a computer plays. Each has room for about eight letters.
  easy: tc("level", "Easy"),
  normal: tc("level", "Normal"),
  hard: tc("level", "Hard"),
};

/**
 * Goes beside a name. A person gets none.
 * @param {Level | null | undefined} level
 */
export function robot(level) {
  if (!level) return null;
  const label = t("Computer: {level}", { level: LEVELS[level] });
  return h("span.robot", { role: "img", "aria-label": label, title: label }, icon("computer"));
}

/**
 * Whether one could take a seat in the game that is being played.
 * @param {Page} page
 */
export function computerCanPlay(page) {
  return page.kind().computers.includes(page.game.mode);
}

/**
 * Asks how well it should play, and first for which seat if there are several.
 * @param {Page} page
 * @param {Seat[]} seats
 * @param {string} [leaver] who leaves the table once it has their seat
 */
export function askForComputer(page, seats, leaver) {
  page.local.computer = { seats, leaver };
  page.open("sheets/computer.js");
}

/**
 * @param {Page} page
 * @param {Seat[]} seats
 * @param {string} [leaver]
 */
export function takeOverButton(page, seats, leaver) {
  const open = seats.filter((seat) => page.game?.seats.includes(seat) && !page.computer(seat));
  if (!open.length || page.game.phase === "over" || !computerCanPlay(page)) return null;
  const ask = () => askForComputer(page, open, leaver);
  return button(ask, { key: "computer" }, icon("computer"), t("A computer takes over"));
}

/**
 * Starts a guided first game, if there is one and the table is free.
 * @param {Page} page
 * @param {Kind} kind
 * @param {Props} props
 */
export function learnButton(page, { kind, guided }, props) {
  if (!guided || !page.inControl || (page.game && page.game.phase !== "over")) return null;
  const start = () => page.send({ type: "start", game: kind, guided: true });
  // Translators: it starts a first game that teaches the rules. Keep it to about 14 letters.
  return button(start, { key: "learn", ...props }, t("Learn to play"));
}
