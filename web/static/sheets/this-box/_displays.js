/** The box's own language, and large type on its displays. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button } from "../../parts/buttons.js";
import { icon } from "../../parts/icons.js";
import { back, problem, tell } from "./_state.js";

/** @import { Screen } from "./_state.js" */

/** @type {Screen} */
export function displays(page, { language, languages, large_type }) {
  /** @type {(entry: [string, string]) => import("../../lib/dom.js").Tag} */
  const choice = ([code, name]) =>
    button(
      () => tell(page, "displays", { language: code }),
      { key: code, means: code, lang: code, role: "radio", "aria-checked": code === language },
      h("span.who", {}, name),
      code === language && icon("check"),
    );
  return {
    title: t("Language, large type"),
    body: [
      problem(),
      h(
        ".menu.box-menu",
        {},
        button(
          () => tell(page, "displays", { large_type: !large_type }),
          { key: "large", means: "large", role: "switch", "aria-checked": large_type },
          h("span.who", {}, t("Large type"), h("span.hint", {}, t("No hints during play"))),
          h("span.box-switch"),
        ),
      ),
      h("p.hint", {}, t("A station follows its player’s phone. Otherwise the box speaks:")),
      h(
        ".menu.box-menu",
        { role: "radiogroup", "aria-label": t("The box’s language") },
        Object.entries(languages).map(choice),
      ),
      back(page),
    ],
  };
}
