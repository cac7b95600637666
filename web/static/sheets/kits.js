/** Kits to print, for the games and for the box itself, and boards of your own. */

import { h } from "../lib/dom.js";
import { t, tc } from "../lib/words.js";
import { button, choice } from "../parts/buttons.js";
import { chosenKind } from "../parts/choosing.js";
import { drawing, emblem, icon } from "../parts/icons.js";
import { lasting } from "./_lasting.js";
import { patiently } from "./_patiently.js";
import { playtest } from "./_playtest.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Kind } from "../lib/types.js" */
/** @typedef {{facts: string[], warnings: string[], uploaded: boolean}} Verdict */

export const styles = ["sheets/kits.css"];

const LARGEST_BOARD = 1024 * 1024;
// Android goes by type and not by ending. Numbers files are let in so that the box can explain.
const SPREADSHEETS = ".xlsx,.ods,.xls,.csv,.tsv,.txt,.numbers,text/*";
const DOT = "M12 11a1 1 0 1 0 .1 0";
const UPLOAD = "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4";
/** @type {[string, string][]} */
const PAPERS = [
  ["a4", tc("paper size", "A4")],
  ["letter", tc("paper size", "Letter")],
  ["a3", tc("paper size", "A3")],
];

/** Kept outside `page.local`, so that a game starting elsewhere forgets none of it. */
const state = {
  paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4",
  /** The sizes of the box's parts. With no display's, the box goes by its configuration. */
  display: "",
  button: "24",
  /** What the box is doing for us: "kit", "board" or nothing. */
  busy: "",
  /** @type {{of: string, text: string} | null} */
  problem: null,
  /** @type {{url: string, verdict?: Verdict, problem?: string}} */
  checked: { url: "" },
  changes: 0,
  lastNews: 0,
};

/**
 * @param {Page} page
 * @returns {import("../lib/page.js").Sheet}
 */
export function sheet(page) {
  const kinds = page.app.kinds.filter((kind) => kind.kit);
  const wanted = page.game?.kind ?? chosenKind(page).kind;
  const kind = kinds.find((kind) => kind.kind === wanted) ?? kinds[0];
  // It keeps to the game that it opened on, whatever is chosen or started meanwhile.
  page.app.sheet = lasting((page) => kit(page, kind, kinds));
  return kit(page, kind, kinds);
}
lasting(sheet);

/**
 * @param {Page} page
 * @param {Kind} kind
 * @param {Kind[]} kinds
 * @returns {import("../lib/page.js").Sheet}
 */
function kit(page, kind, kinds) {
  return {
    title: t("Print {game}", { game: kind.title }),
    body: [
      tabs(page, kind, kinds),
      h("img.kit-board", {
        key: kind.kind,
        src: `/api/boards/${kind.kind}.svg?next=${version(page, kind)}`,
        alt: t("The {game} board", { game: kind.title }),
      }),
      ...getting(page, kind.kind),
      h(
        "p.hint",
        {},
        t("A PDF of the rules, pieces and board. Print it at 100%, in colour or grey."),
      ),
      kind.takes_board ? ownBoard(page, kind) : playtest(page, kind.kind, "section.kit-own"),
    ],
  };
}

/**
 * @param {Page} page
 * @param {Kind[]} kinds
 * @returns {import("../lib/page.js").Sheet}
 */
function boxKit(page, kinds) {
  const { display, button } = state;
  /** @type {[string, string][]} */
  const displays = [
    // Translators: the size of display that the box's configuration suggests.
    ["", t("As set up")],
    ["0.96", t("0.96″ display")],
    ["1.3", t("1.3″ display")],
  ];
  /** @type {[string, string][]} */
  const buttons = ["24", "30"].map((size) => [size, t("{size} mm buttons", { size })]);
  return {
    title: t("Print for the box"),
    body: [
      tabs(page, null, kinds),
      h("img.kit-board.short", {
        key: "box",
        src: "/static/sheets/card-stations.svg",
        alt: t("Stations folded from card"),
      }),
      choice(t("Display"), displays, display, (display) => change(page, { display })),
      choice(t("Buttons"), buttons, button, (button) => change(page, { button })),
      ...getting(page, "box", display ? { button, display } : { button }),
      h(
        "p.hint",
        {},
        t("Page 1 says what the buttons do. Then come labels, faceplates and fold-up stations."),
      ),
    ],
  };
}

/**
 * @param {Page} page
 * @param {Kind | null} chosen null for the box
 * @param {Kind[]} kinds
 */
function tabs(page, chosen, kinds) {
  const choose = (/** @type {Kind | null} */ other) => {
    state.problem = null;
    page.open(lasting((page) => (other ? kit(page, other, kinds) : boxKit(page, kinds))));
  };
  const tab = (/** @type {Kind | null} */ each) =>
    each ? [emblem(each), h("span.unseen", {}, each.title)] : tc("the device", "Box");
  return choice(
    t("Game"),
    [...kinds, null].map((each) => [each, tab(each)]),
    chosen,
    choose,
  );
}

/**
 * The paper, and the button that fetches a kit.
 * @param {Page} page
 * @param {string} name
 * @param {Record<string, string>} [sizes]
 */
function getting(page, name, sizes) {
  const making = state.busy === "kit";
  const query = new URLSearchParams({ paper: state.paper, ...sizes });
  return [
    choice(t("Paper"), PAPERS, state.paper, (paper) => change(page, { paper })),
    button(
      () => download(page, `/api/kits/${name}.pdf?${query}`),
      { class: "primary", "aria-busy": making || null },
      icon("print"),
      making ? t("Making your kit…") : t("Download the kit"),
    ),
    problem("kit"),
  ];
}

/**
 * Changes whenever the next board may have, here or on someone else's phone.
 * @param {Page} page
 * @param {Kind} kind
 */
function version({ view }, { kind }) {
  state.lastNews = view.log.filter((line) => line.cue === "board").pop()?.n ?? state.lastNews;
  // Any house rule may shape the board.
  const rules = encodeURIComponent(JSON.stringify(view.house_rules[kind]));
  return [state.changes, state.lastNews, rules].join("-");
}

/**
 * @param {Page} page
 * @param {Kind} kind
 */
function ownBoard(page, kind) {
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
          { "aria-busy": state.busy === "board" || null },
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

/** @param {string} of */
function problem(of) {
  return state.problem?.of === of && h("p.problem", { role: "alert" }, state.problem.text);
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
          setTimeout(() => change(page, { changes: state.changes + 1 }), 5000);
        },
      )
      .then(() => page.set());
  }
  return state.checked;
}

/**
 * @param {Page} page
 * @param {string} href
 */
function download(page, href) {
  // Asking first shows progress and any refusal. The box then has the kit ready for the browser.
  return attempt(page, "kit", async () => {
    await (await patiently(href)).blob();
    Object.assign(document.createElement("a"), { href, download: "" }).click();
  });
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

/**
 * @param {Page} page
 * @param {string} busy
 * @param {() => Promise<void>} work
 */
async function attempt(page, busy, work) {
  if (state.busy === busy) return;
  change(page, { busy, problem: null });
  try {
    await work();
  } catch (error) {
    state.problem = { of: busy, text: /** @type {Error} */ (error).message };
  }
  change(page, { busy: "" });
}

/**
 * @param {Page} page
 * @param {Partial<typeof state>} changes
 */
function change(page, changes) {
  Object.assign(state, changes);
  page.set();
}
