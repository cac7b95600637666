/** What a typed number or length of time can mean. Nothing here guesses between two meanings. */

import { language } from "../lib/words.js";

/** With no unit, a number up to this is taken for minutes, where a rule goes up in half minutes. */
const PLAINLY_MINUTES = 10;

/** Each unit's seconds, by its symbols and its names in English and in the reader's language. */
const UNITS = new Map([
  ...unitNames("hour", 3600, ["h", "hrs"]),
  ...unitNames("minute", 60, ["m", "mins", "'", "’", "′"]),
  ...unitNames("second", 1, ["s", "secs", '"', "”", "′′"]),
]);

/**
 * @param {string} unit
 * @param {number} seconds
 * @param {string[]} symbols
 * @returns {[string, number][]}
 */
function unitNames(unit, seconds, symbols) {
  const names = ["en", language].flatMap((locale) =>
    /** @type {const} */ (["long", "short", "narrow"]).flatMap((unitDisplay) => {
      const format = new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay });
      const parts = [1, 2, 5].flatMap((count) => format.formatToParts(count));
      return parts.filter(({ type }) => type === "unit").map(({ value }) => value);
    }),
  );
  return [...symbols, ...names].map((name) => [name.toLowerCase().replace(/\.$/, ""), seconds]);
}

/**
 * Full-width forms become plain ones, and invisible marks go.
 * @param {string} text
 */
function plain(text) {
  const visible = text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible.replace("−", "-").replace(/\s+/g, " ").trim().toLowerCase();
}

/** @param {string} digits with a point or a comma */
const decimal = (digits) => Number(digits.replace(",", "."));

/**
 * A whole number, with any country's mark between its thousands; or null if it is not one.
 * @param {string} typed
 */
export function wholeNumber(typed) {
  const text = plain(typed);
  if (/^[+-]?[1-9]\d{0,2}([.,'’ ])\d{3}(\1\d{3})*$/.test(text)) {
    return Number(text.replace(/[.,'’ ]/g, ""));
  }
  return /^[+-]?\d+([.,]0{0,2})?$/.test(text) ? decimal(text) : null;
}

/**
 * A number with up to two decimals, after a point or a comma; or null if it is not one.
 * @param {string} typed
 */
export function anyNumber(typed) {
  const text = plain(typed);
  return /^[+-]?(\d+[.,]?|\d*[.,]\d\d?)$/.test(text) ? decimal(text) : null;
}

/**
 * A short wait, in seconds unless it says otherwise; or null if it is not one.
 * @param {string} typed
 */
export function shortWait(typed) {
  const text = plain(typed);
  return anyNumber(text) ?? (asOnAClock(text) ?? withUnits(text))[0] ?? null;
}

/**
 * Every length of time that it may mean, in whole seconds, shortest first.
 * @param {string} typed
 * @param {number} step by how many seconds the rule goes up
 */
export function lengthsOfTime(typed, step) {
  const text = plain(typed);
  const all = asOnAClock(text) ?? withNoUnit(text, step) ?? withUnits(text);
  const whole = all.filter((seconds) => Math.abs(seconds - Math.round(seconds)) < 1e-6);
  return [...new Set(whole.map(Math.round))].sort((a, b) => a - b);
}

/** @param {string} text */
function asOnAClock(text) {
  const parts = text.match(/^(?:(\d+):(?=[0-5]\d:))?(\d*)(?: ?: ?| )([0-5]\d)$/);
  return parts && [Number(parts[1] ?? 0) * 3600 + Number(parts[2]) * 60 + Number(parts[3])];
}

/**
 * @param {string} text
 * @param {number} step
 */
function withNoUnit(text, step) {
  if (/^\d+[.,]?$/.test(text)) {
    const count = decimal(text);
    return count <= PLAINLY_MINUTES && step >= 30 ? [count * 60] : [count, count * 60];
  }
  if (!/^\d*[.,]\d\d?$/.test(text)) return null;
  // A phone's keypad has no colon, so 2.30 may stand for 2:30.
  return [decimal(text) * 60, ...(asOnAClock(text.replace(/[.,]/, ":")) ?? [])];
}

/**
 * Such as 90s, 2.5 min or 1m30. The units go down in size, and the last may be left out.
 * @param {string} text
 */
function withUnits(text) {
  const terms = [...text.matchAll(/(\d*[.,]\d\d?|\d+)(?!\d) ?([\p{L}'’′"”]*)\.? ?/guy)];
  if (!terms.length || terms.map(([whole]) => whole).join("") !== text) return [];
  let [seconds, above] = [0, Infinity];
  for (const [, count, name] of terms) {
    const unit = name ? UNITS.get(name) : above / 60;
    if (!unit || unit < 1 || unit >= above || decimal(count) * unit >= above) return [];
    seconds += decimal(count) * unit;
    above = unit;
  }
  return [seconds];
}
