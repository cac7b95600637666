/** The betting slip: choose a colour, add chips. */

import { h } from "../../lib/dom.js";
import { colourName, colourWord, t, tc, tn } from "../../lib/words.js";
import { wholeNumber } from "../../parts/_reading.js";
import { button } from "../../parts/buttons.js";
import { COLOURS } from "../../parts/dice.js";
import { icon, mark } from "../../parts/icons.js";
import { chips, LONG_COLOURS, odds } from "./figures.js";
import { restake, stakeOf } from "./staking.js";

/** @import { Command } from "../../lib/types.js" */
/** @import { RacingPage } from "./types.js" */

/** @typedef {{colour?: string, typed?: string}} Draft */

/**
 * @param {RacingPage} page
 * @param {string} [only] whose it is, if not for any of this device's players
 */
export function slip(page, only) {
  const { game, local } = page;
  const players = page
    .actions("bet", { colour: COLOURS[0] })
    .map((bet) => bet.player)
    .filter((name) => !only || name === only);
  if (!players.length) return null;
  const player = players.includes(local.punter) ? local.punter : players[0];
  // Each player's half-made bet is their own, and lasts for one race.
  const key = `draft ${game.race} ${player}`;
  /** @type {Draft} */
  const draft = local[key] ?? {};
  const amend = (/** @type {Draft} */ changes) =>
    page.set({ [key]: { ...local[key], ...changes } });
  const bet = draft.colour ? page.action("bet", { player, colour: draft.colour }) : undefined;
  return h(
    ".slip.stack",
    { class: draft.colour, "aria-busy": !!local.staking },
    players.length > 1 && whose(page, players, player),
    purse(page, player, draft),
    h(
      ".colours",
      { role: "group", "aria-label": t("Colour to back") },
      COLOURS.map((colour) => runner(page, player, colour, draft, amend)),
    ),
    counters(page, player, bet),
    exact(page, bet, draft, amend),
  );
}

/**
 * @param {RacingPage} page
 * @param {string[]} players
 * @param {string} chosen
 */
function whose(page, players, chosen) {
  const tab = (/** @type {string} */ name) =>
    button(
      () => page.set({ punter: name }),
      { key: name, taps: "choose", class: "small", "aria-pressed": name === chosen },
      !page.game.yet_to_bet.includes(name) && icon("check"),
      h("span.label", {}, name),
    );
  return h(".whose", { role: "group", "aria-label": t("Who is betting") }, players.map(tab));
}

/**
 * @param {RacingPage} page
 * @param {string} player
 * @param {Draft} draft
 */
function purse({ game }, player, { colour }) {
  const [owed, left] = [game.loans[player], game.chips[player]];
  return h(
    "p.purse",
    {},
    h(
      "span",
      {},
      colour ? t("Add chips to {colour}", { colour: colourWord(colour) }) : t("Choose a colour"),
    ),
    h(
      "strong",
      {},
      owed > 0 && h("small", {}, t("owes {chips}", { chips: chips(owed) }), " · "),
      tn("{chips} left", "{chips} left", left, { chips: chips(left) }),
    ),
  );
}

/**
 * @param {RacingPage} page
 * @param {string} player
 * @param {string} colour
 * @param {Draft} draft
 * @param {(changes: Draft) => void} amend
 */
function runner({ game }, player, colour, draft, amend) {
  const stake = stakeOf(game, player, colour);
  const worth = stake ? prospect(stake, game.returns[colour][player]) : odds(game, colour);
  return button(
    () => amend({ colour }),
    {
      key: colour,
      taps: "choose",
      class: ["painted", colour, stake && "staked"],
      "aria-pressed": colour === draft.colour,
    },
    h("span.runner-name", { class: LONG_COLOURS && "long" }, mark(colour), colourName(colour)),
    h("span.price", {}, worth),
  );
}

/**
 * An arrow for the eye, and words for a screen reader.
 * @param {number} stake
 * @param {number} returned
 */
function prospect(stake, returned) {
  const values = { stake: chips(stake), chips: chips(returned) };
  return [
    h("span.unseen", {}, t("{stake} returns {chips}", values)),
    h("span", { "aria-hidden": true }, `${values.stake} → ${values.chips}`),
  ];
}

/**
 * Chips to add, in sizes that suit the player's purse.
 * @param {RacingPage} page
 * @param {string} player
 * @param {Command | undefined} bet
 */
function counters(page, player, bet) {
  const spare = page.game.chips[player];
  const held = COLOURS.reduce((sum, colour) => sum + stakeOf(page.game, player, colour), spare);
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(held / 50)));
  const sizes = held < 50 ? [1, 2, 5, 10] : [1, 5, 10, 25].map((size) => size * unit);
  /** @type {(size: number, text: string) => import("../../lib/dom.js").Tag} */
  const chip = (size, text) =>
    button(
      bet &&
        spare > 0 &&
        (() => restake(page, bet, (stake, spare) => stake + Math.min(size, spare))),
      {
        key: size,
        taps: size === Infinity ? null : "add",
        means: bet && [bet, size],
        class: ["chip", text.length > 4 && "long"],
      },
      text,
    );
  return h(
    ".chips",
    { role: "group", "aria-label": t("Chips to add") },
    sizes.map((size) => chip(size, `+${chips(size)}`)),
    // Translators: all of a player's chips. It is printed on a chip, in about 5 letters.
    chip(Infinity, tc("chips", "All")),
  );
}

/**
 * @param {RacingPage} page
 * @param {Command | undefined} bet
 * @param {Draft} draft
 * @param {(changes: Draft) => void} amend
 */
function exact(page, bet, { typed = "" }, amend) {
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!bet) return page.say(t("Choose a colour first."));
    const stake = wholeNumber(typed);
    if (stake === null || stake < 0) return page.say(t("A stake is a whole number of chips."));
    if (!(await restake(page, bet, () => stake))) return;
    form.querySelector("input")?.blur();
    amend({ typed: "" });
  };
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    amend({ typed: target.value });
  const staked = bet && stakeOf(page.game, bet.player, bet.colour) > 0;
  return h(
    "form.exact",
    { onsubmit },
    h("input", {
      value: typed,
      oninput,
      inputmode: "numeric",
      autocomplete: "off",
      placeholder: t("Or type a stake"),
      "aria-label": tc("noun", "Stake"),
    }),
    typed
      ? h("button.button.primary.small", { key: "set" }, t("Stake it"))
      : button(
          staked && (() => restake(page, bet, () => 0)),
          { key: "back", class: "small" },
          tc("stake", "Take back"),
        ),
  );
}
