/** A game's people: getting ready after a resume, and those who sat down too late for it. */

import { h } from "../lib/dom.js";
import { listed, t, tn } from "../lib/words.js";
import { button } from "../parts/buttons.js";
import { takeOverButton } from "../parts/computers.js";
import { drawing, icon, mark } from "../parts/icons.js";

/** @import { Page, Sheet } from "../lib/page.js" */
/** @import { Seat } from "../lib/types.js" */

const BOARD = "M4 4h16v16H4zM4 12h16M12 4v16";

/** @type {(page: Page) => [Seat, string][]} */
const keptSeats = ({ game, view }) =>
  game.phase === "over" ? [] : /** @type {[Seat, string][]} */ (Object.entries(view.kept_for));

/** @type {(page: Page) => boolean} */
const unready = (page) => page.view.setting_up.length > 0 || keptSeats(page).length > 0;

/** @param {Page} page */
function heading(page) {
  if (page.view.setting_up.length) return t("Set up the board");
  const [[, player], ...others] = keptSeats(page);
  return others.length
    ? tn("Waiting for {count} player", "Waiting for {count} players", others.length + 1)
    : t("Waiting for {player}", { player });
}

/**
 * It goes in the bar, as a phone has no height to spare above a game's controls.
 * @param {Page} page
 */
export function readyingButton(page) {
  if (!unready(page)) return null;
  return button(
    () => page.open(sheet),
    { key: "readying", class: "readying primary" },
    page.view.setting_up.length ? drawing(BOARD) : icon("people"),
    h("span", {}, heading(page)),
  );
}

/**
 * The same in full, for a shared screen that has the room.
 * @param {Page} page
 */
export function readyingCard(page) {
  if (!page.shared || !unready(page)) return null;
  return h(".readying-card.card", { tabindex: 0 }, h("h2", {}, heading(page)), readying(page));
}

/**
 * @param {Page} page
 * @returns {Sheet | null}
 */
function sheet(page) {
  if (!unready(page)) return null;
  const absent = keptSeats(page).map(([seat]) => seat);
  return {
    title: heading(page),
    body: [...readying(page), page.inControl && takeOverButton(page, absent)],
    foot: button(() => page.close(), { class: "primary" }, t("Done")),
  };
}

/** @param {Page} page */
function readying(page) {
  const kept = keptSeats(page);
  return [
    h(
      "ul.log",
      {},
      kept.map(([seat, player]) =>
        h("li", {}, mark(seat), " ", t("This seat is kept for {player}.", { player })),
      ),
      page.view.setting_up.map((text) => h("li", {}, text)),
    ),
    kept.length > 0 && h("p.hint", {}, t("Join under the same name to get your seat back.")),
  ];
}

/**
 * For this device's players whose seats are not in the game that is being played.
 * @param {Page} page
 */
export function latecomers(page) {
  const { game, mine, view } = page;
  if (!game?.seats.length || game.phase === "over") return null;
  const late = mine.filter(({ seat }) => seat && !game.seats.includes(seat));
  if (!late.length) return null;
  const players = listed(late.map(({ name }) => name));
  const text =
    view.taken.length > page.kind().most
      ? tn(
          "This game is full. {players} can play in the next one.",
          "This game is full. {players} can play in the next one.",
          late.length,
          { players },
        )
      : mine.length === 1 && !page.shared
        ? t("This game has begun. You are in the next one.")
        : tn(
            "This game has begun. {players} is in the next one.",
            "This game has begun. {players} are in the next one.",
            late.length,
            { players },
          );
  return h("p.banner.late", { role: "status" }, text);
}
