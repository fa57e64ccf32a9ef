// Writes an action by clicks on its symbols. The cell's text stays the only record of it.
import { motif } from "../web/cards.js";
import { h } from "../web/dom.js";
import { _, pgettext } from "../web/messages.js";
import { compose, counted, groupOf, numberIn, parse, placeFor, source, without, written } from "./action.js";
import "./builder.css";

/**
 * @import { Form, Group, Key, Palette, Phrase } from "./action.js"
 * @typedef {{field: string, group: number, picked?: number, or?: boolean}} Hand What is open, marked and switched on.
 * @typedef {{example: string, meaning: string}} Example
 * @typedef {object} Editor
 * @property {{palette: Palette}} frame
 * @property {{books: {phrases: Example[]}[]}} kit
 * @property {{building?: Hand | null, cells: Record<string, string>}} local
 * @property {HTMLElement} root
 * @property {() => void} redraw
 */

/**
 * @param {Editor} s
 * @param {{name: string, label: string}} field
 */
export function builderButton(s, { name, label }) {
  const open = s.local.building?.field === name;
  const onclick = () => {
    s.local.building = open ? null : { field: name, group: 0 };
    s.redraw();
    s.root.querySelector(".editor .builder")?.scrollIntoView({ block: "nearest" });
  };
  const samples = s.frame.palette.groups.slice(0, 3).map(({ keys }) => motif(keys[0].symbol));
  return h(
    "button.chip.opens-builder",
    { "aria-expanded": open, "aria-label": _("Symbols for {field}", { field: label }), onclick },
    samples,
    _("Symbols"),
  );
}

/**
 * @param {Editor} s
 * @param {{name: string, label: string, book: number}} field
 * @param {(name: string, text: string) => void} write
 */
export function builder(s, field, write) {
  const { palette } = s.frame;
  const hand = s.local.building;
  if (hand?.field !== field.name) return null;
  const { title, phrases } = parse(palette, s.local.cells[field.name]);
  const picked = Math.min(hand.picked ?? Infinity, phrases.length - 1);
  /** @type {(changes: Partial<Hand>) => void} */
  const hold = (changes) => {
    Object.assign(hand, changes);
    s.redraw();
  };
  /** @type {(next: Phrase[], place: number) => void} */
  const set = (next, place) => {
    Object.assign(hand, { picked: place, or: false });
    write(field.name, compose({ title, phrases: next }));
  };
  /** @type {(text: string) => void} */
  const add = (text) => {
    if (hand.or && picked >= 0)
      return set(phrases.toSpliced(picked + 1, 0, { text, or: true, late: phrases[picked].late }), picked + 1);
    const { form } = source(palette, text) ?? {};
    /** @type {(phrase: Phrase, index: number) => boolean} */
    const isAgain = (phrase, index) =>
      Boolean(form) &&
      source(palette, phrase.text)?.form === form &&
      (index === picked || !(phrase.or || phrases[index + 1]?.or));
    const again = phrases.findLastIndex(isAgain);
    if (again >= 0)
      return set(phrases.with(again, counted(palette, phrases[again], numberIn(phrases[again].text) + 1)), again);
    const { place, late } = placeFor(palette, phrases, groupOf(palette, text));
    set(phrases.toSpliced(place, 0, { text, or: false, late }), place);
  };
  /** @type {(phrase: Phrase, index: number) => unknown} */
  const chip = ({ text, or }, index) => {
    const symbol = source(palette, text)?.key.symbol;
    return [
      or && h("i", pgettext("choice", "or")),
      h(
        "button.chip",
        { translate: "no", "aria-pressed": index === picked, onclick: () => hold({ picked: index }) },
        symbol && motif(symbol),
        text,
      ),
    ];
  };
  /** @type {(group: Group, index: number) => unknown} */
  const tab = (group, index) =>
    h("button.page-tab", { "aria-pressed": index === hand.group, onclick: () => hold({ group: index }) }, group.title);
  /** @type {(key: Key) => unknown} */
  const key = ({ symbol, caption, forms }) =>
    h("button.key", { key: forms[0].one, onclick: () => add(forms[0].one) }, motif(symbol), h("span", caption));
  /** @type {(phrase: Example) => unknown} */
  const phrase = ({ example, meaning }) =>
    h("button.phrase", { onclick: () => add(example) }, h("b", { translate: "no" }, example), h("span", meaning));
  const others =
    hand.group === palette.groups.length - 1
      ? s.kit.books[field.book].phrases.filter(({ example }) => !source(palette, example))
      : [];
  /** @type {(event: {target: HTMLInputElement}) => void} */
  const retitle = ({ target }) => write(field.name, compose({ title: target.value, phrases }));
  return h(
    "div.builder",
    { key: `builder ${field.name}`, role: "group", "aria-label": _("Symbols for {field}", { field: field.label }) },
    h("input", {
      value: title,
      placeholder: _("Title, if it has one"),
      "aria-label": _("Title, if it has one"),
      maxlength: 60,
      oninput: retitle,
    }),
    h(
      "div.row.said",
      phrases.length
        ? phrases.map(chip)
        : h("span.soft", _("Choose the card's symbols. Choose one again for one more.")),
    ),
    tools(palette, phrases, picked, set, hand.or, () => hold({ or: !hand.or })),
    h("div.pages", palette.groups.map(tab)),
    h("div.keys", palette.groups[hand.group].keys.map(key), others.map(phrase)),
  );
}

/**
 * @param {Palette} palette
 * @param {Phrase[]} phrases
 * @param {number} picked
 * @param {(next: Phrase[], place: number) => void} set
 * @param {boolean | undefined} choosing
 * @param {() => void} toggleChoice
 */
function tools(palette, phrases, picked, set, choosing, toggleChoice) {
  const phrase = phrases[picked];
  const count = phrase ? numberIn(phrase.text) : 0;
  const { key, form } = source(palette, phrase?.text ?? "") ?? {};
  /** @type {(by: number, sign: string, label: unknown) => unknown} */
  const step = (by, sign, label) =>
    h(
      "button.button",
      {
        "aria-label": label,
        disabled: !count || count + by < 1,
        onclick: () => set(phrases.with(picked, counted(palette, phrase, count + by)), picked),
      },
      sign,
    );
  /** @type {(other: Form) => void} */
  const turnInto = (other) =>
    set(
      phrases.with(picked, { ...phrase, text: written(key && other === form ? key.forms[0] : other, count) }),
      picked,
    );
  return h(
    "div.row.tools",
    step(-1, "−", _("One less")),
    step(1, "+", _("One more")),
    h(
      "button.button",
      {
        key: "or",
        disabled: !phrase,
        "aria-pressed": Boolean(choosing),
        title: _("The next symbol is a choice beside this one."),
        onclick: toggleChoice,
      },
      pgettext("choice", "or"),
    ),
    key?.forms
      .slice(1)
      .map((other) =>
        h(
          "button.button",
          { key: other.label, "aria-pressed": other === form, onclick: () => turnInto(other) },
          other.label,
        ),
      ),
    h(
      "button.button.away",
      {
        key: "remove",
        "aria-label": _("Remove this phrase"),
        disabled: !phrase,
        onclick: () => set(without(phrases, picked), Math.max(0, picked - 1)),
      },
      "×",
    ),
  );
}
