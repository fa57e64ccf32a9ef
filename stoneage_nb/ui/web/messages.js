// The scripts' half of `core/messages.py`: whole gettext messages in the screen's language.

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {Record<string, string[]>} messages Each translation, or one for each plural form.
 * @property {number[]} plurals The plural form of 0 to 199. Larger numbers go like 100 to 199.
 */

/** @typedef {Record<string, unknown>} Values Text and numbers, or nodes made by `h`. */

/** @type {Language} */
let language = { code: "en", messages: {}, plurals: [] };

/**
 * Called before each drawing, since screens in several languages can share a page.
 * @param {Language} given
 */
export function speak(given) {
  language = given;
}

/**
 * One whole sentence or label. It is a string, or a list of children if a value is a node.
 * Call it while drawing, not while the module loads.
 * @param {string} source
 * @param {Values} [values]
 */
export function _(source, values = {}) {
  return fill(forms(source)?.[0] ?? source, values);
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
  return fill(forms(singular)?.[form] ?? (n === 1 ? singular : plural), { n, ...values });
}

/**
 * A message whose English has several meanings.
 * @param {string} context
 * @param {string} source
 * @param {Values} [values]
 */
export function pgettext(context, source, values = {}) {
  return fill(forms(`${context}\x04${source}`)?.[0] ?? source, values);
}

/**
 * A list in words: "a, b and c", or with the joiner "or".
 * @param {unknown[]} items
 * @param {"and" | "or"} [joiner]
 */
export function listed(items, joiner = "and") {
  if (items.length < 2) return items[0] ?? "";
  const first = together(items.slice(0, -1).flatMap((item, at) => (at ? [", ", item] : [item])));
  const values = { first, last: items.at(-1) };
  return joiner === "or" ? _("{first} or {last}", values) : _("{first} and {last}", values);
}

/** @param {string} key */
function forms(key) {
  return Object.hasOwn(language.messages, key) ? language.messages[key] : undefined;
}

/**
 * @param {string} pattern
 * @param {Values} values
 */
function fill(pattern, values) {
  const pieces = pattern.split(/\{(\w+)\}/);
  return together(pieces.map((piece, at) => (at % 2 ? values[piece] : piece)));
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
