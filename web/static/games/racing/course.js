/** The board with its counters, and beside each lane what it is worth. */

import { h } from "../../lib/dom.js";
import { colourName, t, tc } from "../../lib/words.js";
import { COLOURS, swatch } from "../../parts/dice.js";
import { chips, LONG_COLOURS, odds, percent, total } from "./figures.js";

/** @import { Meeting, RacingPage } from "./types.js" */

/** A longer course is followed by a camera, so that its counters stay large. */
const SQUARES_IN_VIEW = 12;

/**
 * It is drawn here, and not from the printed board's picture, so that it can fill any shape.
 * @param {RacingPage} page
 */
export function course({ game, shared }) {
  const length = game.options.lane_length;
  const style = {
    "--length": length,
    "--in-view": Math.min(length, SQUARES_IN_VIEW),
    "--front": Math.max(...Object.values(game.lanes)),
  };
  const turf = h(
    ".turf",
    {},
    COLOURS.map((colour) => h(".strip", { class: colour })),
    h(
      ".furlongs",
      {},
      Array.from({ length }, (_, i) => h("span", {}, i + 1)),
    ),
  );
  return h(
    ".course",
    // While betting nothing moves, and a phone needs the room for its slip.
    { class: game.phase === "betting" && !shared && "spare" },
    h(
      ".track",
      { key: game.race, style },
      h(".camera", { "aria-hidden": true }, turf),
      h(
        "ol",
        { "aria-label": t("The lanes") },
        COLOURS.map((colour) => lane(game, colour)),
      ),
    ),
  );
}

/**
 * @param {Meeting} game
 * @param {string} colour
 */
function lane(game, colour) {
  const square = game.lanes[colour];
  const moved = game.throws.at(-1)?.colour === colour;
  const fate = game.result && (game.result.winner === colour ? "won" : "beaten");
  return h(
    "li.lane",
    {
      key: colour,
      class: [colour, fate],
      style: { "--at": square, "--share": share(game, colour) },
    },
    h("span.trail"),
    h(
      "span.runner",
      {
        role: "img",
        "aria-label": t("{colour} on square {square}", { colour: colourName(colour), square }),
      },
      // A new key sets it galloping.
      h("span.counter", { key: square, class: moved && "galloping" }, swatch(colour)),
      square > 1 && h("span.square", {}, h("span", {}, square)),
      h("span.square.behind", {}, h("span", {}, `← ${square}`)),
    ),
    h(
      ".form",
      {},
      h("span.lane-name", { class: LONG_COLOURS && "long" }, colourName(colour)),
      form(game, colour),
    ),
  );
}

/**
 * How much of a lane's bar is filled: its part of the stakes, and once the race is on its chance.
 * @param {Meeting} game
 * @param {string} colour
 */
function share({ phase, pools, chances }, colour) {
  return phase === "betting" ? pools[colour] / (total(pools) || 1) : chances[colour];
}

/**
 * @param {Meeting} game
 * @param {string} colour
 */
function form(game, colour) {
  const pool = game.pools[colour];
  if (game.phase === "betting") {
    const price = game.options.payout === "tote" ? odds(game, colour) : tc("lane", "staked");
    return [pool > 0 && h("small", {}, price), h("strong", {}, pool ? chips(pool) : "–")];
  }
  if (game.result) return h("strong", {}, game.result.winner === colour ? tc("lane", "Won") : "");
  const rose = game.chances[colour] > game.chances_before[colour];
  // Translators: a colour's chance before the last throw. There is little room.
  const was = rose && t("was {chance}", { chance: percent(game.chances_before[colour]) });
  return [was && h("small", {}, was), h("strong", {}, percent(game.chances[colour]))];
}
