/** A board of your own: uploading it, and the verdict on it. */

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button } from "../parts/buttons.js";
import { drawing, icon } from "../parts/icons.js";
import { attempt, job, problem } from "./_kit-job.js";
import { patiently } from "./_patiently.js";
import { playtest } from "./_playtest.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Kind } from "../lib/types.js" */
/** @typedef {{facts: string[], warnings: string[], uploaded: boolean}} Verdict */

const LARGEST_BOARD = 1024 * 1024;
// Android goes by type and not by ending. Numbers files are let in so that the box can explain.
const SPREADSHEETS = ".xlsx,.ods,.xls,.csv,.tsv,.txt,.numbers,text/*";
const DOT = "M12 11a1 1 0 1 0 .1 0";
const UPLOAD = "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4";

const state = {
  /** @type {{url: string, verdict?: Verdict, problem?: string}} */
  checked: { url: "" },
  changes: 0,
  lastNews: 0,
};

/**
 * Changes whenever the next board may have, here or on someone else's phone.
 * @param {Page} page
 * @param {Kind} kind
 */
export function version({ view }, { kind }) {
  state.lastNews = view.log.filter((line) => line.cue === "board").pop()?.n ?? state.lastNews;
  // Any house rule may shape the board.
  const rules = encodeURIComponent(JSON.stringify(view.house_rules[kind]));
  return [state.changes, state.lastNews, rules].join("-");
}

/**
 * @param {Page} page
 * @param {Kind} kind
 */
export function ownBoard(page, kind) {
  const { verdict, problem: unchecked } = checked(page, kind);
  const own = page.view.own_boards.includes(kind.kind);
  const playing = page.game?.kind === kind.kind && page.game.phase !== "over";
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.[0]) upload(page, kind, input.files[0]);
    input.value = ""; // so that the same file, once mended, can be chosen again
  };
  const forget = () => setBoard(page, kind, { method: "DELETE" });
  return h(
    "section.kit-own.stack",
    {},
    h("h3", {}, t("Design your own board")),
    h(
      "p",
      {},
      t("Change the squares in a spreadsheet, upload the file, and play or print on that."),
    ),
    h(
      ".links",
      {},
      h(
        "a.button.small",
        { href: `/api/boards/${kind.kind}.csv`, download: true },
        t("Get the CSV"),
      ),
      page.inControl &&
        h(
          "label.button.small",
          { "aria-busy": job.busy === "board" || null },
          drawing(UPLOAD),
          t("Upload a board"),
          h("input.unseen", { type: "file", accept: SPREADSHEETS, onchange }),
        ),
    ),
    problem("board"),
    playtest(page, kind.kind, "div"),
    h(
      ".kit-verdict.stack",
      { role: "status" },
      h("h3", {}, own ? t("Your board") : t("The usual board")),
      own && playing && h("p", {}, t("The game being played keeps the board that it began on.")),
      verdict ? findings(verdict) : h("p.hint", {}, unchecked ?? t("Checking it…")),
    ),
    page.inControl &&
      verdict?.uploaded &&
      button(forget, { class: "small" }, icon("undo"), t("Back to the usual board")),
  );
}

/** @param {Verdict} verdict */
function findings({ facts, warnings }) {
  return h(
    "ul",
    {},
    warnings.map((text) => h("li.problem", {}, icon("warning"), h("span", {}, text))),
    facts.map((text) => h("li", {}, drawing(DOT), h("span", {}, text))),
  );
}

/**
 * The verdict on the next board, which is asked for when it is first wanted.
 * @param {Page} page
 * @param {Kind} kind
 */
function checked(page, kind) {
  const url = `/api/boards/${kind.kind}/verdict?next=${version(page, kind)}`;
  if (state.checked.url !== url) {
    const wanted = { url };
    state.checked = wanted;
    patiently(url)
      .then((response) => response.json())
      .then(
        (verdict) => Object.assign(wanted, { verdict }),
        (error) => {
          Object.assign(wanted, { problem: error.message });
          setTimeout(() => {
            state.changes++;
            page.set();
          }, 5000);
        },
      )
      .then(() => page.set());
  }
  return state.checked;
}

/**
 * @param {Page} page
 * @param {Kind} kind
 * @param {File} file
 */
function upload(page, kind, file) {
  // One byte over the limit is enough for the box to refuse it.
  return setBoard(page, kind, { method: "PUT", body: file.slice(0, LARGEST_BOARD + 1) });
}

/**
 * @param {Page} page
 * @param {Kind} kind
 * @param {RequestInit} request
 */
function setBoard(page, kind, request) {
  return attempt(page, "board", async () => {
    await patiently(`/api/boards/${kind.kind}`, request);
    state.changes++;
  });
}
