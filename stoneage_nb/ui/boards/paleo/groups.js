// A group's mat: its people, abilities, tools, the cards that it keeps, and its deck.
import { h } from "../../web/dom.js";
import { _, ngettext } from "../../web/messages.js";
import { extraActions, lasting } from "./lasting.js";
import { joint, playOr } from "./moves.js";
import { backOf, goodMotif, person, toolOf } from "./parts.js";
import { opener } from "./spread.js";

// People and tools that can be chosen also come forward in the step's panel, so here they are quiet.
export function mat(t, seat) {
  const { people, kept, tools, asleep } = t.view.players[seat];
  return h(
    "div.mat",
    { class: asleep && !t.view.night && "asleep" },
    h("div.banner", t.nameplate(seat), totals(t, seat)),
    h(
      "div.folk",
      { class: people.length > 3 && "many" },
      h("div.people", t.part(`people-${seat}`), people.map((laid, place) => person(t, laid, seat, place, "quiet"))),
      h("div.gear", { ...t.part(`tools-${seat}`), "data-anchor": `tools-${seat}`, style: `--pairs:${Math.ceil(new Set(tools).size / 2 + kept.length)}` }, t.extras.tools[seat].map((held) => tool(t, seat, held)), kept.map((laid, index) => lasting(t, laid, seat, people.length + index))),
    ),
    [...new Set(people.map((laid) => laid.card))].map((card) => extraActions(t, card, seat)),
    deck(t, seat),
  );
}

function totals(t, seat) {
  const total = (ability, index) => h("span.total", { class: !t.extras.totals[seat][index] && "none" }, t.extras.totals[seat][index], t.symbol(ability));
  return h("span.totals", t.part(`abilities-${seat}`), t.box.abilities.map(total));
}

function tool(t, seat, { good: name, count, words }) {
  const id = joint(t, ["spend", "ward"], seat, name) ?? joint(t, "give", name, seat);
  const { card } = toolOf(t, name);
  const why = t.kit.symbols[goodMotif(t, name)] ?? _("A tool stays with its group.");
  const attributes = playOr(t, id, words, why, { card });
  return h("button.implement", { key: name, ...attributes, class: [attributes.class, "quiet"], "data-card": card }, t.motif(goodMotif(t, name)), count > 1 && h("span.number", count));
}

function deck(t, seat) {
  const backs = t.view.players[seat].backs.map((name) => backOf(t, name));
  const red = backs.filter(({ kind }) => kind === "red").length;
  const label = ngettext("{who}'s deck: {n} card, {red} red", "{who}'s deck: {n} cards, {red} red", backs.length, { who: t.players[seat].name, red });
  // Keyed from the bottom, so that taking the top card does not draw all the others anew.
  const edge = ({ kind, motif }, depth) => h("span.edge", { key: backs.length - depth, class: `is-${kind}` }, kind === "red" ? "!" : t.motif(motif));
  return h(
    "button.deck",
    { ...t.part(`deck-${seat}`), ...opener(t, `deck ${seat}`, label), title: _("{deck}. The top card is on the left.", { deck: label }), "data-anchor": `deck-${seat}` },
    h("span.size", backs.length, t.motif("card")),
    h("span.edges", backs.map(edge)),
  );
}
