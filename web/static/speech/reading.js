/** Reads this device's choices, or the open sheet, aloud when asked. */

import { h } from "../lib/dom.js";
import { wakeSpeech } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { button, iconButton } from "../parts/buttons.js";
import { icon } from "../parts/icons.js";
import { hush, say, saying } from "./_speaker.js";
import { bestVoice, voicesListed } from "./_voice.js";

/** @import { Page } from "../lib/page.js" */

export const styles = ["speech/speech.css"];

const PIECES = "h2, h3, p, button";
const NOT_CHOICES = ".news, .lesson-place, .computer-moves, .invitation, [aria-disabled]";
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
  const props = { key: "stop reading", class: "small stop-reading" };
  return button(() => stop(page), props, icon("stop"), t("Stop reading"));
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
  return [...(part?.querySelectorAll(PIECES) ?? [])]
    .filter((each) => each.getClientRects().length && !each.parentElement?.closest(PIECES))
    .filter((each) => !each.closest("[aria-hidden=true]") && !(except && each.closest(except)))
    .map((each) => each.getAttribute("aria-label") ?? wordsOf(each))
    .filter(Boolean);
}

/**
 * A button's parts stand apart on the screen, and would run together.
 * @param {Node} node
 * @returns {string}
 */
function wordsOf(node) {
  if (!(node instanceof Element && node.closest("button"))) return node.textContent?.trim() ?? "";
  if (node.matches("[aria-hidden=true]")) return "";
  return [...node.childNodes].map(wordsOf).filter(Boolean).join(", ");
}
