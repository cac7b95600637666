/** Each player's record. */

import { h, withTags } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button } from "../../parts/buttons.js";
import { robot } from "../../parts/computers.js";
import { icon, mark } from "../../parts/icons.js";
import { memory, titleOf } from "./fetching.js";

/** @import { Page } from "../../lib/page.js" */
/** @import { Player, Summary } from "./fetching.js" */

const AT_FIRST = 20;

/**
 * @param {Page} page
 * @param {Summary} summary
 */
export function players(page, { players }) {
  if (!players.length) return h("p.nothing", {}, t("No game has been played to its end yet."));
  const showAll = () => {
    memory(page).everyPlayer = true;
    page.set();
  };
  const shown = memory(page).everyPlayer ? players : players.slice(0, AT_FIRST);
  const mostWins = players[0].seat ? 0 : players[0].won;
  return [
    h(
      "ol.records",
      {},
      shown.map((player) => record(page, player, mostWins > 0 && player.won === mostWins)),
    ),
    shown.length < players.length && button(showAll, { class: "small" }, t("Everyone else")),
  ];
}

/**
 * @param {Page} page
 * @param {Player} player
 * @param {boolean} leading
 */
function record(page, { name, seat, played, won, by_kind, computer }, leading) {
  const kinds = Object.entries(by_kind)
    .sort(([, a], [, b]) => b.played - a.played)
    .map(([kind, results]) =>
      h("span", {}, `${titleOf(page, kind)} ${results.won}/${results.played}`),
    );
  // Translators: a player's record, in games. All but {won} is in small type.
  const wins = withTags(t("won {won} of {played}", { played }), { won: h("span", {}, won) }).map(
    (part) => (typeof part === "string" ? h("small", {}, part) : part),
  );
  return h(
    "li",
    { key: `${seat} ${name}` },
    h(
      ".name",
      {},
      seat ? mark(seat) : leading && icon("crown"),
      h("span.label", {}, name),
      robot(computer),
      h("span.wins", {}, wins),
    ),
    h(".share", { style: { "--share": won / played } }),
    h("small.kinds", {}, seat && h("span", {}, t("No name given")), kinds),
  );
}
