/** The way in: a name and, unless the link carried it, the join code. */

import { catalogue } from "../lib/catalogue.js";
import { h, typed } from "../lib/dom.js";
import { language, listed, t, tn } from "../lib/words.js";
import { button, commandButton } from "../parts/buttons.js";
import { icon } from "../parts/icons.js";

/** @import { App } from "../lib/app.js" */
/** @import { Page } from "../lib/page.js" */

/**
 * @param {App} app
 * @param {Page | null} page null until this device has been let in
 */
export function joining(app, page) {
  const claim = page?.view.claims.find((claim) => claim.mine);
  return h(
    "main.welcome",
    {},
    h("img.logo", { src: "/static/icon.svg", alt: "" }),
    h("h1", {}, app.role === "phone" ? t("Pull up a chair") : t("Show the table here")),
    page && claim ? awaiting(page, claim) : form(app, page),
    languages(app),
  );
}

/** @param {App} app */
function languages(app) {
  const onchange = (/** @type {Event} */ event) =>
    app.link.language.choose(/** @type {HTMLSelectElement} */ (event.target).value);
  const all = { ...catalogue.languages };
  all[language] ??= language; // a file that the box was given to try
  return h(
    ".languages",
    {},
    icon("globe"),
    h(
      "select",
      { "aria-label": t("Language"), onchange, autocomplete: "off" },
      Object.entries(all).map(([code, name]) =>
        h(
          "option",
          { value: code, lang: code, translate: "no", selected: code === language },
          name,
        ),
      ),
    ),
  );
}

/**
 * @param {App} app
 * @param {Page | null} page
 */
function form(app, page) {
  const phone = app.role === "phone";
  const { signedOut } = app.link;
  // A new evening has a new code, so the one in the link is no use.
  const known = page?.view.join.code ?? (signedOut?.reason === "evening_over" ? "" : app.code);
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    const name = phone && !event.submitter?.dataset.watch ? typed(event, "name") : undefined;
    join(app, typed(event, "code") || known, name);
  };
  const mount = (/** @type {HTMLInputElement} */ input) => {
    input.value = app.retyped[input.name] ?? "";
    delete app.retyped[input.name];
  };
  const off = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const plain = { ...off, required: true, mount };
  const { problem, taken } = app.local;
  const why = signedOut?.message ?? (page && moved(page));
  return h(
    "form.card.stack",
    { onsubmit },
    !problem && why && h("p", { role: "status" }, why),
    phone && field(t("Your name"), { ...plain, name: "name", maxlength: 48, autofocus: true }),
    !known &&
      field(t("Join code"), {
        ...plain,
        name: "code",
        class: "code",
        autocapitalize: "characters",
      }),
    !known && h("p.hint", {}, t("It is on the box’s displays, and where the box was started.")),
    problem && h("p.problem", { role: "alert" }, problem),
    taken && button(() => reclaim(app, taken), { key: "reclaim" }, t("That’s me, on a new phone")),
    h("button.button.primary.big", { key: "join" }, t("Join")),
    phone &&
      h(
        "button.button.quiet",
        { key: "watch", "data-watch": 1, formnovalidate: true },
        t("Just watch"),
      ),
  );
}

/**
 * Says which of this device's players have gone to another, if any have.
 * @param {Page} page
 */
function moved({ view }) {
  const [players, count] = [listed(view.moved), view.moved.length];
  return (
    count > 0 &&
    tn("{players} has moved to another phone.", "{players} have moved to another phone.", count, {
      players,
    })
  );
}

/**
 * @param {string} label
 * @param {import("../lib/dom.js").Props} props
 */
export function field(label, props) {
  return h("label.field", { key: label }, label, h("input", props));
}

/**
 * @param {App} app
 * @param {string} code
 * @param {string} [name]
 */
async function join(app, code, name) {
  try {
    await app.link.join(code, name);
    app.watching = name === undefined;
    app.local = {};
  } catch (error) {
    const { reason, message } = /** @type {import("../lib/requests.js").Refusal} */ (error);
    // The link may be last week's, in which case the code has to be typed after all.
    if (reason === "wrong_code") app.code = "";
    app.local = { problem: message, taken: reason === "name_taken" && { code, name } };
  }
  app.draw();
}

/**
 * @param {App} app
 * @param {{code: string, name: string}} taken
 */
async function reclaim(app, { code, name }) {
  if (await app.attempt(app.link.join(code))) await app.send({ type: "reclaim", player: name });
}

/**
 * @param {Page} page
 * @param {{claim: number, player: string}} claim
 */
function awaiting(page, { claim, player }) {
  const { host } = page.view;
  const ask = host
    ? t("Ask the host, {player}, to tap Yes on their phone.", { player: host })
    : t("Ask another player to tap Yes on their phone.");
  return h(
    ".card.stack",
    { role: "status" },
    h("h2", {}, t("Welcome back, {player}", { player })),
    h("p", {}, ask),
    h("p.hint", {}, t("The box can agree too, between games or while one is frozen.")),
    commandButton(page, { type: "vouch", claim, agree: false }, {}, t("Never mind")),
  );
}
