/** The end of a game on the big screen: the best on steps, and everyone else beside them. */

import { h } from "../lib/dom.js";
import { ordinal, t } from "../lib/words.js";
import { robot } from "../parts/computers.js";
import { emblem, icon, mark } from "../parts/icons.js";
import { confetti, headline, paint, standing, whatNext } from "./result.js";

/** @import { Content, Tag } from "../lib/dom.js" */
/** @import { GameModule, Page } from "../lib/page.js" */
/** @import { Standing } from "../lib/types.js" */

export const styles = ["css/podium.css"];

const STEPS = 3;
const MOST_ON_A_STEP = 4;
const MOST_IN_A_ROW = 4; // under the podium; any more get a list beside it
const COLUMNS_FROM = [1, 8, 19]; // how many names call for one, two and three
const SMALLEST_FIT = 0.45;

/**
 * @param {Page} page
 * @param {GameModule} module
 */
export function podium(page, module) {
  const { kind, standings } = page.game;
  const steps = stepsOf(standings);
  const rest = standings.filter((each) => !steps.flat().includes(each));
  const won = standings.some((each) => each.won);
  const recap = module.recap?.(page);
  const board = !recap && boardIn(module.stage(page));
  const crowd = rest.length > MOST_IN_A_ROW;
  // A new key has them fitted afresh.
  const fitted = { key: JSON.stringify(standings), mount: keepFitted };
  const columns = crowd ? COLUMNS_FROM.filter((from) => rest.length >= from).length : rest.length;
  const style = { "--columns": columns, "--rows": Math.ceil(rest.length / columns) };
  return h(
    "main.play.ending",
    { class: [crowd && "crowd", board && "with-board", !!recap && "with-recap"] },
    won && confetti(),
    h(
      "section.result.podium.card",
      { class: paint(standings), ...fitted },
      h("h2", {}, headline(standings)),
      steps.length > 0
        ? h("ol.steps", {}, steps.map(step))
        : h(".no-steps", {}, won ? icon("crown") : emblem(page.kind())),
    ),
    rest.length > 0 &&
      h(
        "ol.standings.also-ran.card",
        { tabindex: 0, "aria-label": t("Standings"), style, ...fitted },
        rest.map(standing),
      ),
    (recap || board) && h("section.recap", { class: kind }, recap || board),
    h("section.what-next", {}, whatNext(page)),
  );
}

/**
 * Those who share each of the first places. A tie too large for a step goes in the list, and so
 * does everyone behind it.
 * @param {Standing[]} standings
 */
function stepsOf(standings) {
  const steps = [];
  for (let place = 1; place <= STEPS; place++) {
    const tied = standings.filter((each) => each.place === place);
    if (tied.length > MOST_ON_A_STEP) break;
    if (tied.length) steps.push(tied);
  }
  return steps;
}

/** @param {Standing[]} tied */
function step(tied) {
  const [{ place, won }] = tied;
  const person = (/** @type {Standing} */ { who, name, seat, note, computer }) =>
    h(
      ".placed",
      { key: who },
      h("strong", {}, seat && mark(seat), h("bdi", {}, name), robot(computer)),
      note && h("small", {}, note),
    );
  return h(
    "li",
    { class: `step-${place}`, style: { "--tied": Math.min(tied.length, 2) } },
    won && icon("crown"),
    h(".tied", {}, tied.map(person)),
    h(".block", {}, ordinal(place ?? 1)),
  );
}

/**
 * The final position, for a game whose stage has a board.
 * @param {Content} content
 * @returns {Tag | undefined}
 */
function boardIn(content) {
  const tags = [content].flat(3).filter((each) => !!each && typeof each === "object");
  return (
    tags.find((tag) => tag.props.class?.split(" ")[0] === "board") ??
    tags.map((tag) => boardIn(tag.children)).find(Boolean)
  );
}

/**
 * Gives it the largest type in which all of it shows, as names can be of any width.
 * @param {HTMLElement} element
 */
function keepFitted(element) {
  const spills = (/** @type {Element} */ each) => each.scrollWidth > each.clientWidth + 1;
  const fit = () => {
    element.classList.remove("tight");
    // Words are broken only if that saves the type from being small.
    for (const smallest of [0.6, SMALLEST_FIT]) {
      for (let size = 1; size >= smallest; size -= 0.025) {
        element.style.setProperty("--fit", String(size));
        const wide = [element, ...element.querySelectorAll(".who, .placed")].some(spills);
        if (!wide && element.scrollHeight <= element.clientHeight + 1) return;
      }
      element.classList.add("tight");
    }
  };
  new ResizeObserver(fit).observe(element);
  document.fonts.ready.then(fit);
}
