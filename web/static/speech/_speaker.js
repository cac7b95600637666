/** Says one thing at a time. The browser's own queue can be neither reordered nor thinned. */

import { tunePlays } from "../lib/sound.js";
import { sayable } from "./_sayable.js";
import { bestVoice } from "./_voice.js";

/**
 * @typedef {object} Call
 * @property {string} text
 * @property {number} [urgency] it goes before, and interrupts, whatever has less
 * @property {string} [topic] it takes the place of any that still wait with the same
 * @property {number} [waits] for how many milliseconds it lets others go first
 * @property {number} [keeps] for how many milliseconds it is worth beginning
 * @property {() => boolean} [holds] whether it is still true
 * @property {boolean} [long] it is cut short once it no longer holds
 * @property {boolean} [needed] it is begun again after an interruption
 * @property {boolean} [asked] someone asked to have it read, so it is no part of the calling
 */

/** @typedef {Call & {from: number, until: number}} Waiting */

const KEEPS_MS = 8000;
const LOOK_MS = 100;
/** A browser may take this long to admit that it is speaking. */
const STARTING_MS = 500;
/** Slower than any voice. After this long it is taken to be stuck. */
const slowestMs = (/** @type {string} */ text) => 2500 + 130 * text.length;

/** @type {Waiting[]} */
let waiting = [];
/**
 * Holding the utterance keeps Chrome from collecting it before its `end`.
 * @type {{call: Waiting, utterance: SpeechSynthesisUtterance, since: number} | null}
 */
let now = null;
let cancelledAt = 0;
let timer = 0;

/** @param {Call[]} calls */
export function say(...calls) {
  for (const call of calls) {
    waiting = waiting.filter(({ topic }) => !topic || topic !== call.topic);
    const from = Date.now() + (call.waits ?? 0);
    waiting.push({ ...call, from, until: from + (call.keeps ?? KEEPS_MS) });
  }
  carryOn();
}

/** @param {(call: Call) => boolean} [which] all, unless it says */
export function hush(which = () => true) {
  waiting = waiting.filter((call) => !which(call));
  if (now && which(now.call)) cutShort();
}

/**
 * Drops the calls that have not been begun, and says whether there were any.
 * @param {string} topic
 */
export function withdraw(topic) {
  const { length } = waiting;
  waiting = waiting.filter((call) => call.topic !== topic);
  return waiting.length < length;
}

/**
 * Whether any such call is being said, or waits to be.
 * @param {(call: Call) => boolean} which
 */
export function saying(which) {
  return waiting.some(which) || (!!now && which(now.call));
}

function cutShort() {
  now = null;
  speechSynthesis.cancel();
  // Some browsers lose what is spoken straight after a cancel.
  cancelledAt = Date.now();
}

function carryOn() {
  clearTimeout(timer);
  const urgency = (/** @type {Call} */ call) => call.urgency ?? 0;
  waiting = waiting
    .filter((call) => Date.now() <= call.until && call.holds?.() !== false)
    .sort((a, b) => urgency(b) - urgency(a));
  if (now) {
    const { call, utterance, since } = now;
    const age = Date.now() - since;
    // iOS may send no `end`, and may go on claiming to speak.
    if (age > STARTING_MS && !speechSynthesis.speaking && !speechSynthesis.pending) now = null;
    else if (age > slowestMs(utterance.text) || (call.long && call.holds?.() === false)) cutShort();
    else if (waiting[0] && urgency(waiting[0]) > urgency(call)) {
      cutShort();
      if (call.needed) waiting.unshift(call);
    }
  }
  const clear = !now && !tunePlays() && Math.abs(Date.now() - cancelledAt) >= LOOK_MS;
  const next = waiting.findIndex((call) => !call.waits || call.from <= Date.now());
  if (clear && next >= 0) begin(waiting.splice(next, 1)[0]);
  if (now || waiting.length) timer = setTimeout(carryOn, LOOK_MS);
}

/** @param {Waiting} call */
function begin(call) {
  const voice = bestVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(sayable(call.text));
  const done = () => {
    if (now?.utterance !== utterance) return;
    now = null;
    carryOn();
  };
  Object.assign(utterance, { voice, lang: voice.lang, onend: done, onerror: done });
  now = { call, utterance, since: Date.now() };
  speechSynthesis.speak(utterance);
}

// Speech outlives its page, and timers are too slow in a hidden one.
addEventListener("pagehide", () => hush());
document.addEventListener("visibilitychange", () => document.hidden && hush());
