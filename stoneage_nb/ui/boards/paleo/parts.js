// The small pieces that every area uses: tokens, hearts, people, backs, dice and options.
import { chanceText } from "../../table/side.js";
import { h, times } from "../../web/dom.js";
import { _, listed, ngettext } from "../../web/messages.js";
import { CAMP, joint, playOr } from "./moves.js";

const indexes = new WeakMap();

function lookUp(t, table, key) {
  if (!indexes.has(t.box[table])) indexes.set(t.box[table], new Map(t.box[table]));
  return indexes.get(t.box[table]).get(key);
}

export const specOf = (t, card) => lookUp(t, "cards", card);
export const backOf = (t, back) => lookUp(t, "backs", back);
export const toolOf = (t, tool) => lookUp(t, "tools", tool);
export const pileOf = (t, pile) => lookUp(t, "piles", pile);
export const cardName = (t, card) => t.face(card).name;
export const optionOf = (t, card, index) => specOf(t, card).options.find((option) => option.index === index);
export const nameOf = (t, seat) => h("bdi", t.players[seat].name);
export const marksOf = (t, group, place) => t.extras.lasting.at(group === CAMP ? -1 : group)[place];
export const tally = (items) => [...new Set(items)].map((item) => [item, items.filter((other) => other === item).length]);
export const between = (items, separator) => items.flatMap((item, index) => (index ? [separator, item] : [item]));

export const goodMotif = (t, good) => toolOf(t, good)?.motif ?? good;
export const good = (t, name) => t.symbol(goodMotif(t, name), toolOf(t, name)?.name);
export const art = (t, card) => h("span.art", { html: t.face(card).picture, "aria-hidden": true });

// Typesetting only: a number never parts from its symbol, nor from a sign before it, at the end of a line.
export function terms(t, text) {
  return text.split(/((?:[→+] )?\d+ \[[a-z-]+\],?|\[secret\] \d+,?)/).map((piece, index) => (index % 2 ? h("span.amount", t.rich(piece.replace(" [", "["))) : t.rich(piece)));
}

// The style shows the symbols where a mouse can ask what they mean, and else the words.
export const either = (symbols, words) => [h("span.in-symbols", symbols), h("span.in-words", tied(words))];
// No line ends inside "pay 2 wood".
const tied = (words) => words.replace(/ ?\d+ |→ /g, (amount) => amount.replaceAll(" ", "\u00a0"));

export function hearts(t, laid) {
  const count = specOf(t, laid.card).hearts;
  return count > 0 && h("span.hearts", times(count, (index) => t.motif(index < count - laid.wounds ? "heart" : "wound", { class: index >= count - laid.wounds && "hurt" })));
}

// What a card counts towards, then any other tokens that lie on it.
export function tokens(t, { gauges, loose }) {
  const gauge = ({ good: name, words, have, need }) =>
    h("span.gauge", { class: have >= need && "full", style: `--filled:${Math.min(100, (100 * have) / need)}%` }, `${have}/${need}`, name ? good(t, name) : [" ", t.rich(words)]);
  return gauges.length + loose.length > 0 && h("span.tokens", gauges.map(gauge), loose.map(([name, count]) => h("b.amount", count, good(t, name))));
}

export const targeting = (t, group, place) => joint(t, ["wound", "heal", "lose", "carry", "place"], group, place);

export function person(t, laid, group, place, look) {
  const { points } = specOf(t, laid.card);
  const id = targeting(t, group, place);
  const marks = marksOf(t, group, place);
  const fatal = id && marks.fatal;
  const skills = t.box.abilities.map((ability, index) => [ability, points[index]]).filter(([, count]) => count);
  const label = fatal ? _("{person}, would die", { person: marks.label }) : marks.label;
  const cures = t.actions.filter(({ verb, args }) => verb === "cure" && args[1] === group && args[2] === place);
  const why = _("{person}. A wound past the last heart kills.", { person: marks.label });
  const attributes = playOr(t, id, label, why, { card: laid.card });
  return h(
    "div.someone",
    { key: `${place} ${laid.card}` },
    h(
      "button.person",
      { ...attributes, class: [attributes.class, look], "data-card": laid.card, "data-anchor": `${group} ${laid.card}` },
      art(t, laid.card),
      h("span.skills", skills.map(([ability, count]) => h("span", count, t.motif(ability)))),
      h("span.called", cardName(t, laid.card)),
      hearts(t, laid),
      tokens(t, marks),
      fatal && h("span.fatal", t.motif("skull"), _("dies")),
    ),
    h("span.cures", cures.map(({ id: cure, label, args }) => h("button.cure", { ...t.click(cure), title: label }, t.motif(goodMotif(t, args[3])), h("span.on-phone", _("Heal"))))),
  );
}

// A face-down card with its back in words. One whose front is known lies face up.
export function back(t, name, { known, caption, telling, ...attributes } = {}) {
  const about = backOf(t, name);
  const picture = known ? t.face(known).picture : t.kit.backs.find(([key]) => key === about.picture)?.[1];
  return h(
    `${attributes.onclick ? "button" : "span"}.verso`,
    { "data-card": known, ...attributes, class: [`is-${about.kind}`, attributes.class] },
    h("span.art", { html: picture, "aria-hidden": true }),
    h("span.called", caption ?? (known ? cardName(t, known) : about.caption), telling && !known && h("span.likely", t.rich(about.likely))),
  );
}

export const knownAt = (group, depth) => group.known.find(([at]) => at === depth)?.[1];

export function dice(t, faces, kind) {
  const die = (face) => {
    const { count, ability, words } = lookUp(t, "dieFaces", face);
    const pips = ability && (count > 2 ? [count, t.motif(ability)] : times(count, () => t.motif(ability)));
    return h("span.die", { role: "img", class: [kind === "call" && "summoned", count === 2 && "two"], "aria-label": _("A die shows {face}", { face: words }), title: words }, pips);
  };
  return h("span.dice", faces.map(die));
}

// One option of a card. `attributes` make it a button; `notes` say how it stands.
export function option(t, { title, terms: text, upshot, words, negative }, attributes, ...notes) {
  return h(
    "button.option",
    { title: words, ...attributes, "aria-label": null, class: [negative && "negative", attributes.class] },
    h("span.upshot.in-words", { "aria-hidden": true }, terms(t, upshot)),
    title && h("b.deed", title, " "),
    h("span.terms.in-symbols", terms(t, text)),
    h("span.plainly", { class: t.rich(text).length === 1 && "the-same" }, tied(words)),
    notes.some(Boolean) && h("span.notes", notes),
  );
}

// On a phone a card lies across the screen, with words for its symbols.
export function readOut(t, card) {
  const { kind, options: all, remarks } = specOf(t, card);
  const line = ({ title, words }) => h("span", title && h("b", title, ": "), words);
  return kind !== "person" && all.length > 0 && h("span.read-out.on-phone", all.map(line), remarks.map((remark) => h("span", t.rich(remark))));
}

export const names = (t, seats) => seats.map((seat) => nameOf(t, seat));

// An option as it stands for a group: what is missing, who could help, and the chance.
export function standing(t, one, attributes) {
  const { id, missing, helpers, chance, calls, red_cards: red } = one;
  const possible = one.possible || t.can(id);
  const groups = listed(helpers.map((seats) => between(names(t, seats), " + ")), "or");
  const lucky = chance?.ways > 0;
  const unsure = lucky && chance.ways < chance.all;
  const likelihood = lucky && chanceText(chance.ways / chance.all);
  const onlyByCall = calls.length > 0 && !lucky;
  return option(
    t,
    { ...optionOf(t, one.card, one.index), ...one },
    { ...attributes, key: id, class: [attributes.class, !possible && "barred", one.barred && "untimely"] },
    one.possible && missing ? h("span.tip", unsure || onlyByCall ? _("Short of {things}", { things: things(t, one) }) : toolsGive(t, one), " ") : lacks(t, one),
    lucky && h("span.chance", { title: _("The exact chance, if you spend every tool that helps") }, t.motif("die"), either([likelihood, unsure && ` (${chance.ways}/${chance.all})`], _("{percent} chance", { percent: likelihood }))),
    helpers.length > 0 && h("span.tip", " ", _("{groups} could help", { groups }), " "),
    possible && !onlyByCall && red > 0 && redWounds(t, red),
    calls.length > 0 && callPrices(t, calls),
  );
}

const amount = (t, count, symbol, words) => either(h("span.amount", count, t.symbol(symbol)), words);
const things = (t, { missing, lacking }) => either(terms(t, missing), lacking);

function redWounds(t, red) {
  // Apart, because gettext's tools miss a message inside another.
  const wounds = amount(t, red, "wound", ngettext("{n} wound", "{n} wounds", red));
  return h("span.lacks", h("span.amount", ngettext("Red card: {wounds}", "Red cards: {wounds}", red, { wounds })));
}

// Each call for help, with all that it and the option cost together.
export function callPrices(t, calls) {
  return calls.map(({ chance, cards, red_cards: red }) => {
    const values = { chance: h("span.chance", chanceText(chance.ways / chance.all)), cards: amount(t, cards, "card", ngettext("{n} card", "{n} cards", cards)) };
    return h("span.call", _("With a call: {chance} for {cards} in all", values), " ", red > 0 && redWounds(t, red));
  });
}

export const toolsGive = (t, wants) => _("Tools give {things}", { things: things(t, wants) });

// While the time is wrong for an option, what else it lacks does not matter.
export const lacks = (t, wants) => (wants.barred || wants.missing) && h("span.lacks", wants.barred || _("Missing {things}", { things: things(t, wants) }), " ");
