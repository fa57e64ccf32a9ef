// The list of cards, the chosen card's fields, and its face.
import { cardFace } from "../web/cards.js";
import { h } from "../web/dom.js";
import { _, ngettext, pgettext } from "../web/messages.js";
import { builder, builderButton } from "./builder.js";
import { help } from "./help.js";
import { photoButtons } from "./photo.js";

export function cardsPage(s) {
  const { frame, local } = s;
  // The browser owns the fields while somebody types, since Python's echo comes late.
  if (local.stamp !== frame.stamp) {
    Object.assign(local, { stamp: frame.stamp, typed: {} });
    s.after(() => reveal(s.root.querySelector(".editor .listed[aria-pressed='true']")));
    if (local.mistakeToShow === frame.chosen) {
      local.mistakeToShow = null;
      s.after(() => revealMistake(s.root.querySelector(".editor .cells .mistake")));
    }
  }
  // Once Python has a field it may change it, as when a card mentions itself and is renamed.
  const forgetEchoed = () => {
    const kept = ([name, text]) => s.waiting() || name === local.typingIn || frame.cells[name] !== text;
    local.typed = Object.fromEntries(Object.entries(local.typed).filter(kept));
  };
  forgetEchoed();
  local.cells = { ...frame.cells, ...local.typed };
  const write = (name, text) => {
    local.typed[name] = text;
    local.typingIn = name;
    forgetEchoed();
    s.send("edit", { key: frame.chosen, cells: { ...local.typed } });
    s.redraw();
  };
  const focused = s.kit.fields.find((field) => field.name === (local.field ?? "picture"));
  return h("div.workplace", { inert: frame.opening }, list(s), form(s, write, focused), preview(s), help(s, focused, write));
}

function reveal(entry) {
  const box = entry?.parentElement;
  if (!box) return;
  const bottom = entry.offsetTop + entry.offsetHeight;
  box.scrollTop = Math.min(entry.offsetTop, Math.max(box.scrollTop, bottom - box.clientHeight));
}

function revealMistake(words) {
  (words?.closest(".cell") ?? words)?.scrollIntoView({ block: "nearest" });
}

function list(s) {
  const search = s.local.search ?? "";
  const found = s.frame.rows.filter((row) => `${row.name} ${row.also} ${row.kind}`.toLowerCase().includes(search.trim().toLowerCase()));
  const oninput = ({ target }) => {
    s.local.search = target.value;
    s.redraw();
  };
  const add = (copy) => {
    s.local.search = "";
    s.send("add", { copy });
  };
  return h(
    "div.shelf",
    h("input", { type: "search", placeholder: _("Find a card"), "aria-label": _("Find a card"), value: search, oninput }),
    h("div.entries", { role: "group", "aria-label": _("Cards") }, found.map((row) => entry(s, row)), !found.length && h("p.soft", _("No card has that name."))),
    h(
      "div.row",
      h("button.button", { onclick: () => add(false) }, pgettext("card", "New")),
      h("button.button", { onclick: () => add(true) }, pgettext("verb", "Copy")),
      h("button.button", { onclick: () => s.send("delete") }, _("Delete")),
    ),
  );
}

function entry(s, { key, name, count, kind, tone, picture, changed, mistakes }) {
  const note = mistakes ? h("span.bad", ngettext("{n} mistake", "{n} mistakes", mistakes)) : h("span.soft", changed ? _("{kind}, edited", { kind }) : kind);
  return h(
    "button.listed",
    { key, class: `tone-${tone}`, "aria-pressed": key === s.frame.chosen, onclick: () => s.send("choose", { key }) },
    h("span.thumb", { html: picture }),
    h("span.about", h("b", name || _("(no name)")), note),
    h("span.soft", `×${count}`),
  );
}

function form(s, write, focused) {
  const known = new Set(s.kit.fields.map((field) => field.name));
  const general = s.frame.mistakes.filter(({ column }) => !known.has(column));
  return h(
    "div.cells",
    general.map(({ message }) => h("p.mistake", message)),
    s.kit.fields.map((field) => [cell(s, field, write, field === focused), isBuilt(s, field.name) && builder(s, field, write)]),
  );
}

const isBuilt = (s, name) => Boolean(s.frame.palette?.columns.includes(name));

function cell(s, { name, label, doc, numbers, width }, write, focused) {
  const mistakes = s.frame.mistakes.filter(({ column }) => column === name);
  const text = s.local.cells[name];
  const onfocus = () => {
    Object.assign(s.local, { field: name, wanted: focused ? s.local.wanted : "" });
    s.redraw();
  };
  const shared = {
    name,
    title: doc,
    value: text,
    maxlength: 2000,
    autocomplete: "off",
    spellcheck: "false",
    translate: "no",
    "aria-label": label,
    "aria-invalid": mistakes.length > 0,
    "aria-describedby": `editor-about-${name}`,
    oninput: ({ target }) => write(name, target.value),
    onfocus,
  };
  const input = numbers
    ? h("input", { type: "number", min: numbers[0], max: numbers[1], ...shared })
    : width === "wide"
      ? h("textarea", { rows: 1 + Math.floor(text.length / 48), ...shared })
      : h("input", shared);
  const remarks = s.frame.notes.filter(({ column }) => column === name).map(({ message }) => h("span.soft", message));
  const notes = [...mistakes.map(({ message }) => h("span.mistake", message)), remarks, name === "picture" && s.frame.pictureNote && h("span.soft", s.frame.pictureNote)];
  return h(
    "label.cell",
    { key: name, class: [width, focused && "helped"] },
    h("b", { translate: "no" }, label),
    input,
    isBuilt(s, name) && builderButton(s, { name, label }),
    h("span.notes", { id: `editor-about-${name}` }, notes),
  );
}

function preview(s) {
  const { kit, frame } = s;
  return h(
    "div.face",
    cardFace(kit, frame.face, { size: "large", class: frame.mistakes.length && "mistaken" }),
    frame.back && h("div.card.back.small", { role: "img", "aria-label": _("Its back: {picture}", { picture: frame.face.back }) }, h("span.picture", { html: frame.back })),
    photoButtons(s),
    frame.faceNote && h("p.face-note", frame.faceNote),
  );
}
