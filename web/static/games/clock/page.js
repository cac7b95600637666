/** The turn clock: the faces, and under them the few things that are not a slap. */

import { h } from "../../lib/dom.js";
import { audible, notes, playTune, TUNES } from "../../lib/sound.js";
import { t, tc } from "../../lib/words.js";
import { button, commandButton } from "../../parts/buttons.js";
import { rollButton, smallDie } from "../../parts/dice.js";
import { icon, mark } from "../../parts/icons.js";
import { timeChart } from "../../parts/time-chart.js";
import { faces, faceToFace, inHand, liesBetween, sandTimer } from "./faces.js";

export { calls } from "./_calls.js";

/** @import { Sheet } from "../../lib/page.js" */
/** @import { ClockPage } from "./figures.js" */

export const styles = ["games/clock/page.css", "css/time-chart.css"];

/** Every phone rings, as it may be the only clock on the table. */
export const tunes = { alarm: TUNES.alarm };

export const news = () => 1;

/** @param {ClockPage} page */
export function ticks({ game, view }) {
  return !view.frozen && game.phase === "running";
}

/** @param {ClockPage} page */
export function stage(page) {
  const { phase, options } = page.game;
  if (phase === "over") return recap(page);
  return options.method === "sand" ? sandTimer(page) : [faces(page), chime(page)];
}

/**
 * Sounds once as each turn begins: on a shared screen, and on the phone of whoever has it.
 * @param {ClockPage} page
 */
function chime(page) {
  const { app, game } = page;
  const heard = app.role === "table" || (app.role === "phone" && inHand(page).includes(game.turn));
  const mount = () => {
    if (!heard || app.muted || !audible() || !ticks(page)) return;
    playTune(notes(50, 660, 990));
    navigator.vibrate?.(80);
  };
  return h("span.unseen", { key: game.turn_number, mount });
}

/** @param {ClockPage} page */
export function recap({ game }) {
  return game.times.length > 0 && h(".card", {}, timeChart(game.times, game.standings));
}

/** @param {ClockPage} page */
export function controls(page) {
  const { phase, options, turn } = page.game;
  const small = (/** @type {string} */ key) => ({ key, class: "small" });
  const row = (/** @type {import("../../lib/dom.js").Content[]} */ ...buttons) =>
    h(".clock-buttons", {}, ...buttons);
  if (options.method === "sand") {
    return row(
      commandButton(page, page.action("stop"), small("stop"), icon("stop"), t("Stop")),
      dice(page),
    );
  }
  const more = button(() => page.open(moreSheet), small("more"), t("More"));
  if (phase === "ready") {
    const start = h("span.label", {}, t("Start {player}’s clock", { player: page.name(turn) }));
    return [
      commandButton(page, page.action("go"), { key: "go", class: "primary big" }, start),
      row(dice(page), more),
    ];
  }
  const pass = commandButton(page, page.action("pass"), small("pass"), tc("for the round", "Pass"));
  return row(page.game.seats.length > 1 && pass, dice(page), more);
}

/**
 * The button shows what it threw.
 * @param {ClockPage} page
 */
function dice(page) {
  const { options, dice } = page.game;
  if (options.dice === "real") return null;
  const numbers = dice.last?.numbers ?? [];
  const total = numbers.reduce((sum, number) => sum + number, 0);
  const sum = numbers.length > 1 && h("strong", {}, total);
  return rollButton(
    page,
    page.action("roll"),
    { class: "small roll" },
    tc("verb", "Roll"),
    total > 0 && h("span.thrown", { key: dice.thrown }, numbers.map(smallDie), sum),
  );
}

/**
 * @param {ClockPage} page
 * @returns {Sheet | null}
 */
function moreSheet(page) {
  if (page.view.frozen || page.game.phase === "over") return null;
  const after = () => page.close();
  const seats = (/** @type {string} */ type, /** @type {string} */ title) =>
    page.actions(type).length > 0 &&
    h(
      "section.stack",
      { key: type, role: "group", "aria-label": title },
      h("h3", {}, title),
      h(
        ".links",
        {},
        page.actions(type).map((action) => {
          const props = { key: action.seat, class: ["painted", action.seat], after };
          const name = h("span.label", {}, page.name(action.seat));
          return commandButton(page, action, props, mark(action.seat), name);
        }),
      ),
    );
  const flip = () => {
    page.local.faceToFace = !faceToFace(page);
    page.close();
  };
  const running = page.game.phase === "running";
  return {
    title: t("More"),
    body: [
      seats("go", t("Start with")),
      seats("give", t("Give the turn to")),
      seats("win", t("The game is won by")),
      running &&
        page.view.ways_out.finish &&
        commandButton(
          page,
          { type: "finish" },
          { key: "finish", after },
          t("Finish with no winner"),
        ),
      liesBetween(page) &&
        button(
          flip,
          { key: "flip", class: "small" },
          faceToFace(page) ? t("Show both clocks upright") : t("Turn one clock round"),
        ),
    ],
  };
}
