// The scripts' half of `core/messages.py`: whole gettext messages in the screen's language.

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {Record<string, string[]>} messages Each translation, or one for each plural form.
 * @property {number[]} plurals The plural form of 0 to 199. Larger numbers go like 100 to 199.
 * @property {{decimal: string, group: string, minus: string, percent: string}} numbers
 * @property {Record<string, Forms>} names The forms of what Python sends as plain text.
 */

/** @typedef {Record<string, string>} Forms The plain one under "", and each other by its name. */

/** @typedef {Record<string, unknown>} Values Text and numbers, or nodes made by `h`. */

/** @type {Language} */
let language = {
  code: "en",
  messages: {},
  plurals: [],
  numbers: { decimal: ".", group: ",", minus: "-", percent: "{number}%" },
  names: {},
};

/** @type {Map<unknown, (form: string) => unknown>} How to say again what this drawing has said. */
const inflections = new Map();

/**
 * Called before each drawing, since screens in several languages can share a page.
 * @param {Language} given
 */
export function speak(given) {
  language = given;
  inflections.clear();
}

/**
 * One whole sentence or label. It is a string, or a list of children if a value is a node.
 * Call it while drawing, not while the module loads.
 * @param {string} source
 * @param {Values} [values]
 */
export function _(source, values = {}) {
  return say(translations(source)?.[0] ?? source, values);
}

/**
 * A message that depends on a number, which it has as `{n}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} n
 * @param {Values} [values]
 */
export function ngettext(singular, plural, n, values = {}) {
  const size = Math.abs(n);
  const form = language.plurals[size < 200 ? size : 100 + (size % 100)] ?? 1;
  return say(translations(singular)?.[form] ?? (n === 1 ? singular : plural), { n, ...values });
}

/**
 * A message whose English has several meanings.
 * @param {string} context
 * @param {string} source
 * @param {Values} [values]
 */
export function pgettext(context, source, values = {}) {
  return say(translations(`${context}\x04${source}`)?.[0] ?? source, values);
}

/**
 * A list in words: "a, b and c", or with the joiner "or".
 * @param {unknown[]} items
 * @param {"and" | "or"} [joiner]
 */
export function listed(items, joiner = "and") {
  if (items.length < 2) return items[0] ?? "";
  const end = `{first} ${joiner} {last}`;
  /** @param {unknown[]} all */
  const list = (all) => {
    const first = together(all.slice(0, -1).flatMap((item, at) => (at ? [", ", item] : [item])));
    return fill(translations(end)?.[0] ?? end, { first, last: all.at(-1) });
  };
  const said = list(items);
  inflections.set(said, (form) => list(items.map((item) => formOf(item, form) ?? item)));
  return said;
}

/**
 * A number with its thousands grouped, and at most this many decimals.
 * @param {number} number
 */
function decimal(number, places = 0) {
  return written(number.toLocaleString("en", { maximumFractionDigits: places }));
}

/** @param {number} share From 0 to 1. */
export function percent(share, places = 0) {
  return language.numbers.percent.replace("{number}", decimal(100 * share, places));
}

/** @param {string} english A number. */
function written(english) {
  const { decimal, group, minus } = language.numbers;
  return english.replace(/[.,-]/g, (sign) => (sign === "." ? decimal : sign === "," ? group : minus));
}

/**
 * @template T
 * @param {Record<string, T>} table
 * @param {string} key
 */
function own(table, key) {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** @param {string} key */
function translations(key) {
  return own(language.messages, key);
}

/**
 * @param {string} translation Such as "Wolf | acc=den Wolf".
 * @param {Values} values
 */
function say(translation, values) {
  const [plain, ...others] = translation.split(/ \| ([a-z_]{2,})=/);
  const said = fill(plain, values);
  if (others.length) {
    inflections.set(said, (form) => {
      const at = others.findIndex((piece, at) => at % 2 === 0 && piece === form);
      return at < 0 ? undefined : fill(others[at + 1], values);
    });
  }
  return said;
}

/**
 * @param {unknown} value
 * @param {string} form
 */
function formOf(value, form) {
  const name = typeof value === "string" ? own(language.names, value) : undefined;
  return inflections.get(value)?.(form) ?? (name && own(name, form));
}

/**
 * @param {string} pattern
 * @param {Values} values
 */
function fill(pattern, values) {
  const pieces = pattern.split(/\{(\w+(?::[^{}]*)?)\}/);
  return together(pieces.map((piece, at) => (at % 2 ? filled(piece, values) : piece)));
}

/**
 * @param {string} placeholder "card", "card:acc" or "card:gender?m=er/f=sie/es".
 * @param {Values} values
 */
function filled(placeholder, values) {
  const [, name, form, choice] = /^(\w+)(?::(\w+)(?:\?(.*))?)?/.exec(placeholder) ?? [];
  const value = values[name];
  if (choice !== undefined) {
    const choices = choice.split("/");
    const start = `${formOf(value, form)}=`;
    const chosen = choices.find((one) => one.startsWith(start))?.slice(start.length);
    return chosen ?? choices.find((one) => !one.includes("=")) ?? "";
  }
  if (typeof value === "number") return written(String(value));
  if (!form) return value;
  const said = formOf(value, form.toLowerCase()) ?? value;
  const capital = typeof said === "string" && /^[A-Z]/.test(form);
  return capital ? said.charAt(0).toUpperCase() + said.slice(1) : said;
}

/** @param {unknown[]} pieces */
function together(pieces) {
  return pieces.some((piece) => piece && typeof piece === "object") ? pieces : pieces.join("");
}

/**
 * A day and a time of day.
 * @param {number} seconds Since 1970.
 * @param {string} code A language's.
 */
export function moment(seconds, code) {
  return new Date(seconds * 1000).toLocaleString(code === "en" ? "en-GB" : code, {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
}
