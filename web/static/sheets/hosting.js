/** The optional host: choosing one, and the screens that share their control. */

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button, commandButton } from "../parts/buttons.js";
import { icon, mark } from "../parts/icons.js";
import { askForControl } from "../screens/banners.js";

/** @import { Page, Sheet } from "../lib/page.js" */

/**
 * Sharing control does not let a screen change the host.
 * @type {(page: Page) => boolean}
 */
const decides = ({ view, mine }) => !view.host || mine.some(({ name }) => name === view.host);

/** @param {Page} page */
const people = ({ view }) => view.players.filter((player) => !player.computer);

/**
 * For the foot of the People sheet.
 * @param {Page} page
 */
export function hosting(page) {
  const { host, control } = page.view;
  const open = () => page.open(choosingHost);
  if (!host) return people(page).length > 0 && button(open, { class: "quiet" }, t("Choose a host"));
  const shared = (/** @type {number} */ screen) =>
    h(
      ".spread",
      { key: screen },
      h("p", {}, t("Screen {screen} shares control.", { screen })),
      commandButton(
        page,
        { type: "share_control", screen, agree: false },
        { class: "small" },
        decides(page) ? t("Take it back") : t("Give it back"),
      ),
    );
  return h(
    ".hosting.stack",
    {},
    h(
      ".spread",
      {},
      h("p", {}, t("{player} is the host.", { player: host })),
      decides(page) && button(open, { class: "small" }, t("Change the host")),
    ),
    control.sharing.map(shared),
    askForControl(page),
    !decides(page) && h("p.hint", {}, t("The box’s buttons can always take the role back.")),
  );
}

/**
 * @param {Page} page
 * @returns {Sheet | null}
 */
function choosingHost(page) {
  if (!decides(page)) return null;
  const { host } = page.view;
  const after = () => page.close();
  const others = people(page).filter(({ name }) => name !== host);
  return {
    title: t("Who is the host?"),
    body: [
      h(
        "p",
        {},
        t(
          "For a party or a class: only the host can start, stop or undo a game, or remove people.",
        ),
      ),
      h(
        ".menu",
        {},
        others
          .sort((a, b) => Number(b.mine) - Number(a.mine))
          .map(({ name, seat }) =>
            commandButton(
              page,
              { type: "host", player: name },
              { key: name, after },
              seat ? mark(seat) : icon("people"),
              h("span.label", {}, name),
            ),
          ),
      ),
    ],
    foot: host && commandButton(page, { type: "host", player: null }, { after }, t("Have no host")),
  };
}
