/** Token Ludo beside a real board: the box leads the round, and is told who won. */

import { h } from "../../lib/dom.js";
import { listed, t, tc, tn } from "../../lib/words.js";
import { button, commandButton } from "../../parts/buttons.js";
import { numberDie, turnRoll } from "../../parts/dice.js";
import { icon, mark } from "../../parts/icons.js";
import { awayButton, sitButtons } from "./absent.js";
import { picking } from "./hand.js";
import { meanings, players } from "./reveal.js";
import { chip, LETTERS, power, symbol, TOKENS } from "./tokens.js";

/** @import { Command, Seat } from "../../lib/types.js" */
/** @import { LudoPage, Token } from "./tokens.js" */

/** @param {LudoPage} page */
export function stage(page) {
  return page.game.phase === "over" ? victory(page) : [players(page), meanings(page) ?? key(page)];
}

/**
 * What the tokens do, until there has been a reveal to explain.
 * @param {LudoPage} page
 */
function key({ game }) {
  const entry = (/** @type {Token} */ token) =>
    h(
      "li",
      {},
      h("h3", {}, symbol(token), chip(token), TOKENS[token].name),
      h("p.hint", {}, power(token, game.options)),
    );
  return h("ul.token-key", { "aria-label": t("The tokens") }, LETTERS.map(entry));
}

/** @param {LudoPage} page */
function victory({ game }) {
  // A game that stopped short may have several winners, and no counters home.
  const winners = game.standings.filter((each) => each.won);
  const [{ seat, note }] = game.standings;
  return h(
    ".victory.sunburst",
    { class: winners.length === 1 && seat },
    icon("crown"),
    winners.map(({ name }) => h("p.label", {}, name)),
    h(
      ".counters",
      {},
      winners.map(({ seat }) => h("span", {}, mark(seat ?? ""))),
    ),
    h("p.note", {}, note),
  );
}

/** @param {LudoPage} page */
export function controls(page) {
  const { game } = page;
  const wins = page.actions("win");
  const won =
    wins.length === 1 && page.player(wins[0].seat)?.mine ? t("I have won") : t("Someone won?");
  return [
    game.roller && lastRoll(page, game.roller),
    game.phase === "picking" ? picking(page) : rolling(page),
    h(
      ".links",
      {},
      sitButtons(page),
      awayButton(page),
      wins.length > 0 &&
        button(() => page.open(winning), { key: "won", class: "small quiet" }, won),
    ),
  ];
}

/**
 * The latest roll and who may answer it. It stays while the next picks are made.
 * @param {LudoPage} page
 * @param {Seat} seat
 */
function lastRoll(page, seat) {
  const { game } = page;
  const number = game.rolls[seat];
  const player = page.name(seat);
  return h(
    ".last-roll",
    { role: "group", "aria-label": t("The last roll") },
    number && numberDie(page),
    h(
      "div",
      {},
      h(
        "h2",
        {},
        number
          ? t("{player} rolled {number}", { player, number })
          : t("{player} rolled", { player }),
      ),
      number &&
        game.double &&
        call("B", t("Move {number}, or {double} doubled", { number, double: game.double })),
      game.reversers.length > 0 && call("D", mayReverse(page, seat)),
      game.swappers.length > 0 && call("E", maySwap(page)),
    ),
  );
}

/**
 * @param {Token} token
 * @param {string} text
 */
function call(token, text) {
  return h("p.call", {}, chip(token), text);
}

/**
 * @param {LudoPage} page
 * @param {Seat} roller
 */
function mayReverse(page, roller) {
  const { options, revealed, reversers } = page.game;
  const names = reversers.map((seat) => page.name(seat));
  const players = listed(names, "or");
  if (revealed[roller] === "D") {
    return options.reverse === "cancel"
      ? t("{players} may cancel it, unless parried", { players })
      : t("{players} may reverse it, unless parried", { players });
  }
  return options.reverse === "cancel"
    ? t("{players} may cancel it", { players })
    : t("{players} may reverse it", { players });
}

/** @param {LudoPage} page */
function maySwap(page) {
  const { meanings, swappers } = page.game;
  const names = swappers.map((seat) => page.name(seat));
  const players = listed(names, "or");
  const immune = meanings.find(({ token }) => token === "A")?.seats ?? [];
  if (!immune.length) return tc("any one of them", "{players} may swap", { players });
  const owners = immune.map((seat) => tc("counters", "{player}’s", { player: page.name(seat) }));
  // Translators: as in "Ada or Bo may swap, but not Cy’s or Di’s", meaning their counters.
  return t("{players} may swap, but not {counters}", { players, counters: listed(owners, "or") });
}

/** @param {LudoPage} page */
function rolling(page) {
  const { game } = page;
  const roll = page.action("roll");
  const unseen = game.options.dice === "real" && roll && { ...roll, unseen: true };
  return [
    game.revealed[/** @type {Seat} */ (game.turn)] === "C" &&
      call("C", t("{player}, bring a counter out first.", { player: page.name(game.turn) })),
    turnRoll(page, game.turn),
    unseen &&
      commandButton(page, unseen, { key: "unseen", class: "small" }, t("Next, with no number")),
  ];
}

/** @param {LudoPage} page */
function winning(page) {
  const wins = page.actions("win");
  const needed = tn(
    "It takes {count} counter home, once no D can undo the move.",
    "It takes {count} counters home, once no D can undo the move.",
    page.game.options.counters_to_win,
  );
  const claim = (/** @type {Command} */ win) =>
    commandButton(
      page,
      win,
      { key: win.seat, class: ["big painted", win.seat], after: () => page.close() },
      mark(win.seat),
      h("span.label", {}, t("{player} has won", { player: page.name(win.seat) })),
    );
  if (!wins.length) return null;
  return {
    title: t("Who is home?"),
    body: [h("p", {}, needed), wins.map(claim)],
  };
}
