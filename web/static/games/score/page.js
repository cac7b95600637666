import { notes } from "../../lib/sound.js";
import { byMode } from "../../parts/modes.js";
import * as companion from "./companion.js";
import * as referee from "./referee.js";

export { calls } from "./_calls.js";

export const { stage, controls, whileFrozen, news } = byMode({ companion, referee });

export const styles = [
  "games/score/pieces.css",
  "games/score/page.css",
  "css/board.css",
  "games/score/referee.css",
];

export const tunes = { capture: notes(60, 659, 988) };
