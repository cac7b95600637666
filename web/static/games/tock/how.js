import { h } from "../../lib/dom.js";
import { t, tc } from "../../lib/words.js";
import { learnButton } from "../../parts/computers.js";
import { smallDie } from "../../parts/dice.js";
import { steps } from "../../parts/how.js";
import { drawing, emblem, icon } from "../../parts/icons.js";

/** @import { Content } from "../../lib/dom.js" */

export const styles = ["games/tock/how.css"];

const LEAP = "M2 16C6 6 17 5 21 15M22.5 9.5 21 15l-5.5-1";
const BACK = "M22 16C18 6 7 5 3 15M1.5 9.5 3 15l5.5-1";
const DIAGONAL = "M12 20 5 6M12 20l7-14M3 11l2-5 5 2M21 11l-2-5-5 2";

/**
 * A square, in the colour that it has on the board.
 * @param {string} kind
 * @param {...Content} face
 */
function square(kind, ...face) {
  return h(".tock-square", { class: `is-${kind}` }, ...face);
}

/** A piece that came from below: three ways are open, and the way back is crossed out. */
function threeWays() {
  return h(
    "svg.tock-ways",
    { viewBox: "-30 -30 60 60" },
    h("path.grid", { d: "M-10-30v60M10-30v60M-30-10h60M-30 10h60" }),
    [-90, 0, 90].map((turn) =>
      h("path", { d: "M0-9v-15M-5-19l5-5 5 5", transform: `rotate(${turn})` }),
    ),
    h("path", { d: "M-4 16l8 8M4 16l-8 8" }),
    h("circle.red", { r: 7 }),
  );
}

/** @param {import("../../lib/page.js").Page} page */
export function sheet(page) {
  const refereed = page.game?.mode === "referee";
  return {
    title: t("How to play Tock"),
    body: [
      steps([
        [
          emblem(page.kind("tock")),
          t("Beat your alarm"),
          t(
            "Race from your corner to the centre. The first roll starts every watch, and if yours reaches zero you are out.",
          ),
        ],
        [
          smallDie(4),
          t("Roll, and move exactly that far"),
          t(
            "Go in one straight line. If a move fits on the board you must take one; if none does, the turn is lost. Pieces may share a square.",
          ),
        ],
        [
          threeWays(),
          t("Never backwards"),
          t("Forwards is the way that you last went. You may go forwards, left or right."),
        ],
        [
          square("home", icon("home")),
          t("Land in the centre"),
          t(
            "Any of its four squares will do, but passing over is not enough. The first home wins, and the rest race on for places.",
          ),
        ],
      ]),
      h("h2", {}, t("The squares")),
      steps([
        [
          square("reset", icon("reset")),
          tc("Tock square", "Reset"),
          t("Your watch is full again."),
        ],
        [
          square("stop", icon("pause")),
          tc("Tock square", "Pause"),
          t("Your watch pauses until your next roll, or until the pause runs out."),
        ],
        [
          square("miss", icon("miss")),
          tc("Tock square", "Miss"),
          t("You lose your next turn, and your watch ticks on."),
        ],
        [
          square("leap", drawing(LEAP), h("span", {}, "+2")),
          tc("Tock square", "Leap"),
          t(
            "Carry on by the number shown, stopping at the edge. The square that you reach acts too, unless it is a leap or a go-back.",
          ),
        ],
        [
          square("back", drawing(BACK), h("span", {}, "–2")),
          tc("Tock square", "Go back"),
          t("The same, but backwards, and without turning round."),
        ],
        [
          square("diagonal", drawing(DIAGONAL)),
          tc("Tock square", "Diagonal"),
          t(
            "Your next move is forward-left or forward-right, and forwards stays as it was. If neither fits, that turn is lost.",
          ),
        ],
      ]),
      h(
        "p.hint",
        {},
        refereed
          ? t(
              "Roll, then tap a ringed square. A piece’s point shows which way is forwards, and the squares work the watches for you. On the box, RESET chooses a move and PAUSE makes it.",
            )
          : t(
              "On the box, press your own RESET or PAUSE when you land on Reset or Pause, and hold PAUSE when you are home.",
            ),
      ),
    ],
    foot: learnButton(page, page.kind("tock"), { class: "primary" }),
  };
}
