/** Who is here: sharing a phone, changing seats and names, and leaving. */

import { h, typed } from "../lib/dom.js";
import { colourWord, t, tc } from "../lib/words.js";
import { button, commandButton, confirm } from "../parts/buttons.js";
import { askForComputer, LEVELS, robot, takeOverButton } from "../parts/computers.js";
import { icon, mark } from "../parts/icons.js";
import { field } from "../screens/join.js";
import { latecomers } from "../screens/seating.js";
import { askNewEvening, seats } from "../screens/seats.js";
import { lasting } from "./_lasting.js";
import { hosting } from "./hosting.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Player } from "../lib/types.js" */

/**
 * @param {Page} page
 * @returns {import("../lib/page.js").Sheet}
 */
export function sheet(page) {
  const adding = page.shared ? t("Add someone on this screen") : t("Add someone on this phone");
  const between = !page.game || page.game.phase === "over";
  return {
    title: t("People"),
    body: [
      page.game && seats(page),
      latecomers(page),
      h(
        ".menu",
        {},
        page.view.players.map((player) => row(page, player)),
      ),
      nameForm(page, adding, t("Add"), {
        type: "add_player",
      }),
      h(
        ".links",
        {},
        hosting(page),
        between &&
          page.inControl &&
          button(
            () => askNewEvening(page),
            { key: "evening", class: "quiet" },
            t("Start a new evening"),
          ),
      ),
    ],
  };
}
lasting(sheet);

/**
 * @param {Page} page
 * @param {Player} player
 */
function row(page, { name, seat, mine, computer }) {
  const notes = [
    seat && colourWord(seat),
    mine && tc("on this device", "here"),
    computer && LEVELS[computer],
  ];
  return button(
    computer && seat
      ? page.inControl && (() => askForComputer(page, [seat]))
      : () => page.open(lasting((page) => person(page, name))),
    { key: name },
    seat ? mark(seat) : icon("people"),
    h("span.label", {}, name),
    robot(computer),
    h("small", {}, notes.filter(Boolean).join(" · ")),
  );
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {string} verb
 * @param {import("../lib/types.js").Command} command lacking only a name
 */
function nameForm(page, label, verb, command) {
  const onsubmit = async (/** @type {Event} */ event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (await page.send({ ...command, name: typed(event, "name") })) form.reset();
  };
  return h(
    "form.inline",
    { onsubmit },
    field(label, { name: "name", required: true, autocomplete: "off", maxlength: 48 }),
    h("button.button.primary", {}, verb),
  );
}

/**
 * @param {Page} page
 * @param {string} name
 */
function person(page, name) {
  const player = page.view.players.find((player) => player.name === name);
  if (!player) return sheet(page);
  const mayChange = player.mine || page.inControl;
  const yes = player.mine ? t("Leave the table") : t("Remove from the table");
  const text = t(
    "Their seat is freed. Any chips wait for them, if they come back under that name.",
  );
  const or = player.seat && takeOverButton(page, [player.seat], name);
  const remove = () =>
    confirm(
      page,
      { title: t("Is {player} leaving?", { player: name }), text, yes, or },
      { type: "remove", player: name },
    );
  return {
    title: name,
    body: [
      mayChange && nameForm(page, t("New name"), t("Rename"), { type: "rename", player: name }),
      !player.mine && moving(page, name),
      mayChange && button(remove, { key: "remove" }, yes),
    ],
  };
}

/**
 * For someone whose own phone has run flat.
 * @param {Page} page
 * @param {string} player
 */
function moving(page, player) {
  const asked = page.view.claims.find((claim) => claim.mine && claim.player === player);
  if (!asked) {
    const label = page.shared ? t("Move to this screen") : t("Move to this phone");
    return commandButton(page, { type: "reclaim", player }, { key: "move" }, label);
  }
  return [
    h("p", { role: "status" }, t("Someone has to agree: on another phone, or on the box.")),
    commandButton(
      page,
      { type: "vouch", claim: asked.claim, agree: false },
      { key: "move" },
      t("Never mind"),
    ),
  ];
}
