/** Between games: take a seat, choose a game and its house rules. */

import { h } from "../lib/dom.js";
import { listed, t, tn } from "../lib/words.js";
import { button, commandButton } from "../parts/buttons.js";
import { choose, chosenKind } from "../parts/choosing.js";
import { emblem, icon } from "../parts/icons.js";
import { invitation } from "../parts/invite.js";
import { presetChoice, presetInForce, ruleField, unusualRules } from "../parts/rules.js";
import { askNewEvening, seats } from "./seats.js";
import { MOST_NAMED, starting } from "./starting.js";

/** @import { Tag } from "../lib/dom.js" */
/** @import { Page } from "../lib/page.js" */
/** @import { Kind, Rule } from "../lib/types.js" */
/** @import { IconName } from "../parts/icons.js" */

/** @param {Page} page */
export function lobby(page) {
  const kind = chosenKind(page);
  const { old_guests, parked } = page.view;
  const standing = page.view.players.filter((player) => !player.seat).map((player) => player.name);
  // A few who are left out are named beside Start instead.
  const { length: leftOut } = page.view.lobby.left_out;
  const unnamed = standing.length > 0 && (leftOut === 0 || leftOut > MOST_NAMED);
  return h(
    "main.lobby",
    {},
    old_guests && page.inControl && oldGuests(page),
    h(
      "section.company.stack",
      {},
      page.shared && invitation(page),
      h(
        "header.spread",
        {},
        h(
          "h2",
          {},
          page.mine.some((player) => !player.seat) ? t("Take a seat") : t("At the table"),
        ),
        aside(page, "people", t("People")),
        !page.shared && aside(page, "invite", t("Invite")),
      ),
      seats(page),
      unnamed && h("p.hint", {}, t("Also here: {players}", { players: listed(standing) })),
      parked.length > 0 && saved(page),
    ),
    h(
      "section.choosing.stack",
      {},
      h(
        "header.spread",
        {},
        h("h2", {}, page.inControl ? t("Choose a game") : t("The next game")),
        aside(page, "history", t("Past games")),
      ),
      page.inControl && shelf(page, kind),
      about(page, kind),
    ),
    starting(page, kind),
  );
}

/** @type {(open: () => void, name: IconName, text: string) => Tag} */
const link = (open, name, text) => button(open, { key: text, class: "small" }, icon(name), text);

/**
 * @param {Page} page
 * @param {"people" | "invite" | "history"} name of both the sheet and its icon
 * @param {string} text
 */
function aside(page, name, text) {
  const props = { key: name, class: "small quiet" };
  return button(() => page.open(`sheets/${name}.js`), props, icon(name), text);
}

/** @param {Page} page */
function oldGuests(page) {
  return h(
    ".banner.asking",
    {},
    h("p", {}, t("The table is set as it was last time.")),
    commandButton(page, { type: "same_evening" }, { class: "small" }, t("Same guests")),
    button(() => askNewEvening(page), { class: "small primary" }, t("New evening")),
  );
}

/**
 * One row, however many there are. A lone game can be resumed from it.
 * @param {Page} page
 */
function saved(page) {
  const { parked } = page.view;
  const [{ kind, number, summary }] = parked;
  const titles = parked.map((game) => page.kind(game.kind).title);
  const [name, note] =
    parked.length === 1
      ? [t("Saved: {game}", { game: titles[0] }), summary]
      : [
          tn("{count} saved game", "{count} saved games", parked.length),
          listed([...new Set(titles)]),
        ];
  return h(
    ".saved",
    {},
    button(
      () => page.open("sheets/saved.js"),
      { key: "open" },
      emblem(page.kind(kind)),
      h("span.who", {}, h("span.label", {}, name), h("small.label", {}, note)),
    ),
    parked.length === 1 &&
      page.inControl &&
      commandButton(page, { type: "unpark", number }, { class: "small" }, t("Resume")),
  );
}

/**
 * @param {Page} page
 * @param {Kind} chosen
 */
function shelf(page, chosen) {
  const pick = (/** @type {Kind} */ kind) =>
    button(
      () => choose(page, { game: kind.kind }),
      { key: kind.kind, taps: "choose", "aria-pressed": kind === chosen },
      emblem(kind),
      kind.title,
    );
  const games = page.app.kinds.filter((kind) => !kind.tool);
  const tools = page.app.kinds.filter((kind) => kind.tool);
  return [
    h(".shelf", { role: "group", "aria-label": t("Choose a game") }, games.map(pick)),
    h(".tools", { role: "group", "aria-label": t("Tools for any game") }, tools.map(pick)),
  ];
}

/**
 * @param {Page} page
 * @param {Kind} kind
 */
function about(page, kind) {
  const names = Object.keys(kind.house_rules);
  const unusual = unusualRules(page, kind);
  const preset = presetInForce(page, kind);
  if (page.view.own_boards.includes(kind.kind)) unusual.push(t("On a board of your own"));
  const { how, kit } = kind;
  const ownRules = () => page.open((page) => houseRules(page, kind));
  const hasPresets = kind.presets.length > 0;
  const links = [
    page.inControl &&
      !hasPresets &&
      Object.values(kind.house_rules).some(needsSheet) &&
      link(ownRules, "rules", t("House rules")),
    !!how && link(() => page.open(how), "book", t("How to play")),
    kit && link(() => page.open("sheets/kits.js"), "print", t("Print it")),
  ].filter(Boolean);
  return h(
    ".about.card.stack",
    {},
    !page.inControl && h("h3.next-game", {}, emblem(kind), kind.title),
    h("p.blurb", {}, kind.blurb),
    page.inControl && hasPresets && presetChoice(page, kind, ownRules),
    preset &&
      h("p.hint.preset", {}, !page.inControl && h("strong", {}, preset.title), preset.blurb),
    page.inControl &&
      names.map((name) => kind.house_rules[name].upfront && ruleField(page, kind, name)),
    unusual.length > 0 &&
      h(
        "ul.tags",
        {},
        unusual.map((text) => h("li", {}, text)),
      ),
    links.length > 0 && h(".links", {}, links),
  );
}

/**
 * Whether a rule offers a choice that the lobby itself does not show.
 * @param {Rule} rule
 */
function needsSheet({ upfront, labels }) {
  return !upfront && (!labels || Object.keys(labels).length > 1);
}

/**
 * @param {Page} page
 * @param {Kind} kind
 */
function houseRules(page, kind) {
  // Another game's rules must not come up under a finger, nor this one's bring it back.
  if (!page.inControl || chosenKind(page) !== kind) return null;
  const names = Object.keys(kind.house_rules);
  const main = names.filter((name) => name in (kind.presets[0]?.rules ?? {}));
  return {
    title: t("House rules"),
    body: [
      [...new Set([...main, ...names])].map((name) => ruleField(page, kind, name)),
      button(
        () => choose(page, { game: kind.kind, usual: true }),
        { class: "quiet" },
        t("Back to the usual rules"),
      ),
    ],
    foot: button(() => page.close(), { class: "primary" }, t("Done")),
  };
}
