import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button } from "../parts/buttons.js";
import { icon } from "../parts/icons.js";

/** @import { Page } from "../lib/page.js" */
/** @import { IconName } from "../parts/icons.js" */

/** @type {(act: () => unknown, name: IconName, text: string) => import("../lib/dom.js").Tag} */
const item = (act, name, text) => button(act, { key: name }, icon(name), text);

/** @param {Page} page */
export function menu(page) {
  const { app, game } = page;
  const opening = (/** @type {string} */ path) => () => page.open(path);
  const how = game && page.kind().how;
  const playing = game && !page.view.frozen && game.phase !== "over";
  const reader = playing ? app.lazily("speech/reading.js") : undefined;
  const elsewhere = page.shared ? "/" : "/table";
  return {
    title: t("Menu"),
    body: h(
      "nav.menu",
      {},
      how && item(opening(how), "book", t("How to play")),
      playing && item(() => reader?.readChoices(page), "play", t("Read my choices")),
      item(opening("sheets/people.js"), "people", t("People and seats")),
      item(opening("sheets/invite.js"), "invite", t("Invite someone")),
      item(opening("sheets/log.js"), "log", t("What happened")),
      item(opening("sheets/history.js"), "history", t("Past games")),
      app.kinds.some((kind) => kind.kit) &&
        item(opening("sheets/kits.js"), "print", t("Print a game")),
      item(opening("speech/sheet.js"), app.muted ? "muted" : "sound", t("Sound and speech")),
      item(opening("sheets/language.js"), "globe", t("Language")),
      h(
        "a.button",
        { href: elsewhere },
        icon("screen"),
        page.shared ? t("Phone page") : t("Big screen"),
      ),
      !playing && page.inControl && item(opening("sheets/this-box.js"), "rules", t("This box")),
      page.view.ways_out.park &&
        item(() => page.send({ type: "park" }), "freeze", t("Save for later")),
      game && page.inControl && item(() => endGame(page), "stop", t("End the game")),
      !page.inControl &&
        page.view.ways_out.retire.length > 0 &&
        item(opening("sheets/stopping.js"), "stop", t("Retire from the game")),
    ),
  };
}

/** @param {Page} page */
export function endGame(page) {
  const finished = page.game.phase === "over";
  if (finished || page.kind().gives_way) return page.send({ type: "end", finished });
  return page.open("sheets/stopping.js");
}
