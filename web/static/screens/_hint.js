/** Asking what the computer would do. The choice is marked where it stands, and never made. */

import { h } from "../lib/dom.js";
import { ask } from "../lib/requests.js";
import { t } from "../lib/words.js";
import { button, iconButton } from "../parts/buttons.js";
import { computerCanPlay } from "../parts/computers.js";
import { drawing } from "../parts/icons.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Hint, Seat } from "../lib/types.js" */

const BULB = "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21.5h4";
const THINKING_MS = 10_000; // a Pi may first have to start the process that thinks

/**
 * Whom a hint would be for: a seat, or whoever the box picks. Null if there is none to be had.
 * @param {Page} page
 * @returns {Seat | undefined | null}
 */
function wanted(page) {
  return page.view.may_hint ? page.app.module?.hintFor?.(page) : null;
}

/**
 * Forgets a hint for good once its question has closed or the screen has turned to someone else.
 * Call it before anything that shows one is drawn.
 * @param {Page} page
 */
export function dropStaleHint(page) {
  /** @type {Hint | undefined} */
  const hint = page.local.hint;
  if (!hint) return;
  const seat = wanted(page);
  const theirs = seat === undefined || seat === hint.action.seat;
  if (!theirs || !page.view.actions.some((action) => page.hinted(action))) page.local.hint = null;
}

/**
 * It stays in the bar for the whole game, so that nothing moves when there is a choice to make.
 * @param {Page} page
 */
export function hintButton(page) {
  if (page.game.phase === "over" || page.view.fault || !computerCanPlay(page)) return null;
  if (page.game.seats.every((seat) => page.player(seat)?.mine === false)) return null;
  const seat = wanted(page);
  return button(
    seat !== null && (() => fetchHint(page, seat)),
    {
      key: "hint",
      class: "round ask-hint",
      title: t("Hint"),
      "aria-busy": page.local.askingHint || null,
    },
    drawing(BULB),
    h("span", {}, t("Hint")),
  );
}

/**
 * @param {Page} page
 * @param {Seat | undefined} seat
 */
async function fetchHint(page, seat) {
  // This game's own, so that a late answer cannot reach the next game.
  const { local } = page;
  if (local.askingHint) return;
  if (local.hint) return page.set({ hint: { ...local.hint, read: false } });
  page.set({ askingHint: true });
  try {
    local.hint = await ask(`/api/hint${seat ? `?seat=${seat}` : ""}`, undefined, THINKING_MS);
  } catch (error) {
    const { status, message } = /** @type {import("../lib/requests.js").Refusal} */ (error);
    // Someone who has moved meanwhile need not hear that there is nothing left to choose.
    if (status !== 409 || page.app.link.view?.may_hint) page.say(message);
  }
  local.askingHint = false;
  page.set();
}

/**
 * It comes after the controls, so that it hides neither the choice nor the bar.
 * @param {Page} page
 */
export function hintReason(page) {
  /** @type {Hint | undefined} */
  const hint = page.local.hint;
  const putAway = () => page.set({ hint: { ...hint, read: true } });
  return h(
    ".hint-place",
    { role: "status" },
    hint &&
      !hint.read &&
      h(
        ".hint-reason",
        {},
        drawing(BULB),
        h("p", {}, hint.why),
        iconButton(putAway, "close", t("Close")),
      ),
  );
}
