import { notes } from "../../lib/sound.js";
import { byMode } from "../../parts/modes.js";
import * as companion from "./companion.js";
import * as referee from "./referee.js";

export { calls } from "./_calls.js";

export const { stage, controls, whileFrozen } = byMode({ companion, referee });

export const { hintFor } = referee;

/** The stage tells it all. */
export const news = () => 0;

export const styles = [
  "games/ludo/page.css",
  "games/ludo/pictures.css",
  "games/ludo/reveal.css",
  "games/ludo/hand.css",
  "css/board.css",
  "games/ludo/referee.css",
];

export const tunes = {
  reveal: [...notes(40, 392, 0, 392, 0, 392, 0, 392, 0), ...notes(130, 784, 1047, 1047)],
};
