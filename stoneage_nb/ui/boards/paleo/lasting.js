// Cards that stay on the table, each with whatever state its data gives it.
import { h } from "../../web/dom.js";
import { _, ngettext } from "../../web/messages.js";
import { CAMP, playOr } from "./moves.js";
import { art, back, cardName, hearts, marksOf, nameOf, optionOf, person, pileOf, specOf, targeting, terms, tokens } from "./parts.js";
import { opener } from "./spread.js";

export function missionsAndWaiting(t) {
  const { waiting, missions } = t.view;
  const piles = t.view.piles.filter(({ size }) => size > 0);
  const lying = (laid, place) => (specOf(t, laid.card).kind === "person" ? person : lasting)(t, laid, CAMP, place);
  return h(
    "div.shelf",
    h("div.missions", { ...t.part("missions"), role: "group", "aria-label": _("Missions") }, missions.map((laid, index) => lasting(t, laid, CAMP, waiting.length + index))),
    waiting.length + piles.length > 0 &&
      h("div.waiting.area", { ...t.part("waiting"), role: "group", "aria-label": _("Waiting area") }, h("span.legend", _("Waiting area")), piles.map((one) => pile(t, one)), waiting.map(lying)),
  );
}

function pile(t, { name, size, top }) {
  const { word, use } = pileOf(t, name);
  const label = ngettext("The {pile} pile: {n} card", "The {pile} pile: {n} cards", size, { pile: word });
  const why = `${label}. ${use}`;
  return h("button.pile", { key: name, ...playOr(t, null, label, why), tabindex: 0 }, h("span.heap", back(t, top, { caption: "" }), h("span.number", size)), h("span", _("{pile} pile", { pile: word })));
}

export function lasting(t, laid, group, place) {
  const marks = marksOf(t, group, place);
  const { label } = marks;
  const id = targeting(t, group, place);
  const attributes = id ? t.click(id, label) : opener(t, `card ${group} ${place}`, label);
  const moods = marks.moods.map((mood) => h("b.mood", { key: mood }, mood));
  return h(
    "div.stays",
    { key: `${place} ${laid.card}` },
    h(
      "button.lasting",
      { ...attributes, class: [`tone-${t.face(laid.card).tone}`, attributes.class], "data-card": laid.card, "data-anchor": `${group} ${laid.card}` },
      art(t, laid.card),
      h("span.gist", h("span.state", h("b.called", cardName(t, laid.card)), moods), h("span.state", marks.nightly && h("span", t.motif("moon"), " ", terms(t, marks.nightly)), hearts(t, laid), tokens(t, marks))),
    ),
    extraActions(t, laid.card, group),
  );
}

export function extraActions(t, card, group) {
  const open = t.actions.filter(({ verb, seat, args }) => verb === "extra" && args[1] === card && (group === CAMP || group === seat));
  return open.map(({ id, seat, args, label }) => {
    const who = group === CAMP && t.seats.length > 1 && [nameOf(t, seat), ": "];
    return h("button.chip", { ...t.click(id), key: id, title: label }, h("span", who, optionOf(t, card, args[2]).title || _("Use it")));
  });
}
