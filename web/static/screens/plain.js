/** The page for a game that has none, or whose own has failed. It uses what every game shows. */

import { h } from "../lib/dom.js";
import { colourWord, t, tc } from "../lib/words.js";
import { commandButton } from "../parts/buttons.js";
import { colourDie, facePicker, numberDie, rollButton, turnRoll } from "../parts/dice.js";
import { emblem, icon, mark } from "../parts/icons.js";
import { COMMANDS } from "./_commands.js";
import { standing } from "./playing.js";
import { SEATS } from "./seats.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Command } from "../lib/types.js" */

export const styles = ["css/plain.css"];

/** @param {Page} page */
export function stage(page) {
  const { standings } = page.game;
  return [
    page.kind().page &&
      h(
        "p.banner",
        { role: "status" },
        icon("warning"),
        t("This game’s page went wrong, so here is a plain one."),
      ),
    h(
      ".plain.card",
      {},
      turn(page),
      h(".thrown", {}, lastRoll(page)),
      standings.length > 0 &&
        h("ol.standings", { tabindex: 0, "aria-label": t("Standings") }, standings.map(standing)),
    ),
  ];
}

/**
 * A turn belongs to a seat, a side or a player.
 * @param {Page} page
 */
function turn(page) {
  const { phase, standings, turn } = page.game;
  if (!turn || phase === "over") return null;
  const theirs = standings.find((each) => each.who === turn);
  const seat = SEATS.find((seat) => seat === turn) ?? theirs?.seat;
  const player = theirs?.name ?? (seat ? page.name(seat) : turn);
  const [me, ...others] = page.mine;
  const mine = me && !others.length && (seat ? me.seat === seat : me.name === turn);
  return h(
    "h2",
    { class: seat },
    seat && mark(seat),
    h("span", {}, mine ? t("Your turn") : t("{player}’s turn", { player })),
  );
}

/** @param {Page} page */
function lastRoll(page) {
  const { last } = page.game.dice;
  if (!page.kind().rolls) return emblem(page.kind());
  return [!!last?.colour && colourDie(page), (!last?.colour || !!last.number) && numberDie(page)];
}

/** @param {Page} page */
export function controls(page) {
  const others = page.view.actions.filter((action) => action.type !== "roll");
  if (!page.view.actions.length) return h("p.waiting", {}, t("Nothing to do just now"));
  return [
    page.actions("roll").map((roll) => rolling(page, roll)),
    others.length > 0 &&
      h(
        ".offers.links",
        {},
        others.map((action) => offer(page, action)),
      ),
  ];
}

/**
 * @param {Page} page
 * @param {Command} roll
 */
function rolling(page, roll) {
  if (roll.seat) return turnRoll(page, roll.seat, roll);
  return page.game.options.dice === "real"
    ? facePicker(t("What was thrown?"), (number) => page.send({ ...roll, number }))
    : rollButton(page, roll, { class: "primary big" }, tc("verb", "Roll"));
}

/**
 * A command that only an added game has is shown as that game's author wrote it.
 * @param {Page} page
 * @param {Command} action
 */
function offer(page, action) {
  const { type, prompt: _, seat, ...fields } = action;
  const values = Object.entries(fields).map(([name, value]) => written(name, value));
  const name = Object.hasOwn(COMMANDS, type) ? COMMANDS[type] : type.replaceAll("_", " ");
  const forOther = seat && (page.mine.length !== 1 || page.mine[0].seat !== seat);
  return commandButton(
    page,
    action,
    { key: JSON.stringify([type, seat, fields]), class: seat && ["painted", seat] },
    h(
      "span.who",
      {},
      h("span.command", { translate: "no" }, [name, ...values].join(" ")),
      forOther && h("small.label", {}, page.name(seat)),
    ),
  );
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function written(name, value) {
  if (typeof value === "boolean") return `${name.replaceAll("_", " ")} ${value ? "✓" : "✗"}`;
  if (name === "colour") return colourWord(String(value)) ?? value;
  return typeof value === "string" ? value : JSON.stringify(value);
}
