/** Seating a computer, changing how well it plays, and sending it away. */

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button, commandButton } from "../parts/buttons.js";
import { computerCanPlay, LEVELS } from "../parts/computers.js";
import { icon, mark } from "../parts/icons.js";

/** @import { Page, Sheet } from "../lib/page.js" */
/** @import { Level, Seat } from "../lib/types.js" */

export const styles = ["sheets/evening.css"];

/** @type {[Level, string][]} */
const NOTES = [
  ["easy", t("A child can beat it.")],
  ["normal", t("It gives you a good game.")],
  ["hard", t("It plays as well as it can.")],
];

/**
 * @param {Page} page
 * @returns {Sheet | null}
 */
export function sheet(page) {
  /** @type {Seat[]} */
  const seats = page.local.computer?.seats ?? [];
  const [seat] = seats;
  if (!seat) return null;
  if (seats.length > 1) return whichSeat(page, seats);
  const playing = page.game && page.game.phase !== "over";
  if (playing && !computerCanPlay(page) && !page.computer(seat)) return cannotSee(page);
  const seated = page.computer(seat);
  return {
    title: seated ? page.name(seat) : t("Add a computer"),
    body: [
      playing &&
        !seated &&
        page.game.seats.includes(seat) &&
        h("p", {}, t("It plays on for {player}.", { player: page.name(seat) })),
      h(
        ".levels.stack",
        { role: "group", "aria-label": t("How well it plays") },
        NOTES.map(([level, note], i) => levelButton(page, seat, level, note, i + 1)),
      ),
    ],
    foot: seated && otherwise(page, seat),
  };
}

/**
 * @param {Page} page
 * @param {Seat[]} seats
 */
function whichSeat(page, seats) {
  const option = (/** @type {Seat} */ seat) =>
    button(
      () => page.set({ computer: { seats: [seat] } }),
      { key: seat },
      mark(seat),
      h("span.label", {}, page.name(seat)),
    );
  return { title: t("Whose seat?"), body: h(".picker.stack", {}, seats.map(option)) };
}

/** @param {Page} page */
function cannotSee(page) {
  return {
    title: t("Add a computer"),
    body: h("p", {}, t("A computer cannot see a real board. It can join a game on screen.")),
    foot: button(() => page.close(), { class: "primary" }, t("Keep playing")),
  };
}

/**
 * @param {Page} page
 * @param {Seat} seat
 * @param {Level} level
 * @param {string} note
 * @param {number} bars how strong it is, out of three
 */
function levelButton(page, seat, level, note, bars) {
  const chosen = page.computer(seat) === level;
  return button(
    () => seatComputer(page, seat, level),
    {
      key: level,
      means: [seat, level, page.player(seat)?.name],
      "aria-pressed": page.computer(seat) ? chosen : null,
    },
    h(
      "span.strength",
      { "aria-hidden": true },
      [1, 2, 3].map((bar) => h("span", { class: bar <= bars && "lit" })),
    ),
    h("span.who", {}, LEVELS[level], h("small", {}, note)),
    chosen && icon("check"),
  );
}

/**
 * @param {Page} page
 * @param {Seat} seat
 * @param {Level} computer
 */
async function seatComputer(page, seat, computer) {
  const { leaver } = page.local.computer;
  const sitting = page.player(seat);
  const elsewhere = sitting && !sitting.mine && !sitting.computer;
  page.close();
  if (elsewhere && !(await page.send({ type: "stand", seat }))) return;
  const seated = await page.send({ type: "sit", seat, computer });
  if (seated && leaver) await page.send({ type: "remove", player: leaver });
}

/**
 * What else may become of a computer's seat.
 * @param {Page} page
 * @param {Seat} seat
 */
function otherwise(page, seat) {
  const props = { class: "small", after: () => page.close() };
  const standing = page.mine.filter((player) => !player.seat);
  return [
    standing.map(({ name }) =>
      commandButton(
        page,
        { type: "sit", seat, player: name },
        { key: name, ...props },
        t("{player} sits here", { player: name }),
      ),
    ),
    commandButton(page, { type: "stand", seat }, props, t("Remove the computer")),
  ].flat();
}
