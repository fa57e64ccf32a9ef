// A field for each kind of option that a game can declare.
import { h } from "../web/dom.js";
import { _ } from "../web/messages.js";

export function optionField(option, values, set) {
  const value = option.name in values ? values[option.name] : option.default;
  if (option.kind === "PickMany") return manyField(option, value, set);
  const input = { Pick: pick, Number: number, Text: text }[option.kind](option, value, set);
  const chosen = option.choices.find((choice) => choice.value === value);
  return h("label.field", { key: option.name }, h("b", option.label), input, h("span.soft", chosen?.doc || option.doc));
}

function pick(option, value, set) {
  const choices = option.default === null ? [{ value: null, label: _("The usual") }, ...option.choices] : option.choices;
  return h(
    "select",
    { value: String(choices.findIndex((choice) => choice.value === value)), onchange: ({ target }) => set(choices[target.value].value) },
    choices.map(({ label }, index) => h("option", { value: String(index) }, label)),
  );
}

function number(option, value, set) {
  const onchange = ({ target }) => set(target.value === "" ? option.default : Number(target.value));
  return h("input", { type: "number", min: option.low, max: option.high, placeholder: _("the usual"), value, onchange });
}

function text(option, value, set) {
  return h("input", { value, onchange: ({ target }) => set(target.value) });
}

// A text of letters, each of which can be ticked.
export function lettersField(option, choices, values, set) {
  const known = choices.map(({ value }) => value);
  const chosen = [...(values[option.name] ?? option.default).toUpperCase()].filter((letter) => known.includes(letter));
  return h(
    "details.letters",
    { key: option.name },
    h("summary", h("b", option.label), " ", chosen.join("+"), h("span.soft", option.doc)),
    manyField({ ...option, choices }, chosen, (ticked) => set(ticked.sort().join(""))),
  );
}

function manyField(option, chosen, set) {
  const box = ({ value, label, doc }) => {
    const others = chosen.filter((one) => one !== value);
    const onchange = ({ target }) => set(target.checked ? [...others, value] : others);
    const input = h("input", { type: "checkbox", checked: chosen.includes(value), onchange });
    return h("label.tick", input, h("span", h("b", label), " ", h("span.soft", doc)));
  };
  return h("fieldset.field", { key: option.name }, h("legend", { title: option.doc }, option.label), option.choices.map(box));
}
