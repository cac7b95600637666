import { h } from "../lib/dom.js";
import { colourName, colourWord, t, tc } from "../lib/words.js";
import { button, commandButton } from "./buttons.js";
import { icon } from "./icons.js";

/** @import { Content, Props } from "../lib/dom.js" */
/** @import { Page } from "../lib/page.js" */
/** @import { Command } from "../lib/types.js" */

export const FACES = [1, 2, 3, 4, 5, 6];
/** The colour die's faces. */
export const COLOURS = ["red", "blue", "green", "yellow", "orange", "purple"];

// Places on a grid of three by three, counted from 0 in reading order.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} number */
export function pips(number) {
  const pip = (/** @type {number} */ at) =>
    h("circle", { cx: 6 + (at % 3) * 6, cy: 6 + Math.floor(at / 3) * 6, r: 2.3 });
  return h("svg.pips", { viewBox: "0 0 24 24", "aria-hidden": true }, PIPS[number].map(pip));
}

/**
 * A flat die, the height of a line of text.
 * @param {number} number
 */
export function smallDie(number) {
  return h(
    "span.small-die",
    { role: "img", "aria-label": t("rolled {number}", { number }) },
    pips(number),
  );
}

/**
 * A die that tumbles whenever `key` changes. Size it with the CSS variable --die.
 * @param {number | undefined} shown from 1 to 6, or nothing before the first roll
 * @param {unknown} key
 * @param {string} label
 * @param {(face: number) => Content} [paint]
 */
export function die(shown, key, label, paint = pips) {
  const sides = FACES.filter((face) => face !== shown && face !== 7 - (shown ?? 0));
  const faces = shown ? [shown, 7 - shown, ...sides].map(paint) : ["?"];
  const cube = h(
    ".cube",
    { key, class: shown && "tumbling" },
    faces.map((face) => h(".face", {}, face)),
  );
  return h(".die", { role: "img", "aria-label": label }, cube);
}

/**
 * The game's number die.
 * @param {Page} page
 */
export function numberDie({ game: { dice } }) {
  const number = dice.last?.number;
  return die(
    number,
    dice.thrown,
    number ? t("The die shows {number}", { number }) : t("The die is not yet rolled"),
  );
}

/**
 * A colour's shape, filling whatever it is put in. Say the colour beside it.
 * @param {string} colour
 */
export function swatch(colour) {
  return h("span.swatch", { class: colour, "aria-hidden": true });
}

/**
 * The game's colour die.
 * @param {Page} page
 */
export function colourDie({ game: { dice } }) {
  const colour = dice.last?.colour;
  const label = colour
    ? t("The colour die shows {colour}", { colour: colourWord(colour) })
    : t("The colour die is not yet rolled");
  const face = colour ? COLOURS.indexOf(colour) + 1 : undefined;
  return die(face, dice.thrown, label, (face) => swatch(COLOURS[face - 1]));
}

/**
 * A throw of either die or both, as in "Purple 4".
 * @param {{colour?: string, number?: number}} thrown
 */
export function called({ colour, number }) {
  if (!colour || !number) return colour ? colourName(colour) : String(number ?? "");
  return tc("throw", "{colour} {number}", { colour: colourName(colour), number });
}

/**
 * Rolls the box's die.
 * @param {Page} page
 * @param {Command | undefined} roll
 * @param {Props} props
 * @param {...Content} label
 */
export function rollButton(page, roll, props, ...label) {
  return commandButton(page, roll, { key: "roll", ...props }, ...label);
}

/**
 * Six buttons, for saying what a real die showed.
 * @param {string} label
 * @param {((number: number) => unknown) | false} enter without it they are greyed out
 * @param {number} [chosen]
 * @param {Command} [roll] the throw that is asked about
 */
export function facePicker(label, enter, chosen, roll) {
  const face = (/** @type {number} */ n) =>
    button(
      enter && (() => enter(n)),
      { means: [label, roll, n], "aria-label": n, "aria-pressed": chosen ? n === chosen : null },
      pips(n),
    );
  return h(".faces", { role: "group", "aria-label": label }, h("p", {}, label), FACES.map(face));
}

/**
 * In place of a turn's controls, on a device that has none.
 * @param {Page} page
 * @param {import("../lib/types.js").Seat} seat whose turn it is
 * @param {string} text
 */
export function waitingFor(page, seat, text) {
  return h("p.waiting", { class: seat }, page.computer(seat) && icon("computer"), text);
}

/**
 * The one control for a turn's roll, be the dice electronic or real.
 * @param {Page} page
 * @param {import("../lib/types.js").Seat} seat whose turn it is
 * @param {Command} [roll] which, if several are on offer
 */
export function turnRoll(page, seat, roll = page.action("roll")) {
  const player = page.name(seat);
  if (!roll) return waitingFor(page, seat, t("{player} to roll", { player }));
  if (page.game.options.dice === "real") {
    const enter = (/** @type {number} */ number) => page.send({ ...roll, number });
    const label = page.computer(seat)
      ? t("Throw the die for {player}", { player })
      : t("What did {player} throw?", { player });
    return facePicker(label, enter, undefined, roll);
  }
  const onlyMe = page.mine.length === 1 && page.player(seat)?.mine;
  const label = h(
    "span.label",
    {},
    onlyMe ? tc("verb", "Roll") : t("Roll for {player}", { player }),
  );
  return rollButton(page, roll, { class: ["big painted", seat] }, label);
}
