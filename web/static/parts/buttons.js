import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { icon, mark } from "./icons.js";

/** @import { Content, Leaf, Props } from "../lib/dom.js" */
/** @import { Page } from "../lib/page.js" */
/** @import { Command, Seat } from "../lib/types.js" */

/**
 * Looks are chosen by `class`: primary, painted (with a colour), big, small, quiet, danger.
 * @param {(() => unknown) | false | null | undefined} onclick without one it is greyed out, but
 *   keeps the keyboard's focus
 * @param {Props} props
 * @param {...Content} content
 */
export function button(onclick, props, ...content) {
  const state = onclick ? { onclick } : { "aria-disabled": true };
  return h("button.button", { type: "button", ...props, ...state }, ...content);
}

/**
 * Sends a command, and looks pressed in until the box has answered.
 * @param {Page} page
 * @param {Command | false | null | undefined} command
 * @param {Props} props `after` is called if the command is accepted
 * @param {...Content} content
 */
export function commandButton(page, command, { after, ...props }, ...content) {
  const { app } = page;
  // With a slow disk, a sheet may show its next question before it hears that it is to close.
  const closing = !!after && !!app.sheet && app.answered === app.sheet;
  const busy = closing || app.sending.has(JSON.stringify(command));
  const send = command && !closing && (() => sendThen(page, command, after));
  const state = { means: command || undefined, "aria-busy": busy || null };
  return button(send, { ...marked(page.hinted(command), props), ...state }, ...content);
}

/**
 * A button's props, with the mark of a hint if it is the one suggested.
 * @param {boolean} hinted
 * @param {Props} props
 */
export function marked(hinted, props) {
  if (!hinted) return props;
  return { ...props, class: [props.class, "hinted"].flat(), "aria-description": t("Hint") };
}

/**
 * @param {Page} page
 * @param {Command} command
 * @param {() => void} [after]
 */
async function sendThen(page, command, after) {
  if (!after) return page.send(command);
  const { app } = page;
  const { sheet } = app;
  app.answered = sheet;
  const accepted = await page.send(command);
  if (app.answered === sheet) app.answered = null;
  // One sheet's late answer must not close another.
  if (accepted && !(sheet && app.sheet && app.sheet !== sheet)) after();
  app.draw();
}

/**
 * False for a moment after `what` is first drawn. A button that comes up under a finger which was
 * busy with something else waits for this.
 * @param {Page} page
 * @param {string} what
 * @param {number} ms
 * @returns {boolean}
 */
export function rested(page, what, ms) {
  const key = `rested ${what}`;
  if (!(key in page.local)) {
    page.local[key] = false;
    setTimeout(() => page.set({ [key]: true }), ms);
  }
  return page.local[key];
}

/**
 * @param {Parameters<typeof button>[0]} onclick
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 */
export function iconButton(onclick, name, label) {
  const taps = name === "plus" || name === "minus" ? "add" : null;
  return button(
    onclick,
    { key: label, class: "round", "aria-label": label, title: label, taps },
    icon(name),
  );
}

/**
 * A row of buttons of which one is chosen.
 * @template T
 * @param {string} label
 * @param {[value: T, text: Content, props?: Props][]} choices
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function choice(label, choices, chosen, choose) {
  return h(
    ".choice",
    { role: "group", "aria-label": label },
    choices.map(([value, text, props]) =>
      button(
        () => choose(value),
        { taps: "choose", ...props, "aria-pressed": value === chosen },
        text,
      ),
    ),
  );
}

/**
 * A choice of seats, each shown by its shape.
 * @param {Page} page
 * @param {{label: string, seats: Seat[], named?: boolean}} among `named` if names fit as well
 * @param {Seat} chosen
 * @param {(seat: Seat) => void} choose
 */
export function seatChoice(page, { label, seats, named }, chosen, choose) {
  const name = (/** @type {Seat} */ seat) =>
    h(named ? "span.label" : "span.unseen", {}, page.name(seat));
  return choice(
    label,
    seats.map((seat) => [seat, [mark(seat), name(seat)]]),
    chosen,
    choose,
  );
}

/**
 * Asks before doing something that is hard to take back.
 * @param {Page} page
 * @param {{title: string, text: string, yes: string, no?: string, or?: Leaf}} question `or` is
 *   another way
 * @param {Command} command
 */
export function confirm(page, { title, text, yes, no = t("No, go back"), or }, command) {
  page.open((page) => ({
    title,
    body: [
      h("p", {}, text),
      commandButton(page, command, { class: "danger", after: () => page.close() }, yes),
      or,
      button(() => page.close(), { autofocus: true }, no),
    ],
  }));
}
