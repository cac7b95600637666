/** What surrounds every screen: the bar at the top, warnings, the open sheet and the toast. */

import { stayAwake } from "../lib/_awake.js";
import { closeOnBack } from "../lib/_back.js";
import { h, withTags } from "../lib/dom.js";
import { Page } from "../lib/page.js";
import { audible } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { button, iconButton } from "../parts/buttons.js";
import { emblem, icon } from "../parts/icons.js";
import { menu } from "../sheets/menu.js";
import { banners } from "./banners.js";
import { joining } from "./join.js";
import { lobby } from "./lobby.js";

/** @import { App } from "../lib/app.js" */

/** @param {App} app */
export function frame(app) {
  const { view, status } = app.link;
  const page = view && new Page(app, view);
  const nameless = page && !page.shared && !page.mine.length && !app.watching;
  if (!page || nameless || !app.kinds.length) {
    const screen = status === "outside" || nameless ? joining(app, page) : splash(status);
    closeOnBack(null);
    stayAwake(false);
    return { content: [screen, toast(app)], ticking: false };
  }
  const screen = page.game ? inPlay(page) : lobby(page);
  const open = sheet(page);
  const classes = [status, view.frozen && "frozen"];
  const ticking = !!app.module?.ticks?.(page);
  closeOnBack(app.sheet ? () => page.close() : null);
  const advise = stayAwake(ticking || (app.role === "phone" && !!app.caller && !!page.game));
  return {
    content: [
      h(".frame", { class: classes }, bar(page), banners(page), screen),
      h("p.unseen", { "aria-live": "polite" }, page.game && playScreen(app)?.announcement(page)),
      !open && app.stopReading?.(page),
      open ?? toast(app),
      advise && !open && !app.toast && sleepAdvice(),
    ],
    ticking,
  };
}

function sleepAdvice() {
  // Translators: Auto-Lock and Screen timeout are what iPhones and Android phones call the setting.
  const text = t("To keep this screen on, lengthen Auto-Lock or Screen timeout in Settings.");
  return h("p.sleep-advice", { role: "status" }, text);
}

/** @param {string} status */
function splash(status) {
  return h(
    "main.welcome",
    {},
    h("img.logo", { src: "/static/icon.svg", alt: "" }),
    h("h1", {}, t("Tabletop Companion")),
    status === "offline" && h("p", { role: "alert" }, t("The box is not answering. Still trying…")),
  );
}

/** @type {(app: App) => typeof import("./playing.js") | undefined} */
const playScreen = (app) => app.lazily("screens/playing.js");

/** @param {Page} page */
function inPlay(page) {
  const { app, view } = page;
  const [screen, module] = [playScreen(app), app.module];
  screen?.dropStaleHint(page);
  const drawn = view.fault
    ? app.lazily("screens/fault.js")?.atFault(page)
    : module && screen?.playing(page, module);
  return drawn ?? h("main.fetching", { "aria-busy": true }, emblem(page.kind()));
}

/** @param {Page} page */
function bar(page) {
  const { app, game, view } = page;
  const canFreeze = game && game.phase !== "over" && !view.frozen && page.kind().freezes;
  const undo = view.undo && playScreen(app)?.undo;
  const runs = game && page.inControl;
  const code = h("strong", {}, view.join.code);
  const needsTap = app.role === "table" && !audible() && !app.muted;
  return h(
    "header.bar",
    {},
    game ? emblem(page.kind()) : h("img.emblem", { src: "/static/icon.svg", alt: "" }),
    h(
      ".title",
      {},
      h("h1", {}, game ? page.kind().title : t("Tabletop")),
      view.seeded && (!game || page.kind().rolls) && h("small", {}, t("Dice not secret")),
    ),
    game && playScreen(app)?.readyingButton(page),
    game && page.shared && h("p.join-code", {}, withTags(t("Join code {code}"), { code })),
    // Any tap wakes the sound, so this one need only say what to expect.
    needsTap &&
      button(
        () => app.caller?.sayIfVoiceless(app),
        { key: "sound", class: "small" },
        icon("sound"),
        t("Turn on sound"),
      ),
    game && playScreen(app)?.hintButton(page),
    runs && iconButton(undo && (() => undo(page)), "undo", t("Undo")),
    runs && iconButton(canFreeze && (() => page.send({ type: "freeze" })), "freeze", t("Freeze")),
    iconButton(() => page.open(menu), "menu", t("Menu")),
  );
}

/** @param {Page} page */
function sheet(page) {
  const { app } = page;
  const draw = typeof app.sheet === "string" ? app.lazily(app.sheet)?.sheet : app.sheet;
  const drawn = draw?.(page);
  if (draw && !drawn) app.sheet = null;
  if (!drawn) return null;
  const oncancel = (/** @type {Event} */ event) => {
    event.preventDefault();
    page.close();
  };
  const onclick = (/** @type {Event} */ event) =>
    event.target === event.currentTarget && page.close();
  const how = app.kinds.some((kind) => kind.how === app.sheet);
  const beside = app.role === "box" && draw.needsTheButtons;
  const mount = (/** @type {HTMLDialogElement} */ dialog) => {
    if (beside) dialog.show();
    else dialog.showModal();
    // Firefox gives a new sheet the scroll of the last one that was closed.
    for (const part of [dialog, ...dialog.children]) {
      if (part.scrollTop) part.scrollTop = 0;
    }
  };
  return h(
    "dialog.sheet",
    {
      key: drawn.title,
      class: beside && "beside",
      "aria-label": drawn.title,
      mount,
      oncancel,
      onclick,
    },
    h(
      "header.spread",
      {},
      h("h2", {}, drawn.title),
      how && app.lazily("speech/reading.js")?.sheetButton(page),
      iconButton(() => page.close(), "close", t("Close")),
    ),
    h(".body", { tabindex: 0 }, drawn.body),
    !!drawn.foot && h("footer.links", {}, drawn.foot),
    toast(app),
  );
}

/** @param {App} app */
function toast({ toast }) {
  return h(".toasts", { role: "alert" }, toast && h("p.toast", {}, toast.text));
}
