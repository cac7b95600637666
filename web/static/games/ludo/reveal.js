/** What everyone may see: who is still choosing, the tokens once revealed, and what they mean. */

import { h, withTags } from "../../lib/dom.js";
import { colourWord, listed, t, tc } from "../../lib/words.js";
import { robot } from "../../parts/computers.js";
import { smallDie } from "../../parts/dice.js";
import { icon, mark } from "../../parts/icons.js";
import { chip, LETTERS, symbol, TOKENS } from "./tokens.js";

/** @import { Seat } from "../../lib/types.js" */
/** @import { LudoPage } from "./tokens.js" */

/**
 * The round, and its players in turn order.
 * @param {LudoPage} page
 */
export function players(page) {
  const { game } = page;
  const first = game.phase === "picking" ? t("{player} goes first") : t("{player} goes first next");
  const opener = h("span.label", {}, page.name(game.opener));
  return h(
    ".ludo-round",
    {},
    h(
      "header",
      {},
      h("h2", {}, t("Round {number}", { number: game.round })),
      h("p", {}, withTags(first, { player: opener })),
    ),
    h(
      "ol",
      {},
      game.order.map((seat) => player(page, seat)),
      game.retired.map((seat) => retired(page, seat)),
    ),
  );
}

/**
 * @param {LudoPage} page
 * @param {Seat} seat
 */
function player(page, seat) {
  const { game } = page;
  const left = game.hands[seat];
  const long = game.seats.some((each) => page.name(each).length > 6);
  return h(
    "li",
    {
      key: seat,
      class: [seat, game.turn === seat && "turn", long && "long"],
      "aria-label": t("{colour} player", { colour: colourWord(seat) }),
    },
    h("p.owner", {}, mark(seat), h("span.label", {}, page.name(seat)), robot(page.computer(seat))),
    game.phase === "picking" ? faceDown(game.picked.includes(seat)) : faceUp(page, seat),
    h(
      "p.left",
      { role: "img", "aria-label": t("Tokens left: {letters}", { letters: listed(left, ",") }) },
      LETTERS.map((token) => h("span", {}, left.includes(token) ? token : "·")),
    ),
  );
}

/**
 * Named for whoever retired, and not for whoever sits there now.
 * @param {LudoPage} page
 * @param {Seat} seat
 */
function retired({ game }, seat) {
  const name = game.standings.find((each) => each.seat === seat)?.name;
  return h(
    "li.retired",
    { key: seat, "aria-label": t("{colour} player", { colour: colourWord(seat) }) },
    h("p.owner", {}, mark(seat), h("span.label", {}, name)),
    h("p.slot", {}, h("span", {}, tc("player", "Retired"))),
  );
}

/** @param {boolean} picked */
function faceDown(picked) {
  return picked
    ? h("p.slot.down", { key: "down" }, icon("check"), h("span", {}, tc("player", "Picked")))
    : h("p.slot.empty", { key: "empty" }, h("span", {}, tc("player", "Choosing")));
}

/**
 * @param {LudoPage} page
 * @param {Seat} seat
 */
function faceUp({ game }, seat) {
  const [token, roll] = [game.revealed[seat], game.rolls[seat]];
  const spent = game.spent?.includes(seat);
  return h(
    "p.slot.up",
    { key: "up", class: spent && "spent" },
    h("span.letter", {}, h("span", {}, token), symbol(token)),
    h("span", {}, spent ? tc("token", "Played") : TOKENS[token].name),
    roll && smallDie(roll),
  );
}

/**
 * The latest reveal in words. An F that acts stands out until the first roll.
 * @param {LudoPage} page
 */
export function meanings({ game }) {
  const urgent = game.roller === null && game.fate.movers.length + game.fate.losers.length > 0;
  const past = game.phase === "picking";
  if (!game.meanings.length) return null;
  return h(
    ".meanings",
    { class: past && "past" },
    past && h("h3", {}, t("Last round")),
    h(
      "ul",
      { "aria-label": t("What the tokens mean") },
      game.meanings.map(({ token, text }) =>
        h("li", { key: token, class: urgent && token === "F" && "urgent" }, chip(token), text),
      ),
    ),
  );
}
