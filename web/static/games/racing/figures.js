import { colourName, language, tc } from "../../lib/words.js";
import { COLOURS } from "../../parts/dice.js";

const SHORT = new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 3 });
const PERCENT = new Intl.NumberFormat(language, { style: "percent" });

/**
 * A number of chips, which a lucky streak can make too long to print whole.
 * @param {number} count
 */
export function chips(count) {
  return (Math.abs(count) < 100_000 ? String(count) : SHORT.format(count)).replace("-", "−");
}

/** @param {number} count */
export function gain(count) {
  return count > 0 ? `+${chips(count)}` : count ? chips(count) : "±0";
}

/**
 * Never 0% or 100% while the race is on.
 * @param {number} chance
 */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded < 1) return `<${PERCENT.format(0.01)}`;
  return rounded > 99 ? `>${PERCENT.format(0.99)}` : PERCENT.format(rounded / 100);
}

/** @param {Record<string, number>} amounts */
export function total(amounts) {
  return Object.values(amounts).reduce((sum, amount) => sum + amount, 0);
}

/**
 * What a colour pays for each chip staked, as things stand.
 * @param {import("./types.js").Meeting} game
 * @param {string} colour
 */
export function odds({ options, pools }, colour) {
  if (options.payout === "fixed") return tc("odds", "{odds} to 1", { odds: 5 });
  if (!pools[colour]) return tc("odds", "no bets");
  const others = total(pools) - pools[colour];
  const odds = SHORT.format(Math.round((10 * others) / pools[colour]) / 10);
  return tc("odds", "{odds} to 1", { odds });
}

/** Whether the page's language has a colour whose name is too wide for a phone's usual type. */
export const LONG_COLOURS = COLOURS.some((colour) => colourName(colour).length > 7);
