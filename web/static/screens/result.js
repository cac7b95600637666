/** How a game ended, and what to do next. */

import { h } from "../lib/dom.js";
import { listed, ordinal, t, tn } from "../lib/words.js";
import { button, commandButton, rested } from "../parts/buttons.js";
import { robot } from "../parts/computers.js";
import { icon, mark } from "../parts/icons.js";
import { undo } from "../sheets/undo.js";
import { askForControl } from "./banners.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Standing } from "../lib/types.js" */

/** The tap that won may have been the first of two, and the second must not clear the result. */
const RESULT_MS = 1000;
const MOST_NAMED = 4;

/**
 * As a phone shows it.
 * @param {Page} page
 */
export function result(page) {
  const { standings } = page.game;
  const winners = standings.filter((each) => each.won);
  return h(
    ".result.card.stack",
    {},
    winners.length > 0 && confetti(),
    h(
      "h2",
      { class: paint(standings) },
      winners.length > 0 && icon("crown"),
      h("span", {}, headline(standings)),
    ),
    h("ol.standings", { tabindex: 0, "aria-label": t("Standings") }, standings.map(standing)),
    whatNext(page),
  );
}

/** @param {Standing[]} standings */
export function headline(standings) {
  const names = standings.filter((each) => each.won).map((each) => each.name);
  if (names.length > MOST_NAMED) {
    return tn("{count} player shares the win!", "{count} players share the win!", names.length);
  }
  if (names.length) {
    return tn("{winners} wins!", "{winners} win!", names.length, { winners: listed(names) });
  }
  return standings.some((each) => each.place === 1) ? t("A draw") : t("Nobody wins");
}

/**
 * The classes for a win's backdrop, which takes a lone winner's colour.
 * @param {Standing[]} standings
 */
export function paint(standings) {
  const winners = standings.filter((each) => each.won);
  return [winners.length > 0 && "sunburst", winners.length === 1 && winners[0].seat];
}

/** @param {Page} page */
export function whatNext(page) {
  const { host, log } = page.view;
  if (!page.inControl) {
    const text = t("{player} chooses what comes next", { player: host ?? "" });
    return [h("p.hosted", {}, text), askForControl(page)];
  }
  const ending = log.findLast((line) => line.cue === "over");
  const ready = rested(page, `result ${ending?.n}`, RESULT_MS);
  const again = { type: "start", again: true };
  return [
    commandButton(page, ready && again, { class: "primary big" }, t("Play again")),
    h(
      ".links",
      {},
      commandButton(
        page,
        ready && { type: "end", finished: true },
        { class: "small" },
        t("Back to the lobby"),
      ),
      page.view.undo && button(() => undo(page), { class: "small quiet" }, t("A mistake?")),
    ),
  ];
}

/** @param {Standing} standing */
export function standing({ who, name, seat, place, won, note, computer }) {
  return h(
    "li",
    { key: who, class: [won && "won", !place && "placeless"] },
    h("span.place", {}, place ? ordinal(place) : "–"),
    seat && mark(seat),
    h("span.who", {}, h("span.label", {}, name), h("small", {}, note)),
    robot(computer),
  );
}

export function confetti() {
  const colours = ["red", "blue", "green", "yellow", "orange", "purple"];
  const piece = (/** @type {number} */ i) =>
    h("span.mark", { class: colours[i % 6], style: { "--x": (i * 37) % 100, "--late": i % 7 } });
  return h(".confetti", { "aria-hidden": true }, [...Array(24).keys()].map(piece));
}
