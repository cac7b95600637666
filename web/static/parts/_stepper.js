/** A house rule's number: stepped or typed. What is typed is read back, or refused in words. */

import { h } from "../lib/dom.js";
import { t, tc, tn } from "../lib/words.js";
import { anyNumber, lengthsOfTime, shortWait, wholeNumber } from "./_reading.js";
import { button, iconButton } from "./buttons.js";
import { figures } from "./rules.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Rule } from "../lib/types.js" */

/**
 * @typedef {object} Typed it is shown for as long as the rule keeps `value`
 * @property {string} text
 * @property {number} value
 * @property {string} [problem]
 * @property {number[]} [either] what it may mean, if that is the problem
 */

/**
 * @param {Page} page
 * @param {string} label
 * @param {Rule} rule
 * @param {number} value
 * @param {(value: number) => void} change
 */
export function stepper(page, label, rule, value, change) {
  const { minimum = 0, maximum = 9999, step = 1 } = rule;
  const key = `typed ${label}`;
  if (page.local[key]?.value !== value) page.local[key] = undefined;
  /** @type {Typed | undefined} */
  const typed = page.local[key];
  /** @type {(to: number, from?: Typed) => void} */
  const set = (to, from) => {
    page.local[key] = from;
    change(to);
  };
  const up = () => set(Math.min(maximum, (Math.floor(value / step) + 1) * step));
  const down = () => set(Math.max(minimum, (Math.ceil(value / step) - 1) * step));
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const text = target.value;
    const read = reading({ ...rule, minimum, maximum, step }, text);
    target.blur();
    if (typeof read === "number") return set(read, { text, value: read });
    dropTheTapThatLeft();
    page.set({ [key]: { text, value, ...read } });
  };
  const note = typed && asRead(rule, typed, set);
  return [
    h(
      ".stepper",
      {},
      iconButton(value > minimum && down, "minus", t("{rule}: less", { rule: label })),
      h("input", {
        value: typed?.problem ? typed.text : figures(rule, value),
        inputmode: "decimal",
        autocomplete: "off",
        "aria-label": label,
        "aria-invalid": typed?.problem ? true : null,
        onchange,
      }),
      iconButton(value < maximum && up, "plus", t("{rule}: more", { rule: label })),
    ),
    // It stays in the page while empty, so that a screen reader hears what comes into it.
    h(
      ".as-read",
      note ? { role: "status", style: { width: "100%" } } : { role: "status", class: "unseen" },
      note,
    ),
  ];
}

/**
 * @param {Rule & {minimum: number, maximum: number, step: number}} rule
 * @param {string} text
 * @returns {number | {problem: string, either?: number[]}}
 */
function reading(rule, text) {
  const meanings = meaningsOf(rule, text);
  const allowed = meanings.filter((each) => each >= rule.minimum && each <= rule.maximum);
  if (allowed.length === 1) return allowed[0];
  if (allowed.length) return { problem: t("Which do you mean?"), either: allowed };
  if (!meanings.length) return { problem: whatToType(rule) };
  const value = spelt(rule, meanings[0]);
  return {
    problem:
      meanings[0] < rule.minimum
        ? t("That is {value}, and the least is {limit}.", {
            value,
            limit: spelt(rule, rule.minimum),
          })
        : t("That is {value}, and the most is {limit}.", {
            value,
            limit: spelt(rule, rule.maximum),
          }),
  };
}

/**
 * @param {Rule & {step: number}} rule
 * @param {string} text
 */
function meaningsOf({ type, unit, step }, text) {
  if (type === "number") return [(unit === "seconds" ? shortWait : anyNumber)(text) ?? []].flat();
  return unit === "seconds" ? lengthsOfTime(text, step) : [wholeNumber(text) ?? []].flat();
}

/** @param {Rule} rule */
function whatToType({ type, unit }) {
  if (type === "number") return t("Type a number such as 2 or 0.5.");
  return unit === "seconds"
    ? t("Type a time such as 2:30, 2.5 or 90s.")
    : t("Type a whole number.");
}

/**
 * @param {Rule} rule
 * @param {Typed} typed
 * @param {(value: number) => void} set
 */
function asRead(rule, { text, value, problem, either = [] }, set) {
  const shown = figures(rule, value);
  if (!problem) {
    const words = t("Read as {value}.", { value: spelt(rule, value) });
    return text.trim() !== shown && h("p.hint", {}, words);
  }
  const meaning = (/** @type {number} */ each) =>
    button(() => set(each), { key: each, class: "small" }, spelt(rule, each));
  const mount = (/** @type {Element} */ it) => it.scrollIntoView({ block: "nearest" });
  return h(
    ".stack",
    { key: text, mount },
    h("p.problem", {}, problem, " ", t("For now it stays at {value}.", { value: shown })),
    either.length > 0 && h(".links", {}, either.map(meaning)),
  );
}

/** A tap on Start or Done is often what ends the typing, and would sweep the refusal away. */
function dropTheTapThatLeft() {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  for (const name of ["pointerdown", "keydown"])
    addEventListener(name, () => over.abort(), options);
  const drop = (/** @type {Event} */ event) => {
    event.stopPropagation();
    over.abort();
  };
  addEventListener("click", drop, options);
}

/**
 * So that it cannot be taken two ways.
 * @param {Rule} rule
 * @param {number} value
 */
function spelt(rule, value) {
  if (rule.type === "number") return figures(rule, value, "long");
  if (rule.unit !== "seconds") return String(value);
  const parts = {
    minutes: tn("{count} minute", "{count} minutes", Math.floor(value / 60)),
    seconds: tn("{count} second", "{count} seconds", value % 60),
  };
  if (value < 60) return parts.seconds;
  return value % 60 ? tc("length of time", "{minutes} {seconds}", parts) : parts.minutes;
}
