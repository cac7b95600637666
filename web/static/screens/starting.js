/** The foot of the lobby: who will play, and Start. */

import { h } from "../lib/dom.js";
import { listed, t, tn } from "../lib/words.js";
import { button } from "../parts/buttons.js";
import { allChosen, choose } from "../parts/choosing.js";
import { askForComputer, learnButton } from "../parts/computers.js";
import { icon } from "../parts/icons.js";
import { askForControl } from "./banners.js";
import { SEATS } from "./seats.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Kind } from "../lib/types.js" */

/** Of those left out. Any more are counted. */
export const MOST_NAMED = 3;

const START = { type: "start" };

/**
 * @param {Page} page
 * @param {Kind} kind
 */
export function starting(page, kind) {
  const { host, lobby, taken } = page.view;
  const spare = taken.filter((seat) => kind.seats.includes(seat)).length > kind.most;
  const pick = () => {
    page.local.playing = null;
    page.open("sheets/playing-seats.js");
  };
  return h(
    ".start",
    {},
    h(
      ".lineup",
      {},
      h(
        "p",
        { role: "status" },
        lobby.why_not
          ? h(
              "span",
              { class: !lobby.needs_referee && !lonely(page, kind) && "problem" },
              lobby.why_not,
            )
          : lineup(page),
      ),
      taken.length < 2 && learnButton(page, kind, { class: "small quiet learn" }),
      spare && page.inControl && button(pick, { class: "small" }, t("Who plays?")),
    ),
    page.inControl
      ? nextStep(page, kind)
      : [
          h("p.hosted", {}, t("{player} starts the game", { player: host ?? "" })),
          askForControl(page),
        ],
  );
}

/** @param {Page} page */
function lineup(page) {
  const { game, seats, left_out } = page.view.lobby;
  if (!seats.length) return page.kind(game).record && t("Everyone plays, with or without a seat.");
  const players = listed(seats.map((seat) => page.name(seat)));
  const out = left_out.length;
  const without =
    out > MOST_NAMED
      ? tn("{count} other is left out.", "{count} others are left out.", out)
      : tn("{players} is left out.", "{players} are left out.", out, { players: listed(left_out) });
  return [
    tn("{players} will play.", "{players} will play.", seats.length, { players }),
    out > 0 && [" ", h("strong", {}, without)],
  ];
}

/**
 * Whether one player is alone with a game for more, which a computer could make up.
 * @param {Page} page
 * @param {Kind} kind
 */
function lonely({ view, inControl }, { fewest, computers }) {
  return inControl && view.taken.length === 1 && fewest > 1 && computers.length > 0;
}

/**
 * @param {Page} page
 * @param {Kind} kind
 */
function nextStep(page, kind) {
  const { lobby, taken } = page.view;
  if (!lonely(page, kind)) return startButton(page, kind);
  const facing = SEATS[(SEATS.indexOf(taken[0]) + 2) % SEATS.length];
  const seat = lobby.seats.find((seat) => !taken.includes(seat)) ?? facing;
  const add = (/** @type {string} */ look) =>
    button(
      () => askForComputer(page, [seat]),
      { key: "computer", class: look },
      icon("computer"),
      t("Add a computer"),
    );
  // Where the game can start, the other side may be a friend with no phone.
  return lobby.why_not ? add("primary big") : h(".either", {}, add(""), startButton(page, kind));
}

/**
 * @param {Page} page
 * @param {Kind} kind
 */
function startButton(page, kind) {
  const { why_not, needs_referee } = page.view.lobby;
  // It waits for the rule that was tapped a moment before, and a second tap meanwhile is dropped.
  const start = async () => {
    if (page.local.starting) return;
    page.set({ starting: true });
    if (needs_referee) choose(page, { game: kind.kind, options: { mode: kind.computers[0] } });
    if (await allChosen(page)) await page.send(START);
    page.set({ starting: false });
  };
  return button(
    (!why_not || needs_referee) && start,
    { class: "primary big", "aria-busy": page.local.starting || null },
    needs_referee ? t("Start on screen") : t("Start {game}", { game: kind.title }),
  );
}
