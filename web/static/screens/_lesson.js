/** What a guided game has to say just now. */

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { commandButton } from "../parts/buttons.js";

/** @import { Page } from "../lib/page.js" */

/**
 * Its place stays in the page while empty, so that a screen reader hears what comes into it.
 * @param {Page} page
 */
export function lesson(page) {
  const { guided, lesson, frozen } = page.view;
  if (!guided && !lesson) return null;
  if (!lesson || frozen) return h(".lesson-place.unseen", { "aria-live": "polite" });
  const gotIt = { type: "got_it", lesson: lesson.n };
  return h(
    ".lesson-place",
    { "aria-live": "polite" },
    h(
      ".lesson",
      { role: "group", "aria-label": t("Lesson"), mount: makeRoom },
      h("p", { key: lesson.n }, lesson.text),
      h(
        ".spread",
        {},
        // Translators: the game goes on, with no more lessons.
        commandButton(
          page,
          { ...gotIt, enough: true },
          { class: "small quiet" },
          t("Stop teaching"),
        ),
        commandButton(page, gotIt, { class: "small primary" }, t("Got it")),
      ),
    ),
  );
}

/**
 * Tells the board how much height to give up, which depends on the words and the language.
 * @param {HTMLElement} card
 */
function makeRoom(card) {
  const play = /** @type {HTMLElement} */ (card.closest(".play"));
  const measure = () =>
    card.isConnected && play.style.setProperty("--lesson", `${card.offsetHeight}px`);
  new ResizeObserver(measure).observe(card);
  measure();
}
