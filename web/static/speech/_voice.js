/** Which of the browser's voices speaks. */

import { language } from "../lib/words.js";

/** Apple lists joke voices, such as Bells and Zarvox, and rougher ones, among its real ones. */
const ODD = /eloquence|speech\.synthesis\.voice\.(?!alex)/i;
const LISTING_MS = 1000;

/** @type {(tag: string) => string} Android writes "de_DE" */
const tidy = (tag) => tag.toLowerCase().replace("_", "-");

/**
 * The best one in the page's language that sends no words off the device. Ask each time, as some
 * browsers list their voices late.
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function bestVoice() {
  const accents = navigator.languages.map(tidy);
  const merit = (/** @type {SpeechSynthesisVoice} */ { voiceURI, lang, default: usual }) =>
    (ODD.test(voiceURI) ? 0 : 4) + (accents.includes(tidy(lang)) ? 2 : 0) + Number(usual);
  const base = (/** @type {string} */ tag) => tidy(tag).split("-")[0];
  return (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && base(voice.lang) === base(language))
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Resolves when the browser has listed more voices, or has had time to. */
export function voicesListed() {
  return new Promise((resolve) => {
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", resolve, { once: true });
    setTimeout(resolve, LISTING_MS);
  });
}
