// A cell such as "Hunt: need 3 strength, gain 2 food or gain 1 hide", taken apart and put together.
const ARROW = /→|[-=]+>/;
const NUMBER = /\d+/;

/**
 * The first four are those of `core/palette.py`.
 * @typedef {{one: string, many: string, label: string}} Form
 * @typedef {{symbol: string, caption: string, forms: Form[]}} Key
 * @typedef {{title: string, rank: number, keys: Key[], is_effect: boolean}} Group
 * @typedef {{columns: string[], groups: Group[]}} Palette
 * @typedef {{text: string, or: boolean, late: boolean}} Phrase "or" joins it to the one before; it follows an arrow.
 */

/** @type {(text: string) => number} */
export const numberIn = (text) => Number(text.match(NUMBER)?.[0] ?? 0);
/** @type {(form: Form, count: number) => string} */
export const written = (form, count) => (count > 1 && form.many ? form.many.replace("{n}", String(count)) : form.one);

/**
 * @param {Palette} palette
 * @param {string} cell
 */
export function parse(palette, cell) {
  const colon = cell.lastIndexOf(":");
  const sides = cell.slice(colon + 1).split(ARROW);
  const phrases = sides.flatMap((side, index) =>
    side
      .split(",")
      .flatMap((choice) => ways(palette, choice).map((text, way) => ({ text, or: way > 0, late: index > 0 }))),
  );
  return { title: cell.slice(0, Math.max(0, colon)), phrases };
}

/**
 * In "pay 1 wood or 1 stone" each gets the verb, or the stone would be a gain once it stood alone.
 * @param {Palette} palette
 * @param {string} choice
 */
function ways(palette, choice) {
  let verb = "";
  /** @type {(text: string) => string} */
  const spelledOut = (text) => {
    if (!/^\d/.test(text)) [verb] = text.split(" ");
    return source(palette, `${verb} ${text}`) ? `${verb} ${text}` : text;
  };
  return choice
    .trim()
    .split(/\s+or\s+/i)
    .filter(Boolean)
    .map(spelledOut);
}

/**
 * @param {{title: string, phrases: Phrase[]}} action
 */
export function compose({ title, phrases }) {
  /** @type {(phrase: Phrase, index: number) => string} */
  const joiner = ({ or, late }, index) =>
    late && !phrases[index - 1]?.late ? " → " : !index ? "" : or ? " or " : ", ";
  const body = phrases
    .map((phrase, index) => joiner(phrase, index) + phrase.text)
    .join("")
    .trim();
  return title ? `${title}: ${body}` : body;
}

/**
 * The group, key and form that a phrase was written with, however many it asks for.
 * @param {Palette} palette
 * @param {string} text
 */
export function source(palette, text) {
  /** @type {(words: string) => string} */
  const shape = (words) => words.toLowerCase().replace(NUMBER, "{n}");
  for (const group of palette.groups) {
    for (const key of group.keys) {
      const form = key.forms.find(({ one, many }) => text && [shape(one), many].includes(shape(text)));
      if (form) return { group, key, form };
    }
  }
  return null;
}

/**
 * A phrase that no symbol writes belongs with those that have its verb, or else with the effects.
 * @param {Palette} palette
 * @param {string} text
 */
export function groupOf(palette, text) {
  /** @type {(words: string) => string} */
  const verb = (words) => words.toLowerCase().split(" ")[0];
  /** @type {(group: Group) => boolean} */
  const alike = (group) => group.keys.some((key) => verb(key.forms[0].one) === verb(text));
  return source(palette, text)?.group ?? palette.groups.find(alike) ?? palette.groups[palette.groups.length - 1];
}

/**
 * @param {Palette} palette
 * @param {Phrase} phrase
 * @param {number} count
 */
export function counted(palette, phrase, count) {
  const form = source(palette, phrase.text)?.form;
  return { ...phrase, text: form ? written(form, count) : phrase.text.replace(NUMBER, String(count)) };
}

/**
 * Where a new phrase goes, so that needs stand before costs and costs before effects.
 * @param {Palette} palette
 * @param {Phrase[]} phrases
 * @param {Group} group
 */
export function placeFor(palette, phrases, group) {
  const arrow = phrases.some(({ late }) => late);
  /** @type {(phrase: Phrase) => boolean} */
  const earlier = ({ text, late }) =>
    arrow ? group.is_effect || (!late && group.rank > 0) : groupOf(palette, text).rank <= group.rank;
  let place = phrases.findLastIndex(earlier) + 1;
  while (phrases[place]?.or) place += 1;
  return { place, late: arrow && group.is_effect };
}

/**
 * @param {Phrase[]} phrases
 * @param {number} place
 */
export function without(phrases, place) {
  /** @type {(phrase: Phrase, index: number) => Phrase} */
  const promoted = (phrase, index) => (index === place + 1 && !phrases[place].or ? { ...phrase, or: false } : phrase);
  return phrases.map(promoted).toSpliced(place, 1);
}
