/**
 * Picking a token. One tap picks, and the cards leave the screen at once. They are all one colour,
 * never look pressed and lie in a new order each time, so neither a glance nor the place of a
 * thumb gives a pick away.
 */

import { h } from "../../lib/dom.js";
import { listed, t, tc } from "../../lib/words.js";
import { button, marked } from "../../parts/buttons.js";
import { icon, mark } from "../../parts/icons.js";
import { chip, LETTERS, power, symbol, TOKENS } from "./tokens.js";

/** @import { Command, Seat } from "../../lib/types.js" */
/** @import { LudoPage, Token } from "./tokens.js" */

const DEAL_MS = 350;
const PEEK_MS = 1200;

/** @param {LudoPage} page */
export function picking(page) {
  if (page.local.sendingPick) return h("p.waiting", {}, t("Sending…"));
  const seat = inHand(page);
  return seat ? hand(page, seat) : between(page);
}

/**
 * The seats in play whose players are on this device.
 * @param {LudoPage} page
 */
function ownSeats(page) {
  return page.game.order.filter((seat) => page.player(seat)?.mine);
}

/**
 * The seat of someone who plays only computers, and so has nobody to hide a pick from.
 * @param {LudoPage} page
 */
function onlyPerson(page) {
  const [seat, ...others] = page.game.order.filter((seat) => !page.computer(seat));
  return !others.length && page.action("pick", { seat }) ? seat : undefined;
}

/**
 * The seat of someone who has this device to themselves.
 * @param {LudoPage} page
 */
function soleSeat(page) {
  const own = ownSeats(page);
  return own.length === 1 && !page.shared ? own[0] : onlyPerson(page);
}

/**
 * Whose cards are on the screen, if anyone's.
 * @param {LudoPage} page
 * @returns {Seat | undefined}
 */
function inHand(page) {
  const { holding } = page.local;
  if (holding && page.action("pick", holding)) return holding.seat;
  const seat = soleSeat(page);
  return seat && !page.game.picked.includes(seat) ? seat : undefined;
}

/**
 * A hint all but tells a pick. So it lasts only while the cards are up, and is not for a screen
 * that the other players can read.
 * @param {LudoPage} page
 */
export function hintedHand(page) {
  if (page.local.sendingPick || (page.shared && !onlyPerson(page))) return null;
  return inHand(page) ?? null;
}

/**
 * Shows a seat's cards for as long as this round's question stays open.
 * @param {LudoPage} page
 * @param {Seat} seat
 */
function takeUp(page, seat) {
  const { prompt } = page.action("pick", { seat }) ?? {};
  const passed = page.local.passed || seat !== soleSeat(page);
  page.set({ holding: { seat, prompt }, passed, peeking: false });
}

/**
 * @param {LudoPage} page
 * @param {Command[]} picks
 */
async function send(page, picks) {
  page.set({ sendingPick: true, deal: null });
  const accepted = await Promise.all(picks.map((pick) => page.send(pick)));
  page.set({ sendingPick: false, ...(accepted.every(Boolean) && { holding: null }) });
}

/**
 * The order of the cards. They take no tap for a moment, since they may have come up under a
 * finger that was meant for something else.
 * @param {LudoPage} page
 * @param {string} key
 * @returns {{key: string, order: Token[], ready: boolean}}
 */
function dealt(page, key) {
  if (page.local.deal?.key !== key) {
    const lots = crypto.getRandomValues(new Uint32Array(LETTERS.length));
    const order = [...LETTERS].sort((a, b) => lots[LETTERS.indexOf(a)] - lots[LETTERS.indexOf(b)]);
    const deal = { key, order, ready: false };
    page.local.deal = deal;
    setTimeout(() => {
      deal.ready = true;
      page.set();
    }, DEAL_MS);
  }
  return page.local.deal;
}

/**
 * @param {LudoPage} page
 * @param {Seat} seat
 */
function hand(page, seat) {
  const offers = page.actions("pick", { seat });
  const { key, order, ready } = dealt(page, `${seat} ${offers[0]?.prompt}`);
  const offer = (/** @type {Token} */ token) => offers.find((each) => each.token === token);
  const held = order.filter(offer);
  const used = LETTERS.filter((token) => !offer(token));
  const mine = seat === soleSeat(page);
  const player = page.name(seat);
  const ask = held.length > 1 ? t("Pick a token") : t("Your last token");
  const putDown = () => page.set({ holding: null, deal: null });
  const card = (/** @type {Token} */ token) => {
    const pick = offer(token);
    return button(
      ready && pick && (() => send(page, [pick])),
      marked(page.hinted(pick), { key: token, class: ["token-card", !pick && "used"] }),
      symbol(token),
      h("span.heading", {}, chip(token), " ", TOKENS[token].name, " "),
      h("span.power", {}, pick ? power(token, page.game.options) : tc("token", "Used")),
    );
  };
  return h(
    ".hand",
    { key, role: "group", "aria-label": t("{player}’s tokens", { player }) },
    h(
      "header.spread",
      {},
      h(
        "h2",
        {},
        mark(seat),
        h("span.label", {}, mine ? ask : t("{player}, your pick", { player })),
      ),
      (!mine || page.game.picked.includes(seat)) &&
        button(putDown, { class: "small quiet" }, t("Back")),
    ),
    [...held, ...used].map(card),
  );
}

/**
 * No cards are showing: the phone is handed on, or waits for the others.
 * @param {LudoPage} page
 */
function between(page) {
  const { game } = page;
  const choosing = game.order.filter((seat) => !game.picked.includes(seat));
  const here = choosing.filter((seat) => page.action("pick", { seat }));
  const own = here.filter((seat) => page.player(seat)?.mine);
  const next = own.length && own.every((seat) => game.hands[seat].length === 1) ? null : own[0];
  const players = listed(choosing.map((seat) => page.name(seat)));
  const pickFor = (/** @type {Seat} */ seat) =>
    button(
      () => takeUp(page, seat),
      { key: seat, class: ["small painted", seat] },
      mark(seat),
      h("span.label", {}, t("Pick for {player}", { player: page.name(seat) })),
    );
  const others = here.filter((seat) => (next ? seat !== next : !own.includes(seat)));
  return h(
    ".between.stack",
    {},
    next
      ? handOver(page, next)
      : own.length
        ? lastTokens(page, own)
        : h("p.waiting", {}, t("Waiting for {players}", { players })),
    others.length > 0 && h(".links", {}, others.map(pickFor)),
    secondThoughts(page),
  );
}

/**
 * @param {LudoPage} page
 * @param {Seat} seat
 */
function handOver(page, seat) {
  const player = page.name(seat);
  return h(
    ".hand-over.card.stack",
    { key: seat },
    h(
      "h2",
      {},
      page.shared
        ? t("Pass the screen to {player}", { player })
        : t("Pass the phone to {player}", { player }),
    ),
    h("p.hint", {}, t("Everyone else, look away.")),
    button(
      () => takeUp(page, seat),
      { class: ["big painted", seat] },
      mark(seat),
      h("span.label", {}, t("I’m {player}", { player })),
    ),
  );
}

/**
 * The last token in a hand is no secret, so one tap plays it for everyone here.
 * @param {LudoPage} page
 * @param {Seat[]} seats
 */
function lastTokens(page, seats) {
  const picks = seats.flatMap((seat) => page.actions("pick", { seat }));
  return button(() => send(page, picks), { class: "big primary" }, t("Play our last tokens"));
}

/**
 * Changing a pick that was made here. A phone that is passed round never shows one again.
 * @param {LudoPage} page
 */
function secondThoughts(page) {
  const { game, local } = page;
  const sole = soleSeat(page);
  const seats = game.order.filter((seat) => game.my_picks[seat] && page.action("pick", { seat }));
  const token = sole && !local.passed && game.my_picks[sole];
  const change = (/** @type {Seat} */ seat) =>
    button(
      () => takeUp(page, seat),
      { key: seat, class: "small" },
      icon("undo"),
      h(
        "span.label",
        {},
        seat === sole
          ? t("Change my pick")
          : tc("pick", "Change {player}’s", { player: page.name(seat) }),
      ),
    );
  return seats.length > 0 && h(".links", {}, token && peek(page, token), seats.map(change));
}

/**
 * @param {LudoPage} page
 * @param {Token} token
 */
function peek(page, token) {
  const show = () => {
    page.set({ peeking: true });
    setTimeout(() => page.set({ peeking: false }), PEEK_MS);
  };
  const text = page.local.peeking ? `${token} ${TOKENS[token].name}` : tc("verb", "Peek");
  return button(show, { key: "peek", class: "small peek", "aria-live": "polite" }, text);
}
