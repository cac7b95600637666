/** All of a page's text goes through `t`, `tn` or `tc`, written out so that it can be extracted. */

import { catalogue } from "./catalogue.js";

/** @typedef {Record<string, string | number>} Values */

const TEXTS = Object.setPrototypeOf(catalogue.texts, null);
const JOINS = new Map(Object.entries(catalogue.joins));
/** @type {Map<string, string>} the other forms of what has been said, by "form|plain form" */
const FORMS = new Map();
/** @type {Map<string, [string[], "and" | "or" | ","]>} what the latest lists were made of */
const LISTS = new Map();

/** The reader's language, for `Intl`. */
export const language = catalogue.language;

/**
 * A whole sentence or label: `t("Round {number}", { number })`.
 * @param {string} english
 * @param {Values} [values]
 */
export function t(english, values) {
  return said(TEXTS[english]?.[0] ?? english, values);
}

/**
 * Text that depends on a number: `tn("{count} chip", "{count} chips", 5)`.
 * @param {string} one
 * @param {string} several
 * @param {number} count
 * @param {Values} [values]
 */
export function tn(one, several, count, values) {
  const size = Math.abs(count);
  const text = TEXTS[one]?.[pluralForm(size)] ?? (size === 1 ? one : several);
  return said(text, { count, ...values });
}

/**
 * English that means different things in different places: `tc("verb", "Roll")`.
 * @param {string} context
 * @param {string} english
 * @param {Values} [values]
 */
export function tc(context, english, values) {
  return said(TEXTS[`${context}\x04${english}`]?.[0] ?? english, values);
}

/**
 * A fraction counts as 2 does, except below 2 where 0 is singular, as in French.
 * @param {number} size
 */
function pluralForm(size) {
  const { forms } = catalogue;
  return size % 1 ? forms[size < 2 && forms[0] === 0 ? 0 : 2] : forms[likeOne(size)];
}

/**
 * A number below 200 that has the same grammar.
 * @param {number} size
 */
function likeOne(size) {
  return size < 200 ? size : 100 + (size % 100);
}

/**
 * The plain form of a text such as "rot|dat=roten". The others are kept for whoever asks.
 * @param {string} text
 * @param {Values} [values]
 */
function said(text, values) {
  const [plain, ...named] = text.split(/\|(\w+)=/);
  const words = filled(plain, values);
  for (let i = 0; i < named.length; i += 2) {
    FORMS.set(`${named[i]}|${words}`, filled(named[i + 1], values));
  }
  return words;
}

/**
 * @param {string} words
 * @param {string} form
 * @returns {string}
 */
function inForm(words, form) {
  const [items, joint] = LISTS.get(words) ?? [];
  if (!items) return FORMS.get(`${form}|${words}`) ?? words;
  const declined = items.map((item) => inForm(item, form));
  return listed(declined, joint);
}

/**
 * A placeholder with no value stays, for `withTags`.
 * @param {string} text
 * @param {Values} [values]
 */
function filled(text, values) {
  return text.replace(/([^\s{}]+ )?\{(\w+)(?::(\w+))?\}/g, (_, word = "", name, form) => {
    const given = values?.[name] ?? `{${name}}`;
    let value = String(given);
    if (typeof given === "number") value = value.replace(".", catalogue.decimalMark);
    else if (form) value = inForm(value, form.toLowerCase());
    if (form && form[0] !== form[0].toLowerCase()) value = capital(value);
    return joined(word, value);
  });
}

/**
 * As “y” becomes “e” before Inés, and “de” becomes “d’” before Ada.
 * @param {string} word with its space
 * @param {string} value
 */
function joined(word, value) {
  const join = JOINS.get(word.trim());
  if (!join || !new RegExp(`^(?:${join[1]})`, "i").test(value)) return word + value;
  return `${join[0]}${join[0].endsWith("’") ? "" : " "}${value}`;
}

/** @type {Record<string, string>} */
const COLOUR_NAMES = {
  red: tc("colour_name.red", "Red"),
  blue: tc("colour_name.blue", "Blue"),
  green: tc("colour_name.green", "Green"),
  yellow: tc("colour_name.yellow", "Yellow"),
  orange: tc("colour_name.orange", "Orange"),
  purple: tc("colour_name.purple", "Purple"),
};

/** @type {Record<string, string>} */
const COLOUR_WORDS = {
  red: tc("colour.red", "red"),
  blue: tc("colour.blue", "blue"),
  green: tc("colour.green", "green"),
  yellow: tc("colour.yellow", "yellow"),
  orange: tc("colour.orange", "orange"),
  purple: tc("colour.purple", "purple"),
};

/**
 * On its own, or standing for whoever has that seat.
 * @param {string} colour
 */
export function colourName(colour) {
  return COLOUR_NAMES[colour];
}

/**
 * In the middle of a sentence.
 * @param {string} colour
 */
export function colourWord(colour) {
  return COLOUR_WORDS[colour];
}

/**
 * For text that is already in the reader's language.
 * @param {string} word
 */
export function capital(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/**
 * @param {string[]} words
 * @param {"and" | "or" | ","} [joint]
 */
export function listed(words, joint = "and") {
  /** @type {(items: string, item: string, i: number) => string} */
  const add = (items, item, i) => {
    if (i < words.length - 1 || joint === ",") {
      return tc("list.comma", "{items}, {item}", { items, item });
    }
    return joint === "and"
      ? tc("list.and", "{items} and {item}", { items, item })
      : tc("list.or", "{items} or {item}", { items, item });
  };
  const list = words.length ? words.reduce(add) : "";
  if (LISTS.size > 100) LISTS.clear();
  if (words.length > 1) LISTS.set(list, [words, joint]);
  return list;
}

/**
 * @deprecated It is English only. Use `tn`.
 * @param {number} count
 * @param {string} thing
 */
export function counted(count, thing) {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** @param {number} place */
export function ordinal(place) {
  /** @type {Record<string, string>} */
  const kinds = {
    one: tc("ordinal.one", "{place}st", { place }),
    two: tc("ordinal.two", "{place}nd", { place }),
    few: tc("ordinal.few", "{place}rd", { place }),
  };
  return kinds[catalogue.ordinals[likeOne(place)]] ?? tc("ordinal.other", "{place}th", { place });
}

/**
 * As in “2.50”, which some languages write with a comma.
 * @param {number} number
 * @param {number} places
 */
export function decimal(number, places) {
  return number.toFixed(places).replace(".", catalogue.decimalMark);
}

/**
 * Rounds up, so that 0:00 is shown only at zero.
 * @param {number} ms
 */
export function minutes(ms) {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
