/** Rewrites what is meant for the eye, so that a voice gets it right. */

import { language, tc } from "../lib/words.js";

// Translators: only spoken. The letters of the board's squares, a to j, with a space between each.
// If a voice in your language may not know Latin letters, spell them as chess players say them.
const FILES = tc("spoken", "A B C D E F G H I J").split(" ");

const SQUARE = /(?<start>^|[^\p{L}\d])([a-j])(10|[1-9])(?![\p{L}\d])/gu;
const TIME = /\b(?:(\d+):)?(\d+):([0-5]\d)\b/g;

/** @param {string} text */
export function sayable(text) {
  return text
    .replace(SQUARE, (_, start, file, rank) => start + square(file, rank))
    .replace(TIME, (_, hour, minute, second) => duration({ hour, minute, second }));
}

/**
 * "a4" may be read as a word, and "A 4" as "a four".
 * @param {string} file
 * @param {string} rank
 */
function square(file, rank) {
  const name = FILES["abcdefghij".indexOf(file)] ?? file;
  return name.length > 1 ? `${name} ${rank}` : name + rank;
}

/**
 * "3:00" would be read as three o'clock.
 * @param {Record<string, string | undefined>} counts by unit
 */
function duration(counts) {
  const some = Object.keys(counts).filter((unit) => Number(counts[unit]));
  const said = (/** @type {string} */ unit) =>
    Number(counts[unit]).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
  return (some.length ? some : ["second"]).map(said).join(" ");
}
