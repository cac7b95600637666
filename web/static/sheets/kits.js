/** Kits to print, for the games and for the box itself. */

import { h } from "../lib/dom.js";
import { t, tc } from "../lib/words.js";
import { button, choice } from "../parts/buttons.js";
import { chosenKind } from "../parts/choosing.js";
import { emblem, icon } from "../parts/icons.js";
import { attempt, job, problem } from "./_kit-job.js";
import { lasting } from "./_lasting.js";
import { ownBoard, version } from "./_own-board.js";
import { patiently } from "./_patiently.js";
import { playtest } from "./_playtest.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Kind } from "../lib/types.js" */

export const styles = ["sheets/kits.css"];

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
    job.problem = null;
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
  const making = job.busy === "kit";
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
 * @param {Partial<typeof state>} changes
 */
function change(page, changes) {
  Object.assign(state, changes);
  page.set();
}
