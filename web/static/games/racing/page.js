import { notes } from "../../lib/sound.js";
import { spreadsheetLink } from "./_recap.js";
import { call } from "./call.js";
import { course } from "./course.js";
import { grandstand } from "./grandstand.js";
import { myResults } from "./ledgers.js";
import { dice } from "./running.js";

export { calls } from "./_calls.js";

export { recap } from "./_recap.js";
export { controls } from "./controls.js";

export const styles = ["page", "course", "grandstand", "slip", "television"].map(
  (name) => `games/racing/${name}.css`,
);

/** The commentator says it better. */
export const news = () => 0;

export const tunes = {
  open: notes(110, 392, 523, 659, 784, 0, 659, 784),
  finish: notes(95, 0, 0, 0, 0, 0, 0, 784, 784, 784, 1047, 1047, 1047),
};

/** @param {import("./types.js").RacingPage} page */
export function stage(page) {
  const over = page.game.phase === "over";
  return [
    call(page),
    course(page),
    over && page.game.last_throw && dice(page),
    over && !page.shared && myResults(page),
    grandstand(page),
    !page.shared && spreadsheetLink(page),
  ];
}

/** @param {import("./types.js").RacingPage} page */
export function whileFrozen(page) {
  return page.game.throws.length > 0 && dice(page);
}
