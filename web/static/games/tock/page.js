import { byMode } from "../../parts/modes.js";
import * as companion from "./companion.js";
import * as referee from "./referee.js";

export { calls } from "./_calls.js";

export const { stage, controls, whileFrozen, news } = byMode({ companion, referee });

export const styles = ["games/tock/page.css", "css/board.css", "games/tock/referee.css"];

/** @param {import("./watches.js").TockPage} page */
export function ticks({ game, still }) {
  return !still && game.phase !== "ready";
}
