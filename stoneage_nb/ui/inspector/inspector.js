import { card, cardBack, faceOf } from "../web/cards.js";
import { h } from "../web/dom.js";
import { _, ngettext } from "../web/messages.js";
import { notice, say } from "../web/notice.js";
import { preview } from "../web/preview.js";
import "./inspector.css";

export function draw(s) {
  const { title, status, peeking, code, canUndo, groups } = s.frame;
  const peek = h("input", { type: "checkbox", role: "switch", checked: peeking, onchange: ({ target }) => s.send("peek", { wanted: target.checked }) });
  const [previewing, previewed] = preview(s);
  return h(
    "section.inspector.sheet",
    { ...previewing, "aria-label": _("Inspector for {game}", { game: title }) },
    h(
      "div.head",
      h(
        "div.row",
        h("div.about", h("h2", _("Inside {game}", { game: title })), h("p.soft", status)),
        h("label.button", peek, _("Peek at hidden cards")),
        h("button.button", { disabled: !canUndo, onclick: () => s.send("undo") }, _("Undo")),
      ),
      h("p.soft", _("A peek is written in the log for every player to see, and cannot be undone.")),
      code && h("p.code", h("span.soft", _("The same in Python:")), " ", h("code", code)),
      notice(s),
    ),
    h("div.groups", groups.map((group) => groupOf(s, group))),
    previewed,
  );
}

function groupOf(s, { seat, title, path, rows }) {
  const line = (row) => {
    const set = (value) => s.send("set", { seat, name: row.name, value });
    const editor = EDITORS[row.kind](row, set, `${path}.${row.name}`, s);
    return h("div.parameter", { key: row.name, class: row.kind }, h("div.about", h("code", row.name), h("p.soft", row.doc.replaceAll("`", ""))), editor);
  };
  return h("div.group", h("h3", h("bdi", title), h("code.soft", path)), rows.map(line));
}

const input = (label, attributes) => h("input", { translate: "no", "aria-label": label, ...attributes });

const EDITORS = {
  hidden: ({ value }, set, label, s) => h("div.row.soft", cardBack(s.kit, { size: "tiny" }), ngettext("{n} hidden card: peek to edit", "{n} hidden cards: peek to edit", value)),
  number: ({ value, bounds: [min, max] }, set, label) =>
    input(label, { type: "number", value, min, max, onchange: ({ target }) => set(target.value === "" ? "" : Number(target.value)) }),
  switch: ({ value }, set, label) => input(label, { type: "checkbox", checked: value, onchange: ({ target }) => set(target.checked) }),
  text: ({ value }, set, label) => input(label, { value, onchange: ({ target }) => set(target.value) }),
  choice: ({ value, choices }, set, label) =>
    h("select", { translate: "no", "aria-label": label, value: String(value), onchange: ({ target }) => set(choices[target.selectedIndex]) }, choices.map((one) => h("option", String(one)))),
  json: ({ value }, set, label, s) => input(label, { value: JSON.stringify(value), onchange: ({ target }) => parsed(target.value, set, s) }),
  cards: ({ value }, set, label, s) => pile(s, value, set, label),
  stacks: ({ value }, set, label, s) => h("div.piles", value.map((stack, index) => pile(s, stack, (cards) => set(value.with(index, cards)), `${label}[${index}]`))),
};

function parsed(text, set, s) {
  try {
    set(JSON.parse(text));
  } catch {
    say(s, _("{text} cannot be read; write numbers, \"texts\" and [lists] as in JSON.", { text }), { tone: "refusal" });
  }
}

function pile(s, names, set, label) {
  const shown = (name) => faceOf(s.kit, name)?.name ?? name;
  // A list's options are drawn when it is reached, since a table can hold hundreds of cards.
  const chooser = (key, text, current, choose) => {
    const reach = () => {
      s.local.reached = `${label} ${key}`;
      s.redraw();
    };
    const others = s.local.reached === `${label} ${key}` ? s.kit.faces.map(([name]) => name) : [];
    const options = [h("option", { value: "" }, current), others.map((name) => h("option", { value: name }, shown(name)))];
    return h("select", { "aria-label": text, value: "", onfocus: reach, onpointerdown: reach, onchange: ({ target }) => choose(target.value) }, options);
  };
  const chip = (name, index) =>
    h(
      "div.chip",
      card(s.kit, name, { size: "tiny" }),
      chooser(index, `${label}[${index}]`, shown(name), (other) => set(names.with(index, other))),
      h("button", { "aria-label": _("Take {card} out of {place}", { card: shown(name), place: label }), onclick: () => set(names.toSpliced(index, 1)) }, "×"),
    );
  return h("div.pile", names.map(chip), chooser("add", _("Add a card to {place}", { place: label }), _("Add a card…"), (name) => set([...names, name])));
}
