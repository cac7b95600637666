/** A game's own stage and controls, and what replaces the controls when it is frozen or over. */

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { commandButton } from "../parts/buttons.js";
import { icon } from "../parts/icons.js";
import { hintReason } from "./_hint.js";
import { lesson } from "./_lesson.js";
import { result } from "./result.js";
import { latecomers, readyingCard } from "./seating.js";

/** @import { GameModule, Page } from "../lib/page.js" */

export { undo } from "../sheets/undo.js";
export { dropStaleHint, hintButton } from "./_hint.js";
export { standing } from "./result.js";
export { readyingButton } from "./seating.js";

export const styles = ["css/coaching.css"];

/**
 * @param {Page} page
 * @param {GameModule} module
 */
export function playing(page, module) {
  const { game, view } = page;
  const over = game.phase === "over";
  // Asked for during the game, so that it is there at the end.
  const big = page.app.role === "table" && page.app.lazily("screens/podium.js");
  if (over && big) return big.podium(page, module);
  const controls = over ? result(page) : view.frozen ? frozen(page) : module.controls(page);
  const news = view.log
    .filter((line) => line.game === game.number && line.cue !== "seed")
    .slice(-3);
  const shown = over ? 0 : (module.news?.(page) ?? news.length);
  const computers = !over && game.seats.some((seat) => page.computer(seat));
  return h(
    "main.play",
    { class: [game.kind, `${game.mode}-mode`, over && "over", computers && "with-computers"] },
    hintReason(page),
    h("section.stage", {}, module.stage(page)),
    h(
      "section.controls.stack",
      {},
      latecomers(page),
      lesson(page),
      controls,
      view.frozen && module.whileFrozen?.(page),
      readyingCard(page),
      h(
        ".news",
        { role: "log", class: !shown && "unseen" },
        news.map((line, i) =>
          h("p", { key: line.n, class: i < news.length - shown && "unseen" }, line.text),
        ),
      ),
    ),
  );
}

/** @param {Page} page */
function frozen(page) {
  const why = page.view.log.findLast((line) => ["freeze", "unpark"].includes(line.cue))?.text;
  const until = page.inControl
    ? t("Nothing moves until you carry on.")
    : t("Nothing moves until {player} carries on.", { player: page.view.host ?? "" });
  return h(
    ".frozen-card.card.stack",
    {},
    h("h2", {}, icon("freeze"), t("Frozen")),
    h("p", {}, stopped(why ?? t("The game froze")), " ", until),
    page.inControl &&
      commandButton(page, { type: "thaw" }, { class: "primary big" }, icon("play"), t("Carry on")),
  );
}

/**
 * A log line as a sentence of its own, by the rule of `sentences` in companion.language.
 * @param {string} line
 */
function stopped(line) {
  return /[.!?]$/.test(line) ? line : `${line}.`;
}
