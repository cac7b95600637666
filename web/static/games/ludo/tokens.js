/** What the six tokens are called, and how they look. */

import { h } from "../../lib/dom.js";
import { t, tc } from "../../lib/words.js";

export { picture as symbol } from "./_pictures.js";

/** @import { Game, Seat } from "../../lib/types.js" */

/** @typedef {"A" | "B" | "C" | "D" | "E" | "F"} Token */

/**
 * @typedef {object} Details
 * @property {number} round
 * @property {Seat[]} order
 * @property {Seat} opener
 * @property {Record<Seat, Token[]>} hands
 * @property {Seat[]} picked
 * @property {Partial<Record<Seat, Token>>} my_picks
 * @property {Record<Seat, Token>} revealed
 * @property {{token: Token, seats: Seat[], text: string}[]} meanings
 * @property {{count: number, movers: Seat[], losers: Seat[], spared: Seat[]}} fate
 * @property {Partial<Record<Seat, number>>} rolls
 * @property {Seat | null} roller
 * @property {number | null} double
 * @property {Seat[]} reversers
 * @property {Seat[]} swappers
 * @property {Seat[]} retired they are not in `order`
 * @property {Seat[]} [spent] in referee mode, who has played their D or E
 * @property {Seat[]} [last_chance] in referee mode, who of `asked` loses their token by passing
 * @property {boolean} [stuck] in referee mode, whether no counter could use the latest roll
 * @property {Seat[]} [asked] in referee mode, who owes an answer
 */

/** @typedef {Game & Details} Ludo */
/** @typedef {import("../../lib/page.js").Page<Ludo>} LudoPage */

/** @type {Record<Token, {name: string, power: string}>} */
export const TOKENS = {
  A: {
    name: tc("token", "Shield"),
    power: t("No token can touch your counters."),
  },
  B: {
    name: tc("token", "Double"),
    power: t("You may move double your roll."),
  },
  C: {
    name: tc("token", "Come out"),
    power: t("Bring a counter out of your yard."),
  },
  D: {
    name: tc("token", "Reverse"),
    power: t("Send someone’s move the other way."),
  },
  E: {
    name: tc("token", "Swap"),
    power: t("Swap two counters up to 5 apart."),
  },
  F: {
    name: tc("token", "Fate"),
    power: t("Two Fs: both move 13. Three: the other loses a counter. Four: all do."),
  },
};

export const LETTERS = /** @type {Token[]} */ (Object.keys(TOKENS));

/**
 * A token's letter, the height of a line of text.
 * @param {Token} token
 */
export function chip(token) {
  return h("span.token", {}, token);
}

/**
 * The rule's own words, which follow the house rule for D.
 * @param {Token} token
 * @param {import("../../lib/types.js").Options} options
 */
export function power(token, options) {
  const cancels = token === "D" && options.reverse === "cancel";
  return cancels ? t("Cancel someone’s move.") : TOKENS[token].power;
}
