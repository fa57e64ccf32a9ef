// What the whole tribe shares: night board, base camp, workbench, wilderness and graveyard.
import { counted, h, times } from "../../web/dom.js";
import { joint, playOr } from "./moves.js";
import { art, back, good } from "./parts.js";
import { opener } from "./spread.js";

export const commons = (t) => h("div.commons", nightBoard(t), baseCamp(t), workbench(t), wilderness(t));

function nightBoard(t) {
  const { victory, skulls, day, night } = t.view;
  const { goal } = t.box;
  const piece = (index) => t.motif("cave-painting", { class: ["shard", index < victory && "painted"] });
  const skull = (index) => h("span.socket", { class: index < skulls && "filled" }, t.motif("skull"));
  const told = (label, why) => ({ role: "img", "aria-label": label, title: why, onclick: () => t.say(why) });
  return h(
    "div.night-board",
    t.part("night-board"),
    h("div.painting", { ...t.part("painting"), ...told(`The cave painting has ${victory} of ${goal} pieces`, `Each victory token is a piece of the cave painting. ${t.box.paintingWins ? "Finish it to win." : "In this game it takes more to win: read the missions."}`), "data-anchor": "painting" }, times(goal, piece)),
    h(
      "div.fortunes",
      h("p.today", t.motif(night ? "moon" : "sun"), `${night ? "Night" : "Day"} ${day}`),
      h("p", "Painting ", h("b", `${victory} of ${goal}`)),
      h("div.skulls", { ...t.part("skulls"), ...told(`${skulls} of ${goal} skulls`, "The fifth skull loses the game. Hunger, a death and a failed mission each bring one."), "data-anchor": "skulls" }, times(goal, skull)),
    ),
  );
}

function baseCamp(t) {
  const store = (name) => {
    const count = t.view[name];
    const attributes = playOr(t, joint(t, "give", name), `${count} ${name} in the camp`, `${t.kit.symbols[name]} All groups share the camp's ${name}.`);
    return h("button.store", { ...attributes, "data-anchor": name }, t.motif(name), h("b", { key: count }, count));
  };
  return h("div.camp.area", t.part("camp"), h("div.stores", h("span.legend", "Base camp"), t.box.resources.map(store)), tonight(t));
}

function tonight(t) {
  const { needs, sentence } = t.extras.tonight;
  if (t.view.night) return h("p.tonight", t.part("tonight"), t.motif("moon"), " Night has fallen.");
  const amount = (count, { good: name, on }, index) => [index ? ", " : " ", h("b.amount", count, good(t, name)), on && h("span.onto", { title: `On ${on}` }, " on ", art(t, on))];
  const short = needs.filter(({ needed, held }) => held < needed);
  const verdict = short.length ? h("span.lacks", "Still missing", short.map((need, index) => amount(need.needed - need.held, need, index))) : h("span.won", "✓ You have it all");
  const why = `${sentence} That is 1 food each for ${counted(t.extras.mouths, "person", "people")}, and what the cards with a moon ask.`;
  return h("button.tonight", { ...t.part("tonight"), "aria-label": sentence, title: sentence, onclick: () => t.say(why) }, h("span", "Tonight you need", needs.map((need, index) => amount(need.needed, need, index))), verdict);
}

function workbench(t) {
  const ideas = [...t.box.knownIdeas, ...t.view.workbench];
  return h(
    "button.workbench.area",
    { ...t.part("workbench"), ...opener(t, "workbench", `Workbench: ${ideas.join(", ")}`), "data-anchor": "workbench" },
    h("span.legend", "Workbench"),
    h("span.ideas", ideas.map((idea) => h("span.idea", { key: idea, "data-card": idea }, art(t, idea))), times(t.box.places - t.view.workbench.length, () => h("span.idea.vacant"))),
  );
}

function wilderness(t) {
  const { face_down: down, face_up: up, graveyard } = t.view;
  const heap = (zone, label, cards, top) =>
    h("button.heap", { ...opener(t, zone, `${label}: ${counted(cards.length, "card")}`), title: label, class: !cards.length && "vacant", "data-anchor": zone }, top, h("span.number", cards.length));
  return [
    h(
      "div.wilderness.area",
      t.part("wilderness"),
      h("span.legend", "Wilderness"),
      h("div.heaps", heap("face_down", "Face-down discards", down, down.length > 0 && back(t, down.at(-1), { caption: "" })), heap("face_up", "Face-up discards", up, up.length > 0 && art(t, up.at(-1)))),
    ),
    h("div.graveyard.area", t.part("graveyard"), h("span.legend", "Graveyard"), h("div.heaps", heap("graveyard", "Graveyard", graveyard, t.motif("grave")))),
  ];
}
