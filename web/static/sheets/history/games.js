/** The list of past games, and one of them in full. */

import { h } from "../../lib/dom.js";
import { listed, t, tc, tn } from "../../lib/words.js";
import { button } from "../../parts/buttons.js";
import { robot } from "../../parts/computers.js";
import { emblem } from "../../parts/icons.js";
import { timeChart } from "../../parts/time-chart.js";
import { dayOf, duration, timeOf } from "../../parts/times.js";
import { standing } from "../../screens/result.js";
import { fetched, memory, titleOf } from "./fetching.js";

/** @import { Tag } from "../../lib/dom.js" */
/** @import { Page, Sheet } from "../../lib/page.js" */
/** @import { Brief, PastDice, PastGame } from "./fetching.js" */

export { duration };

/** @param {Page} page */
export function games(page) {
  return batch(page, memory(page).batches);
}

/**
 * @param {Page} page
 * @param {number} wanted how many lots to list
 * @param {Brief} [after] the last game of the lot before
 * @returns {(Tag | false)[]}
 */
function batch(page, wanted, after) {
  const path = `/api/history/games${after ? `?before=${after.number}` : ""}`;
  const showMore = () => {
    memory(page).batches++;
    page.set();
  };
  return fetched(page, path, (/** @type {{games: Brief[], more: boolean}} */ { games, more }) => {
    const rows = games.flatMap((game, i) => {
      const above = games[i - 1] ?? after;
      const newDay = !above || dayOf(above) !== dayOf(game);
      return [newDay && h("h3.day", { key: game.number }, dayOf(game)), row(page, game)];
    });
    if (!more) return rows;
    if (wanted > 1) return [...rows, ...batch(page, wanted - 1, games.at(-1))];
    return [...rows, button(showMore, { key: "more", class: "small" }, t("Earlier games"))];
  });
}

/** @param {Brief} game */
function result({ finished, standings }) {
  if (!finished) return t("Ended early");
  const winners = standings.filter((each) => each.won).map((each) => each.name);
  if (!winners.length) return t("Nobody won");
  return tn("{winners} won", "{winners} won", winners.length, { winners: listed(winners) });
}

/**
 * @param {Page} page
 * @param {Brief} game
 */
function row(page, game) {
  const kept = memory(page);
  const open = () => {
    Object.assign(kept, { opened: game, returnTo: game.number });
    page.set();
  };
  const mount = (/** @type {HTMLElement} */ element) => {
    if (kept.returnTo !== game.number) return;
    kept.returnTo = undefined;
    queueMicrotask(() => element.focus());
  };
  const facts = [
    titleOf(page, game.kind),
    tn("{count} player", "{count} players", game.standings.length),
    duration(game.played_ms),
  ];
  return button(
    open,
    { key: game.number, class: ["past", !game.finished && "unfinished"], mount },
    emblem(page.kind(game.kind)),
    h("span.who", {}, h("span.outcome", {}, result(game)), h("small", {}, facts.join(" · "))),
    robot(game.standings.find((each) => each.won && each.computer)?.computer),
  );
}

/**
 * @param {Page} page
 * @param {Brief} game
 * @returns {Sheet}
 */
export function pastGame(page, game) {
  const back = () => {
    memory(page).opened = null;
    page.set();
  };
  const when = tc("date", "{day}, {time}", { day: dayOf(game), time: timeOf(game) });
  const which = t("Game {number} · {time}", {
    number: game.number,
    time: duration(game.played_ms),
  });
  const rest = (/** @type {PastGame} */ { dice, log }) => [
    dice.faces.length > 0 && fairness(dice),
    h(
      "details.fairness",
      { key: "log" },
      h("summary", {}, t("What happened")),
      // These lines come without their cues, so the seed's is known by the seed in it.
      log
        ? h("ol.log", {}, log.filter((text) => !text.includes(dice.seed)).map(logLine))
        : h("p", {}, t("The disk has lost that.")),
    ),
  ];
  return {
    title: titleOf(page, game.kind),
    body: h(
      ".history.stack",
      {},
      h(
        ".inline",
        {},
        h("h3.blurb.outcome", {}, result(game)),
        button(back, { class: "small" }, t("All games")),
      ),
      h("p.hint", {}, when, h("br"), which),
      h("ol.standings", { class: !game.finished && "unplaced" }, game.standings.map(standing)),
      game.times.length > 0 && timeChart(game.times, game.standings),
      game.spreadsheet &&
        h(
          "a.button.small",
          { href: `/api/history/games/${game.number}.csv`, download: true },
          t("Save this game as {format}", { format: "CSV" }),
        ),
      h(".more", {}, fetched(page, `/api/history/games/${game.number}`, rest)),
    ),
  };
}

/** @param {string} text */
const logLine = (text) => h("li", {}, text);

/** @param {PastDice} dice */
function fairness({ real, faces, commitment, seed, seeded, seed_shown }) {
  const proof = [
    h("p", {}, t("This fingerprint was public before the first roll:")),
    h("code", {}, commitment),
    h("p", {}, t("It is the fingerprint of this seed, from which every roll follows:")),
    h("code", {}, seed),
    seeded && h("p", {}, t("The box was started with a fixed seed, so it was never secret.")),
    seed_shown &&
      h("p", {}, t("The end was undone, so play went on after the seed had been shown.")),
  ];
  return h(
    "details.fairness",
    { key: "dice" },
    h("summary", {}, tn("The dice: {count} throw", "The dice: {count} throws", faces.length)),
    h("code", {}, faces.join(" ")),
    real ? h("p", {}, t("These were real dice, so the box cannot vouch for them.")) : proof,
  );
}
