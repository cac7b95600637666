/** The form for house rules, drawn from the schema that the box sends. */

import { h } from "../lib/dom.js";
import { colourWord, language, minutes, t, tn } from "../lib/words.js";
import { choice, seatChoice } from "./buttons.js";
import { choose, chosenRules } from "./choosing.js";
import { mark } from "./icons.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Kind, Options, Rule, Seat } from "../lib/types.js" */

export { chosenRules };

const MOST_IN_A_ROW = 4;

/**
 * Most lobbies show no number, so its code is fetched when one does.
 * @param {Parameters<typeof import("./_stepper.js").stepper>} given
 * @returns {ReturnType<typeof import("./_stepper.js").stepper> | undefined}
 */
function stepper(...given) {
  return given[0].app.lazily("parts/_stepper.js")?.stepper(...given);
}

/**
 * Changes them for the whole table, and shows that game in its lobby.
 * @param {Page} page
 * @param {Kind} kind
 * @param {Options} changes
 */
export function changeRules(page, kind, changes) {
  choose(page, { game: kind.kind, options: changes });
}

/**
 * A rule as the others make it: under the title that they give it, or null if it does not apply.
 * @param {Rule} rule
 * @param {Options} chosen
 * @returns {Rule | null}
 */
function among(rule, chosen) {
  const when = Object.entries(rule.when ?? {});
  if (!when.every(([other, values]) => values.includes(chosen[other]))) return null;
  return { ...rule, title: rule.titles?.[chosen[when[0][0]]] ?? rule.title };
}

/**
 * The preset that the chosen rules amount to, if any.
 * @param {Page} page
 * @param {Kind} kind
 */
export function presetInForce(page, kind) {
  const chosen = chosenRules(page, kind);
  const same = (/** @type {[string, unknown]} */ [name, value]) =>
    !among(kind.house_rules[name] ?? {}, chosen) ||
    JSON.stringify(value) === JSON.stringify(chosen[name]);
  return kind.presets.find(({ rules }) => Object.entries(rules).every(same));
}

/**
 * @param {Page} page
 * @param {Kind} kind
 * @param {() => void} ownRules opens the form
 */
export function presetChoice(page, kind, ownRules) {
  /** @type {[Kind["presets"][number] | undefined, string][]} */
  const all = kind.presets.map((preset) => [preset, preset.title]);
  all.push([undefined, t("Your own")]);
  const chips = choice(t("Ready-made rules"), all, presetInForce(page, kind), (preset) =>
    preset ? changeRules(page, kind, preset.rules) : ownRules(),
  );
  return h(".presets.many", {}, chips);
}

/**
 * Nothing, while the rule does not apply or if it leaves no choice.
 * @param {Page} page
 * @param {Kind} kind
 * @param {string} name
 */
export function ruleField(page, kind, name) {
  const rule = among(kind.house_rules[name], chosenRules(page, kind));
  if (!rule || (rule.labels && Object.keys(rule.labels).length < 2)) return null;
  const value = chosenRules(page, kind)[name];
  const change = (/** @type {unknown} */ to) => changeRules(page, kind, { [name]: to });
  const many = Object.keys(rule.labels ?? {}).length > MOST_IN_A_ROW && rule.type !== "integer";
  const note = rule.notes?.[value] ?? rule.description;
  return h(
    ".rule",
    {
      key: name,
      class: [`rule-${name}`, rule.minutes && "timed", rule.widget && "by-seat", many && "many"],
    },
    h("h3", {}, rule.title),
    control(page, kind, rule, value, change),
    note && h("p.hint", {}, note),
  );
}

/**
 * @param {Page} page
 * @param {Kind} kind
 * @param {Rule} rule
 * @param {any} value
 * @param {(value: unknown) => void} change
 */
function control(page, kind, rule, value, change) {
  const { lobby } = page.view;
  const seats = lobby.game === kind.kind ? lobby.seats : kind.seats;
  if (rule.widget === "seat") {
    return seatChoice(page, { label: rule.title, seats, named: true }, value ?? seats[0], change);
  }
  if (rule.additionalProperties) {
    const base = rule.adds_to ? chosenRules(page, kind)[rule.adds_to] : 0;
    return kind.seats
      .filter((seat) => !rule.adds_to || seats.includes(seat) || value[seat])
      .map((seat) => seatStepper(page, rule, seat, value, change, base));
  }
  if (!rule.labels && rule.type !== "boolean")
    return stepper(page, rule.title, rule, value, change);
  const all = choices(rule).map(([each, label]) => annotated(rule, each, label));
  return choice(rule.title, all, value, change);
}

/**
 * A choice, with how long it makes a game and whether it is the one suggested.
 * @param {Rule} rule
 * @param {unknown} value
 * @param {string} label
 * @returns {Parameters<typeof choice>[1][number]}
 */
function annotated(rule, value, label) {
  const count = rule.minutes?.[String(value)];
  const suggested = value === rule.suggest;
  if (!count && !suggested) return [value, label];
  const spoken = [
    count && tn("About {count} minute.", "About {count} minutes.", count),
    suggested && t("A good one to begin with."),
  ];
  const shown = [
    label,
    !!count && h("small", { "aria-hidden": true }, t("{minutes}\u00a0min", { minutes: count })),
    // Translators: a small flag on the suggested choice, with room for about ten letters.
    suggested && h("span.suggested", { "aria-hidden": true }, t("Try this")),
  ];
  return [value, shown, { "aria-description": spoken.filter(Boolean).join(" ") }];
}

/**
 * @param {Rule} rule
 * @returns {[unknown, string][]}
 */
function choices({ labels = { true: t("Yes"), false: t("No") }, type }) {
  const quoted = type !== "boolean" && type !== "integer";
  return Object.entries(labels).map(([key, label]) => [quoted ? key : JSON.parse(key), label]);
}

/**
 * @param {Page} page
 * @param {Rule} rule
 * @param {Seat} seat
 * @param {Record<string, number>} values
 * @param {(values: Record<string, number>) => void} change
 * @param {number} base what each seat's number is shown added to
 */
function seatStepper(page, rule, seat, values, change, base) {
  const { [seat]: value = 0, ...others } = values;
  const set = (/** @type {number} */ to) =>
    change(to === base ? others : { ...others, [seat]: to - base });
  const { minimum = 0, maximum = 9999, ...each } = { ...rule, ...rule.additionalProperties };
  const shown = { ...each, minimum: Math.max(0, base + minimum), maximum: base + maximum };
  const label = t("{rule} for {colour}", { rule: rule.title, colour: colourWord(seat) });
  return h(
    ".seat-rule",
    { key: seat, style: { "flex-wrap": "wrap" } },
    mark(seat),
    h("span.label", { style: { flex: "1 1 0" } }, page.name(seat)),
    stepper(page, label, shown, base + value, set),
  );
}

/**
 * The rules that differ from the usual, in a few words each. Those that the lobby shows as
 * controls are listed only for a device that has none. A preset speaks for its own rules, and once
 * it is departed from they are all spelt out.
 * @param {Page} page
 * @param {Kind} kind
 */
export function unusualRules(page, kind) {
  const chosen = chosenRules(page, kind);
  const preset = presetInForce(page, kind);
  return Object.entries(kind.house_rules).flatMap(([name, declared]) => {
    const rule = among(declared, chosen);
    const ofPresets = name in (kind.presets[0]?.rules ?? {});
    if (!rule || (preset && ofPresets)) return [];
    if (rule.additionalProperties) {
      const base = rule.adds_to ? chosen[rule.adds_to] : 0;
      return Object.entries(chosen[name]).map(([seat, value]) =>
        rule.adds_to
          ? t("{rule}: {value}", {
              rule: page.name(/** @type {Seat} */ (seat)),
              value: inWords(rule, base + value),
            })
          : t("{rule} for {colour}: {value}", {
              rule: rule.title,
              colour: colourWord(seat),
              value: inWords(rule, value),
            }),
      );
    }
    const unsaid = rule.upfront ? page.inControl : !ofPresets && chosen[name] === rule.default;
    if (unsaid) return [];
    const value = rule.widget === "seat" ? page.name(chosen[name]) : inWords(rule, chosen[name]);
    return [t("{rule}: {value}", { rule: rule.title, value })];
  });
}

/**
 * @param {Rule} rule
 * @param {any} value
 */
function inWords(rule, value) {
  if (rule.unit === "seconds" || rule.type === "number") return figures(rule, value);
  return choices(rule).find(([each]) => each === value)?.[1] ?? value;
}

/**
 * A rule's number, as its field shows it.
 * @param {Rule} rule
 * @param {number} value
 * @param {"narrow" | "long"} [unitDisplay] for one that may have decimals
 */
export function figures({ type, unit }, value, unitDisplay = "narrow") {
  if (type !== "number") return unit === "seconds" ? minutes(value * 1000) : String(value);
  const style = unit === "seconds" ? "unit" : "decimal";
  return value.toLocaleString(language, { style, unit: "second", unitDisplay });
}
