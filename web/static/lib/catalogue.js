/**
 * English, in the shape in which the box sends the reader's language in this file's place. Each
 * module that it sends then adds its own texts.
 */
export const catalogue = {
  language: "en",
  /** False for a file that the box was given to try. */
  supplied: true,
  /** @type {Record<string, string>} each language's name for itself, by its code */
  languages: { en: "English" },
  /** @type {number[]} which plural form each count below 200 takes */
  forms: [],
  /** @type {string[]} and which kind of ordinal */
  ordinals: [],
  decimalMark: ".",
  /** @type {Record<string, [becomes: string, before: string]>} words that change before others */
  joins: {},
  /** @type {Record<string, string[]>} */
  texts: {},
};
