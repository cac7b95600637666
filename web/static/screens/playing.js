/** A game's own stage and controls, and what replaces the controls when it is frozen or over. */

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { commandButton } from "../parts/buttons.js";
import { computerCanPlay } from "../parts/computers.js";
import { icon } from "../parts/icons.js";
import { turnWords } from "../speech/turn.js";
import { hintReason } from "./_hint.js";
import { lesson } from "./_lesson.js";
import { result } from "./result.js";
import { latecomers, readyingCard } from "./seating.js";

/** @import { GameModule, Page } from "../lib/page.js" */

export { undo } from "../sheets/undo.js";
export { dropStaleHint, hintButton } from "./_hint.js";
export { standing } from "./result.js";
export { readyingButton } from "./seating.js";

const NEWS_LINES = 3;

export const styles = ["css/hint.css", "css/lesson.css", "css/computers.css"];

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
  const news = latestLines(page);
  const shown = over ? 0 : (module.news?.(page) ?? NEWS_LINES);
  const computers = !over && game.seats.some((seat) => page.computer(seat));
  return h(
    "main.play",
    { class: [game.kind, `${game.mode}-mode`, over && "over", computers && "with-computers"] },
    h("section.stage", {}, module.stage(page)),
    h(
      "section.controls.stack",
      {},
      latecomers(page),
      lesson(page),
      controls,
      computerCanPlay(page) && hintReason(page),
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

/**
 * The last few, and all that came with the newest: a screen reader hears only what is drawn.
 * @param {Page} page
 */
function latestLines({ app, game, view, local }) {
  const lines = view.log.filter((line) => line.game === game.number && line.cue !== "seed");
  const newest = lines.at(-1)?.n ?? 0;
  if (local.news?.newest !== newest) {
    local.news = { newest, after: app.link.catchingUp ? newest : (local.news?.newest ?? newest) };
  }
  return lines.filter((line, i) => line.n > local.news.after || i >= lines.length - NEWS_LINES);
}

/**
 * What a screen reader hears besides the log: each turn once, and on /table, whose podium has no
 * log, how the game ended.
 * @param {Page} page
 */
export function announcement(page) {
  const { app, game } = page;
  if (game.phase !== "over") return app.module && turnWords(page, true);
  const last = latestLines(page).filter((line) => line.n > page.local.news.after);
  return app.role === "table" && last.map((line) => stopped(line.text)).join(" ");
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
