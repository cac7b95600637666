/** Carrying on when a phone is flat or its owner has wandered off, and coming back afterwards. */

import { h } from "../../lib/dom.js";
import { colourWord, t } from "../../lib/words.js";
import { button, commandButton } from "../../parts/buttons.js";
import { takeOverButton } from "../../parts/computers.js";
import { mark } from "../../parts/icons.js";

/** @import { Seat } from "../../lib/types.js" */
/** @import { LudoPage } from "./tokens.js" */

/**
 * The seats that the game is waiting for, and that belong to another phone.
 * @param {LudoPage} page
 */
function awaited(page) {
  const { game } = page;
  const asked = game.asked?.length ? game.asked : [game.turn];
  const waitedFor = (/** @type {Seat} */ seat) =>
    game.phase === "picking" ? !game.picked.includes(seat) : asked.includes(seat);
  const elsewhere = (/** @type {Seat} */ seat) =>
    page.player(seat)?.mine === false && !page.computer(seat);
  return game.order.filter(waitedFor).filter(elsewhere);
}

/** @param {LudoPage} page */
export function awayButton(page) {
  const props = { key: "away", class: "small quiet" };
  return (
    page.inControl &&
    awaited(page).length > 0 &&
    button(() => page.open(awaySheet), props, t("Someone away?"))
  );
}

/** @param {LudoPage} page */
function awaySheet(page) {
  const seats = awaited(page);
  if (!seats.length || !page.inControl) return null;
  const free = (/** @type {Seat} */ seat) =>
    commandButton(
      page,
      { type: "stand", seat },
      { key: seat, after: () => page.close() },
      mark(seat),
      h("span.label", {}, t("Free {player}’s seat", { player: page.name(seat) })),
    );
  return {
    title: t("Someone away?"),
    body: [
      h("p", {}, t("A player with no phone can play on the box’s buttons.")),
      h(
        "p",
        {},
        t("Or free their seat. Any phone can then play for it, until they sit down again."),
      ),
      seats.map(free),
      takeOverButton(page, seats),
    ],
  };
}

/**
 * For someone on this phone who has no seat, while one in the game has no player.
 * @param {LudoPage} page
 */
export function sitButtons(page) {
  const standing = page.mine.find((player) => !player.seat);
  if (!standing) return [];
  const free = page.game.seats.filter(
    (seat) => !page.view.taken.includes(seat) && !page.game.retired.includes(seat),
  );
  return free.map((seat) =>
    commandButton(
      page,
      { type: "sit", seat, player: standing.name },
      { key: `sit ${seat}`, class: "small" },
      mark(seat),
      t("Sit at {colour}", { colour: colourWord(seat) }),
    ),
  );
}
