/** Looking after the box. It stays locked until someone at the box agrees. */

import { h } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { button } from "../parts/buttons.js";
import { drawing, icon } from "../parts/icons.js";
import { lasting } from "./_lasting.js";
import { backups } from "./this-box/_backups.js";
import { displays } from "./this-box/_displays.js";
import { back, problem, show, state, tell, watch, whileBusy } from "./this-box/_state.js";
import { stations } from "./this-box/_stations.js";
import { networks, WIFI } from "./this-box/_wifi.js";

/** @import { Content, Tag } from "../lib/dom.js" */
/** @import { Page, Sheet } from "../lib/page.js" */
/** @import { Screen, Status } from "./this-box/_state.js" */

export const styles = ["sheets/this-box.css"];

const HOT = 80; // °C, at which a Pi slows itself down
const LOCK = "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4";
const PRESS = "M3 21h18M6 21v-3a6 3 0 0 1 12 0v3M12 2v8M8.5 7 12 10.5 15.5 7";
const POWER = "M12 3v9M7 6a8 8 0 1 0 10 0";
const LETTERS = "M2 19 8 5l6 14M4 15h8M22 12v7M22 15.5a3 3.5 0 1 0 0 .1";
const COPIES = "M9 9h12v12H9zM15 5V3H3v12h2";

/**
 * @param {Page} page
 * @returns {Sheet}
 */
export function sheet(page) {
  watch(page);
  const { status, screen, answering } = state;
  if (!status) {
    const text = answering ? t("Asking the box…") : t("The box did not answer.");
    return { title: t("This box"), body: h("p.hint", { role: "status" }, text) };
  }
  if (screen && state.steady) return screen(page, status);
  if (status.lock === "unlocked") return (screen ?? home)(page, status);
  return status.lock === "asking" ? asking(page, status) : locked(page, status);
}
lasting(sheet);
sheet.needsTheButtons = true; // so it must not cover the virtual box

/** @type {(path: string) => Tag} */
const picture = (path) => h(".box-picture", {}, drawing(path, true));

/** @type {Screen} */
function locked(page, { lock, version }) {
  return {
    title: t("This box"),
    body: [
      picture(LOCK),
      h("p", {}, t("Wi-Fi, quiet mode, backups and tests are for someone who can reach the box.")),
      problem() || (lock === "refused" && h("p.problem", { role: "alert" }, t("The box said no."))),
      button(
        () => tell(page, "ask"),
        { key: "ask", class: "primary", ...whileBusy("ask") },
        t("Ask to unlock"),
      ),
      h("p.hint", {}, t("Version {version}", { version })),
    ],
  };
}

/** @type {Screen} */
function asking(page, { device }) {
  const player = page.mine[0]?.name;
  const { claims, game, frozen } = page.view;
  const waiting = claims.length
    ? t("The box has another question first. Answer that on its displays.")
    : game && !frozen && game.phase !== "over" && t("The box waits until the game is frozen.");
  return {
    title: t("This box"),
    body: [
      picture(PRESS),
      h("p.blurb.box-step", { role: "status" }, waiting || t("Hold RESET on any station.")),
      h(
        "p.box-check",
        {},
        player
          ? t("First check that the displays ask for {player}, or for device {device}.", {
              player,
              device,
            })
          : t("First check that the displays ask for device {device}.", { device }),
      ),
      button(() => tell(page, "lock"), { key: "withdraw" }, t("Never mind")),
    ],
  };
}

/** @type {Screen} */
function home(page, status) {
  const { wifi, quiet } = status;
  const minutes = Math.ceil(status.seconds_left / 60);
  /** @type {(act: () => unknown, key: string, ...content: Content[]) => Tag} */
  const row = (act, key, ...content) => button(act, { key }, ...content);
  const openWifi = () => {
    show(page, networks);
    tell(page, "wifi/refresh");
  };
  const test = async () => (await tell(page, "test")) && show(page, stations);
  return {
    title: t("This box"),
    body: [
      problem(),
      warnings(status),
      h(
        ".menu.box-menu",
        {},
        wifi?.available &&
          row(openWifi, "wifi", drawing(WIFI), t("Wi-Fi"), h("small.label", {}, wifi.current)),
        button(
          () => tell(page, "quiet", { quiet: !quiet }),
          { key: "quiet", means: "quiet", role: "switch", "aria-checked": quiet },
          icon("muted"),
          h("span.who", {}, t("Quiet mode"), h("span.hint", {}, t("Only alarms sound"))),
          h("span.box-switch"),
        ),
        row(() => show(page, displays), "displays", drawing(LETTERS), t("Language, large type")),
        row(test, "test", icon("check"), t("Test the stations")),
        row(() => show(page, backups), "backups", drawing(COPIES), t("Back up or restore")),
        status.can_power_off &&
          row(() => show(page, switchingOff), "off", drawing(POWER), t("Switch off")),
      ),
      facts(status),
    ],
    foot: h(
      ".spread.box-foot",
      {},
      h("span.hint", {}, tn("Locks in {count} minute", "Locks in {count} minutes", minutes)),
      button(() => tell(page, "lock"), { class: "small" }, drawing(LOCK), t("Lock")),
    ),
  };
}

/** @param {Status} status */
function warnings({ temperature, under_voltage }) {
  return [
    under_voltage === "now" && t("The box is short of power. Use the Pi’s own supply."),
    under_voltage === "earlier" && t("The power dipped earlier. Try another supply or cable."),
    (temperature ?? 0) >= HOT && t("The box is hot, and may slow down. Give it some air."),
  ].map((text) => text && h("p.banner", { key: text }, icon("warning"), text));
}

/** @param {Status} status */
function facts({ version, temperature, under_voltage }) {
  const power = { no: t("Steady"), earlier: t("Dipped"), now: t("Too low") };
  const degrees = temperature !== null && Math.round(temperature);
  /** @type {(name: string, value: string) => Tag} */
  const fact = (name, value) => h("div", {}, h("dt.hint", {}, name), h("dd", {}, value));
  return h(
    "dl.box-facts",
    {},
    fact(t("Version"), version),
    fact(t("Temperature"), degrees === false ? t("Unknown") : t("{degrees}\u00a0°C", { degrees })),
    fact(t("Power"), under_voltage ? power[under_voltage] : t("Unknown")),
  );
}

/** @type {Screen} */
function switchingOff(page) {
  const off = async () =>
    (await tell(page, "power-off")) && show(page, goodnight, { steady: true });
  return {
    title: t("Switch the box off?"),
    body: [
      page.view.saved
        ? h("p", {}, t("Everything is saved. To start the box again, unplug it and plug it in."))
        : h("p.problem", {}, t("The box cannot save just now, so the latest play would be lost.")),
      problem(),
      button(off, { key: "off", class: "danger", ...whileBusy("power-off") }, t("Switch off")),
      back(page),
    ],
  };
}

/** @type {Screen} */
const goodnight = () => ({
  title: t("Goodnight!"),
  body: [picture(POWER), h("p", {}, t("Unplug the box once its green light has stopped."))],
});
