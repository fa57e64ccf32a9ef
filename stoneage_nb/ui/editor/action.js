// A cell such as "Hunt: need 3 strength, gain 2 food or gain 1 hide", taken apart and put together.
const ARROW = /→|[-=]+>/;
const NUMBER = /\d+/;

export const numberIn = (text) => Number(text.match(NUMBER)?.[0] ?? 0);
export const written = (form, count) => (count > 1 && form.many ? form.many.replace("{n}", count) : form.one);

// Each phrase has its `text`, whether "or" joins it to the one before, and whether it follows an arrow.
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

// In "pay 1 wood or 1 stone" each gets the verb, or the stone would be a gain once it stood alone.
function ways(palette, choice) {
  let verb = "";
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

export function compose({ title, phrases }) {
  const joiner = ({ or, late }, index) =>
    late && !phrases[index - 1]?.late ? " → " : !index ? "" : or ? " or " : ", ";
  const body = phrases
    .map((phrase, index) => joiner(phrase, index) + phrase.text)
    .join("")
    .trim();
  return title ? `${title}: ${body}` : body;
}

// The group, key and form that a phrase was written with, however many it asks for.
export function source(palette, text) {
  const shape = (words) => words.toLowerCase().replace(NUMBER, "{n}");
  for (const group of palette.groups) {
    for (const key of group.keys) {
      const form = key.forms.find(({ one, many }) => [shape(one), many].includes(shape(text)));
      if (form) return { group, key, form };
    }
  }
  return null;
}

// A phrase that no symbol writes belongs with those that have its verb, or else with the effects.
export function groupOf(palette, text) {
  const verb = (words) => words.toLowerCase().split(" ")[0];
  const alike = (group) => group.keys.some((key) => verb(key.forms[0].one) === verb(text));
  return source(palette, text)?.group ?? palette.groups.find(alike) ?? palette.groups.at(-1);
}

export function counted(palette, phrase, count) {
  const form = source(palette, phrase.text)?.form;
  return { ...phrase, text: form ? written(form, count) : phrase.text.replace(NUMBER, count) };
}

// Where a new phrase goes, so that needs stand before costs and costs before effects.
export function placeFor(palette, phrases, group) {
  const arrow = phrases.some(({ late }) => late);
  const earlier = ({ text, late }) =>
    arrow ? group.is_effect || (!late && group.rank > 0) : groupOf(palette, text).rank <= group.rank;
  let place = phrases.findLastIndex(earlier) + 1;
  while (phrases[place]?.or) place += 1;
  return { place, late: arrow && group.is_effect };
}

export function without(phrases, place) {
  const promoted = (phrase, index) => (index === place + 1 && !phrases[place].or ? { ...phrase, or: false } : phrase);
  return phrases.map(promoted).toSpliced(place, 1);
}
