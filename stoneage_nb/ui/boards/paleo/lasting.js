// Cards that stay on the table, each with whatever state its data gives it.
import { counted, h, times } from "../../web/dom.js";
import { CAMP, playOr } from "./moves.js";
import { art, back, health, hearts, holding, keyOf, marksOf, nameOf, optionOf, person, specOf, targeting, terms, tokens } from "./parts.js";

export function missionsAndWaiting(t) {
  const { waiting, missions, piles } = t.view;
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
  return h("button.pile", { key: name, ...playOr(t, null, label, why), tabindex: 0 }, h("span.heap", { class: !top && "vacant" }, top && back(t, top, { caption: "" }), h("span.number", size)), h("span", `${name} pile`));
}

export function lasting(t, laid, group, place) {
  const { story, options } = specOf(t, laid.card);
  const { gauges } = marksOf(t, group, place);
  const nightly = options.filter((option) => option.timing === "night");
  const ways = nightly.length > 1 ? nightly.filter((option) => !option.negative) : nightly;
  const price = ways.map((option) => option.terms.replace(" → no harm done", "").replace(/(?<=, )pay /g, "")).join(" or ");
  const words = [laid.card, health(t, laid), holding(t, laid), ...t.face(laid.card).lines, ...gauges.map(([what, have, need]) => `${have} of ${need} ${what}`)];
  const label = words.filter(Boolean).join(". ").replace(/[[\]]/g, "");
  const attributes = playOr(t, targeting(t, group, place), label, story || "This card stays on the table.", { card: laid.card });
  return h(
    "div.stays",
    { key: `${place} ${laid.card}` },
    h(
      "button.lasting",
      { ...attributes, tabindex: 0, class: [`tone-${t.face(laid.card).tone}`, attributes.class], "data-card": laid.card, "data-anchor": `${group} ${laid.card}` },
      art(t, laid.card),
      h("span.gist", h("b.called", laid.card), h("span.state", price && h("span", t.motif("moon"), terms(t, price)), hearts(t, laid), !gauges.some(([what]) => laid.tokens.some((token) => what.includes(token))) && tokens(t, laid), gauges.map((one) => gauge(t, one)))),
    ),
    extraActions(t, laid.card, group),
  );
}

function gauge(t, [what, have, need]) {
  const notches = need <= 6 && times(need, (index) => h("span.notch", { class: index < have && "cut" }));
  return h("span.gauge", notches, ` ${have}/${need} `, t.rich(what));
}

export function extraActions(t, card, group) {
  const open = t.actions.filter(({ verb, seat, args }) => verb === "extra" && args[1] === card && (group === CAMP || group === seat));
  return open.map(({ id, seat, args, label }) => {
    const who = group === CAMP && t.seats.length > 1 && [nameOf(t, seat), ": "];
    return h("button.chip", { ...t.click(id), key: id, title: label }, h("span", who, optionOf(t, card, args[2]).title || "Use it"));
  });
}
