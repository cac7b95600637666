/** Every way to stop a game short, as far as this device may. */

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button, commandButton } from "../parts/buttons.js";
import { takeOverButton } from "../parts/computers.js";
import { mark } from "../parts/icons.js";
import { seatPicker } from "../parts/picking.js";

/** @import { Tag } from "../lib/dom.js" */
/** @import { Page, Sheet } from "../lib/page.js" */
/** @import { Game, Seat } from "../lib/types.js" */

export const styles = ["sheets/evening.css"];

/**
 * @param {Page} page
 * @returns {Sheet | null}
 */
export function sheet(page) {
  if (!page.game || page.game.phase === "over") return null;
  if (!page.inControl) return retiring(page);
  const { park, finish, retire } = page.view.ways_out;
  const full = !park && page.kind().record && page.view.parked.length > 0;
  const askWhoWasAhead = () => {
    page.local.ahead = [];
    page.open(finishing);
  };
  return {
    title: t("End this game?"),
    body: [
      park &&
        way(
          commandButton(page, { type: "park" }, { class: "primary" }, t("Save for later")),
          t("It waits in the lobby."),
        ),
      full &&
        way(
          button(() => page.open("sheets/saved.js"), {}, t("Make room")),
          t("To save this game, throw away a saved one."),
        ),
      finish &&
        way(
          finish === "asks"
            ? button(askWhoWasAhead, {}, t("Finish now"))
            : commandButton(page, { type: "finish" }, {}, t("Finish now")),
          t("The result is as things stand."),
        ),
      retire.length > 0 &&
        way(
          button(() => page.open(retiring), {}, t("A player retires")),
          t("The others play on."),
        ),
      way(
        commandButton(page, { type: "end" }, { class: "wary" }, t("End it")),
        t("No result, and no way back."),
      ),
    ],
    foot: keepPlaying(page),
  };
}

/** @type {(control: Tag, hint: string) => Tag} */
const way = (control, hint) => h(".way", { key: hint }, control, h("p.hint", {}, hint));

/** @type {(page: Page) => Tag} */
const keepPlaying = (page) => button(() => page.close(), { autofocus: true }, t("Keep playing"));

/**
 * @param {Page<Game & {retired?: Seat[]}>} page
 * @returns {Sheet | null}
 */
function finishing(page) {
  if (!page.view.ways_out.finish) return null;
  const seats = page.game.seats.filter((seat) => !page.game.retired?.includes(seat));
  const winners = seats.filter((seat) => page.local.ahead.includes(seat));
  const label = t("Who was ahead?");
  return {
    title: label,
    body: [
      h("p", {}, t("If it is a tie, pick them all. They share the win.")),
      seatPicker(page, { label, seats }, winners, (ahead) => page.set({ ahead })),
    ],
    foot: commandButton(
      page,
      winners.length > 0 && { type: "finish", winners },
      { class: "primary" },
      t("Finish now"),
    ),
  };
}

/**
 * @param {Page} page
 * @returns {Sheet | null}
 */
function retiring(page) {
  const { retire } = page.view.ways_out;
  if (!retire.length) return null;
  const option = (/** @type {Seat} */ seat) =>
    commandButton(
      page,
      { type: "retire", seat },
      { key: seat, after: () => page.close() },
      mark(seat),
      h("span.label", {}, t("{player} retires", { player: page.name(seat) })),
    );
  const others = page.game.standings.length > retire.length;
  return {
    title: t("Who retires?"),
    body: [
      h("p", {}, t("They take no more turns, and come last.")),
      h(".picker.stack", {}, retire.map(option)),
      takeOverButton(page, retire),
      others && h("p.hint", {}, t("Anyone else retires from their own phone.")),
    ],
    foot: keepPlaying(page),
  };
}
