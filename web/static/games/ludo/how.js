import { h } from "../../lib/dom.js";
import { t, tc } from "../../lib/words.js";
import { learnButton } from "../../parts/computers.js";
import { smallDie } from "../../parts/dice.js";
import { steps } from "../../parts/how.js";
import { emblem, icon } from "../../parts/icons.js";
import { LETTERS, symbol, TOKENS } from "./tokens.js";

export const styles = ["games/ludo/pictures.css"];

/** @type {Record<import("./tokens.js").Token, string>} */
const RULES = {
  A: t("D, E and F cannot touch your counters. They can still be captured."),
  B: t("See your roll, then move that or double it."),
  C: t("Put another counter on your start square before you roll."),
  D: t(
    "Once, after someone’s move, send that counter the same distance backwards instead. If they picked D too, they can parry it and stay.",
  ),
  E: t(
    "Once, after anyone’s turn, swap two lone counters of different colours that are up to 5 squares apart on the track.",
  ),
  F: t(
    "Settled before anyone rolls. One F does nothing. Two: each moves a counter 13. Three: the other player loses a counter to the yard. Four: everyone does.",
  ),
};

/** @typedef {Parameters<typeof steps>[0][number]} Step */

/** @param {import("../../lib/page.js").Page} page */
export function sheet(page) {
  /** @type {Step[]} */
  const tokens = LETTERS.map((token) => [
    symbol(token),
    tc("token", "{letter}: {name}", { letter: token, name: TOKENS[token].name }),
    RULES[token],
  ]);
  return {
    title: t("How to play Token Ludo"),
    body: [
      steps([
        [
          emblem(page.kind("ludo")),
          t("Ludo, with no sixes"),
          t(
            "One counter begins on your start square. Whenever you have none on the track, another comes out free.",
          ),
        ],
        [
          "?",
          t("Pick a token in secret"),
          t(
            "All are revealed at once, and work for that round. You get your six back when you have used them all.",
          ),
        ],
        [
          smallDie(5),
          t("Roll and move, in turn"),
          t(
            "Land on a counter to send it to its yard. Two of one colour are a block. Whoever went last goes first next round.",
          ),
        ],
        ...tokens,
        [
          icon("home"),
          t("Get home"),
          t(
            "Home takes the exact number. The first with all four there wins, or with one or two in a shorter game.",
          ),
        ],
      ]),
      h(
        "p.hint",
        {},
        t(
          "On the box, RESET steps through your tokens and PAUSE locks one in. Hold PAUSE when you have won.",
        ),
      ),
    ],
    foot: learnButton(page, page.kind("ludo"), { class: "primary" }),
  };
}
