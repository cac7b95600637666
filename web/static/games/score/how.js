import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { learnButton } from "../../parts/computers.js";
import { steps } from "../../parts/how.js";
import { icon } from "../../parts/icons.js";
import { chosenRules } from "../../parts/rules.js";
import { shape, tile, VALUES } from "./pieces.js";

export const styles = ["games/score/pieces.css"];

/** @param {import("../../lib/page.js").Page} page */
export function sheet(page) {
  const { distance, target } = page.game?.options ?? chosenRules(page, page.kind("score"));
  const army = VALUES.map((value, i) => shape({ side: i % 3 ? "black" : "white", value }));
  return {
    title: t("How to play Score"),
    body: [
      steps([
        [
          h(".four-shapes", {}, army),
          t("Line up your pieces"),
          t(
            "Fill your back rank, from your own left: 5 5 10 15 20 10 15 10 5 5. White begins, and you take turns to move one piece.",
          ),
        ],
        [
          tile("red", 3),
          t("On red, go diagonally"),
          distance === "exact"
            ? t(
                "The square that a piece stands on decides its move, and its number says how far: here, exactly 3 squares.",
              )
            : t(
                "The square that a piece stands on decides its move, and its number says how far: here, up to 3 squares.",
              ),
        ],
        [
          tile("blue", 2),
          t("On blue, go straight"),
          t("Along a rank or a file, forwards or back."),
        ],
        [
          tile("green", 4),
          t("On green, go any way"),
          t(
            "Any one of the eight lines. On no colour may you jump over a piece or land on your own.",
          ),
        ],
        [
          shape({ side: "black", value: 15 }),
          t("Land on a piece to take it"),
          t("You score the value printed on it."),
        ],
        [
          icon("crown"),
          t("The first to {target} wins", { target }),
          t(
            "With no move, you are skipped. If neither can move, or 100 moves pass with no capture, the higher score wins.",
          ),
        ],
      ]),
      h(
        "p.hint",
        {},
        t(
          "Sit at any two seats. Whoever goes first is white, and Play again swaps the sides. On the box, press RESET until it shows the piece you took, then PAUSE.",
        ),
      ),
    ],
    foot: learnButton(page, page.kind("score"), { class: "primary" }),
  };
}
