/** The four seats, as they stand round the table. */

import { h } from "../lib/dom.js";
import { colourName, colourWord, t } from "../lib/words.js";
import { button, commandButton, confirm } from "../parts/buttons.js";
import { chosenKind } from "../parts/choosing.js";
import { askForComputer, LEVELS, robot, takeOverButton } from "../parts/computers.js";
import { icon, mark } from "../parts/icons.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Player, Seat } from "../lib/types.js" */

/** @type {Seat[]} */
export const SEATS = ["red", "blue", "green", "yellow"];

/** @param {Page} page */
export function seats(page) {
  return h(
    ".seats.round-table",
    {},
    SEATS.map((seat) => seatButton(page, seat)),
  );
}

/**
 * @param {Page} page
 * @param {Seat} seat
 */
function seatButton(page, seat) {
  const player = page.player(seat);
  const taken = page.view.taken.includes(seat);
  const [me, ...others] = page.mine;
  // The usual taps need no question: taking a first seat, or marking one on a shared screen.
  const obvious = !player && (me ? !me.seat && !others.length : !taken);
  const tap = obvious
    ? () => page.send({ type: "sit", seat, guest: !me })
    : player?.computer && page.inControl
      ? () => askForComputer(page, [seat])
      : () => page.open((page) => seatSheet(page, seat));
  const kept = page.view.kept_for[seat];
  const free = kept ? t("Kept for {player}", { player: kept }) : t("Sit here");
  const props = { key: seat, means: [seat, obvious], class: ["seat", seat, taken && "taken"] };
  const content = [
    mark(seat),
    h(
      "span.who",
      {},
      h("span.label", {}, page.name(seat)),
      h("small", {}, taken ? note(seat, player) : free),
    ),
  ];
  return mayChange(page, seat) ? button(tap, props, content) : h(".button.inert", props, content);
}

/**
 * Under the name on a seat that is taken.
 * @param {Seat} seat
 * @param {Player | undefined} player
 */
function note(seat, player) {
  if (!player) return t("No phone");
  if (player.computer) return [robot(player.computer), " ", LEVELS[player.computer]];
  return player.mine ? t("You · {colour}", { colour: colourWord(seat) }) : colourName(seat);
}

/**
 * @param {Page} page
 * @param {Seat} seat
 */
function mayChange(page, seat) {
  const own = page.player(seat)?.mine || relieved(page, seat).length > 0;
  return page.inControl || !page.view.taken.includes(seat) || own;
}

/**
 * Whoever on this device had the seat before its computer, and needs no host to take it back.
 * @param {Page} page
 * @param {Seat} seat
 */
function relieved(page, seat) {
  return page.mine.filter(({ name }) => name === page.player(seat)?.stands_in_for);
}

/**
 * @param {Page} page
 * @param {Seat} seat
 */
function seatSheet(page, seat) {
  if (!mayChange(page, seat)) return null;
  const sitting = page.player(seat);
  const taken = page.view.taken.includes(seat);
  /** @type {(command: object, text: string) => import("../lib/dom.js").Tag} */
  const option = (command, text) =>
    commandButton(
      page,
      { type: "sit", seat, ...command },
      { key: text, after: () => page.close() },
      text,
    );
  return {
    title: t("The {colour} seat", { colour: colourWord(seat) }),
    body: [
      (sitting ? relieved(page, seat) : page.mine).map(({ name }) =>
        option({ player: name }, t("{player} sits here", { player: name })),
      ),
      !taken && option({ guest: true }, t("Someone with no phone")),
      computerOption(page, seat),
      taken &&
        !sitting?.computer &&
        option(
          { type: "stand" },
          sitting ? t("{player} stands up", { player: sitting.name }) : t("Free this seat"),
        ),
      sitting &&
        !sitting.mine &&
        !sitting.computer &&
        h(
          "p.hint",
          {},
          t("Anyone can play for an empty seat, so a flat battery never stops a game."),
        ),
    ],
  };
}

/**
 * Between games a computer is offered only the seats that nobody is named on.
 * @param {Page} page
 * @param {Seat} seat
 */
function computerOption(page, seat) {
  const kind = page.game ? page.kind() : chosenKind(page);
  const ask = () => askForComputer(page, [seat]);
  if (!page.inControl && !page.player(seat)?.mine) return null;
  return (
    takeOverButton(page, [seat]) ??
    (kind.computers.length > 0 &&
      !page.player(seat) &&
      button(ask, { key: "computer" }, icon("computer"), t("Add a computer")))
  );
}

/** @param {Page} page */
export function askNewEvening(page) {
  const text = t(
    "Everyone leaves the table and the join code changes. The history and saved games stay.",
  );
  confirm(
    page,
    { title: t("A new evening?"), text, yes: t("Clear the table") },
    { type: "new_evening" },
  );
}
