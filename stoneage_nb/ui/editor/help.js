// Help for the field in hand: pictures, phrases or words to click.
import { motif } from "../web/cards.js";
import { h } from "../web/dom.js";
import { _ } from "../web/messages.js";

const MOST_MOTIFS = 3;

export function help(s, field, write) {
  const text = s.local.cells[field.name];
  const set = (value) => write(field.name, value);
  const choose = field.name === "picture" ? pictures : field.book === null ? choices : phrases;
  return h("div.help", { key: field.name }, h("p", h("b", { translate: "no" }, `${field.label}. `), field.doc), choose(s, field, text, set));
}

function searchBox(s, label) {
  const oninput = ({ target }) => {
    s.local.wanted = target.value;
    s.redraw();
  };
  return h("input", { type: "search", placeholder: label, "aria-label": label, value: s.local.wanted ?? "", oninput });
}

const isWanted = (s, text) => text.toLowerCase().includes((s.local.wanted ?? "").trim().toLowerCase());

function pictures(s, field, text, set) {
  const { backdrops, motifs } = s.kit;
  const words = text.toLowerCase().split(/\s+/);
  const [backdrop] = words.filter((word) => backdrops.includes(word));
  const figures = words.filter((word) => motifs.includes(word));
  const show = (behind, inFront) => set([behind, ...inFront].filter(Boolean).join(" "));
  const toggled = (word) => (figures.includes(word) ? figures.filter((one) => one !== word) : [...figures.slice(0, MOST_MOTIFS - 1), word]);
  const tile = (word, sort, onclick) =>
    h("button.tile", { key: `${sort} ${word}`, class: sort, translate: "no", title: word, "aria-label": word, "aria-pressed": words.includes(word), onclick }, motif(word));
  const wanted = (all) => all.filter((word) => isWanted(s, word.replaceAll("-", " ")));
  const inUse = (word) => h("button.chip", { translate: "no", "aria-label": _("Remove {picture}", { picture: word }), onclick: () => show(backdrop, toggled(word)) }, `${word} ×`);
  return [
    h("div.row", searchBox(s, _("Find a picture")), figures.map(inUse)),
    h(
      "div.offers.tiles",
      wanted(backdrops).map((word) => tile(word, "backdrop", () => show(word !== backdrop && word, figures))),
      wanted(motifs).map((word) => tile(word, "figure", () => show(backdrop, toggled(word)))),
    ),
  ];
}

function phrases(s, field, text, set) {
  const all = s.kit.books[field.book].phrases;
  const before = text.trim();
  const joined = (example) => (!field.many || !before ? example : `${before}${/[,:]$/.test(before) ? "" : ","} ${example}`);
  const offer = ({ example, meaning, words }) =>
    h("button.phrase", { onclick: () => set(joined(example)) }, h("b", { translate: "no" }, example), h("span", meaning), words.map((list) => h("span.soft", _("With: {words}", { words: h("span", { translate: "no" }, list) }))));
  return [
    searchBox(s, _("Find a phrase to use")),
    h("div.offers", all.filter(({ example, meaning, words }) => isWanted(s, `${example} ${meaning} ${words}`)).map(offer)),
  ];
}

function choices(s, field, text, set) {
  const chip = (choice) => h("button.chip", { translate: "no", "aria-pressed": choice === text, onclick: () => set(choice) }, choice);
  return h("div.offers.row", field.choices.filter(Boolean).map(chip));
}
