// Cards that stay on the table, each with whatever state its data gives it.
import { counted, h } from "../../web/dom.js";
import { CAMP, playOr } from "./moves.js";
import { art, back, health, hearts, holding, keyOf, marksOf, nameOf, optionOf, person, specOf, targeting, terms, tokens } from "./parts.js";
import { opener } from "./spread.js";

export function missionsAndWaiting(t) {
  const { waiting, missions } = t.view;
  const piles = t.view.piles.filter(({ size }) => size > 0);
  const lying = (laid, place) => (specOf(t, laid.card).kind === "person" ? person : lasting)(t, laid, CAMP, place);
  return h(
    "div.shelf",
    h("div.missions", { ...t.part("missions"), role: "group", "aria-label": "Missions" }, missions.map((laid, index) => lasting(t, laid, CAMP, waiting.length + index))),
    waiting.length + piles.length > 0 &&
      h("div.waiting.area", { ...t.part("waiting"), role: "group", "aria-label": "Waiting area" }, h("span.legend", "Waiting area"), piles.map((one) => pile(t, one)), waiting.map(lying)),
  );
}

function pile(t, { name, size, top }) {
  const key = keyOf(t, name);
  const label = `The ${name} pile: ${counted(size, "card")}`;
  const why = `${label}. ${key ? `A group with a ${key} may choose its top card.` : "Some card will bring them into play."}`;
  return h("button.pile", { key: name, ...playOr(t, null, label, why), tabindex: 0 }, h("span.heap", back(t, top, { caption: "" }), h("span.number", size)), h("span", `${name} pile`));
}

export function lasting(t, laid, group, place) {
  const marks = marksOf(t, group, place);
  const label = [laid.card, health(t, laid), holding(laid, marks), ...marks.moods, marks.nightly && `tonight: ${marks.nightly}`].filter(Boolean).join(", ").replace(/[[\]]/g, "");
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
      h("span.gist", h("span.state", h("b.called", laid.card), moods), h("span.state", marks.nightly && h("span", t.motif("moon"), " ", terms(t, marks.nightly)), hearts(t, laid), tokens(t, laid, marks))),
    ),
    extraActions(t, laid.card, group),
  );
}

export function extraActions(t, card, group) {
  const open = t.actions.filter(({ verb, seat, args }) => verb === "extra" && args[1] === card && (group === CAMP || group === seat));
  return open.map(({ id, seat, args, label }) => {
    const who = group === CAMP && t.seats.length > 1 && [nameOf(t, seat), ": "];
    return h("button.chip", { ...t.click(id), key: id, title: label }, h("span", who, optionOf(t, card, args[2]).title || "Use it"));
  });
}
