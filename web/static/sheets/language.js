import { catalogue } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/words.js";
import { button } from "../parts/buttons.js";
import { icon } from "../parts/icons.js";
import { lasting } from "./_lasting.js";

export const sheet = lasting((page) => ({
  title: t("Language"),
  body: h(
    ".stack",
    {},
    Object.entries(catalogue.languages).map(([code, name]) => {
      const current = code === language;
      const choose = () => {
        page.app.link.language.choose(code);
        if (current) page.close();
      };
      const props = { key: code, lang: code, translate: "no", "aria-pressed": current };
      return button(
        choose,
        { ...props, class: current && "primary" },
        current && icon("check"),
        name,
      );
    }),
  ),
}));
