/** Reads this device's choices, or the open sheet, aloud when asked. */

import { h, propsOf } from "../lib/dom.js";
import { wakeSpeech } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { iconButton } from "../parts/buttons.js";
import { hush, say, saying } from "./_speaker.js";
import { bestVoice, voicesListed } from "./_voice.js";

/** @import { Page } from "../lib/page.js" */

export const styles = ["speech/speech.css"];

const PIECES = "h2, h3, p, button";
const NOT_CHOICES = ".news, .lesson-place, .computer-moves, .invitation";
const LOOK_MS = 250;

/** @type {(call: import("./_speaker.js").Call) => boolean} */
const asked = (call) => !!call.asked;

/**
 * For the header of a sheet that is worth reading.
 * @param {Page} page
 */
export function sheetButton(page) {
  const { app } = page;
  const { sheet } = app;
  const start = () => {
    wakeSpeech();
    read(page, wordsIn(app.root.querySelector("dialog .body")), () => app.sheet === sheet);
  };
  const drawn = saying(asked)
    ? iconButton(() => stop(page), "stop", t("Stop reading"))
    : iconButton(start, "sound", t("Read aloud"));
  // It is one button, which keeps the keyboard's focus.
  return h(
    drawn.tag,
    { ...drawn.props, key: "read", class: [drawn.props.class, "read"] },
    drawn.children,
  );
}

/**
 * It stops once the choices have changed.
 * @param {Page} page
 */
export function readChoices(page) {
  const { app } = page;
  wakeSpeech();
  app.stopReading = stopButton;
  page.close();
  const own = app.module?.calls?.choices?.(page);
  const words = own ?? wordsIn(app.root.querySelector(".controls"), NOT_CHOICES);
  const open = () => JSON.stringify(app.link.view?.actions.map(({ prompt }) => prompt));
  const then = open();
  const holds = () => !app.sheet && open() === then;
  read(page, words.length ? words : [t("Nothing to do just now")], holds);
}

/** @param {Page} page */
function stopButton(page) {
  if (!saying(asked)) return null;
  const drawn = iconButton(() => stop(page), "stop", t("Stop reading"));
  return h(".stop-reading", { key: "stop reading" }, drawn);
}

/** @param {Page} page */
function stop(page) {
  hush(asked);
  page.app.draw();
}

/**
 * @param {Page} page
 * @param {string[]} texts
 * @param {() => boolean} holds
 */
async function read({ app }, texts, holds) {
  if (!bestVoice()) await voicesListed();
  if (!bestVoice()) return app.say(t("This device has no voice for this language."));
  hush((call) => !call.urgency);
  say(
    ...texts.map((text) => ({
      text,
      holds,
      asked: true,
      long: true,
      needed: true,
      keeps: Infinity,
    })),
  );
  app.draw();
  const watching = setInterval(() => {
    if (saying(asked)) return;
    clearInterval(watching);
    app.draw();
  }, LOOK_MS);
}

/**
 * What is written there, a heading, paragraph or button at a time.
 * @param {Element | null} part
 * @param {string} [except]
 */
function wordsIn(part, except) {
  // By how it was drawn, since one that only rests after a tap is greyed out too.
  const offered = (/** @type {Element} */ each) => !propsOf(each)["aria-disabled"];
  return [...(part?.querySelectorAll(PIECES) ?? [])]
    .filter(offered)
    .filter((each) => each.getClientRects().length && !each.parentElement?.closest(PIECES))
    .filter((each) => !each.closest("[aria-hidden=true]") && !(except && each.closest(except)))
    .map((each) => each.getAttribute("aria-label") ?? wordsOf(each))
    .filter(Boolean);
}

/**
 * Parts that stand apart on the screen would run together, so they get a comma between them.
 * @param {Node} node
 * @returns {string}
 */
function wordsOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("[aria-hidden=true]")) return "";
  /** @type {(words: string, part: string) => string} */
  const add = (words, part) => {
    if (!/^[\p{L}\d]/u.test(part) || !/\S$/.test(words)) return words + part;
    return words + (/[\p{L}\d]$/u.test(words) ? ", " : " ") + part;
  };
  return [...node.childNodes].map(wordsOf).reduce(add, "");
}
