// What the whole tribe shares: night board, base camp, workbench, wilderness and graveyard.
import { h, times } from "../../web/dom.js";
import { _, ngettext } from "../../web/messages.js";
import { joint, playOr } from "./moves.js";
import { art, back, between, cardName, good } from "./parts.js";
import { opener } from "./spread.js";

export const commons = (t) => h("div.commons", { class: t.part("tonight")["data-untaught"] && "before-night" }, nightBoard(t), baseCamp(t), workbench(t), wilderness(t));

// The style sheet breaks the painting into five shards; any other number cuts it into strips.
const SHARDS = 5;
const strip = (index, count) => `clip-path: inset(0 ${100 - (100 * (index + 1)) / count + 1}% 0 ${(100 * index) / count}%)`;

function nightBoard(t) {
  const { victory, skulls, day, night } = t.view;
  const { tokensToWin: goal, skullsToLose } = t.box;
  const piece = (index) => t.motif("cave-painting", { class: ["shard", index < victory && "painted"], style: goal === SHARDS ? null : strip(index, goal) });
  const skull = (index) => h("span.socket", { class: index < skulls && "filled" }, t.motif("skull"));
  const told = (label, why) => ({ role: "img", "aria-label": label, title: why, onclick: () => t.say(why) });
  const painted = ngettext("The cave painting has {have} of {n} piece", "The cave painting has {have} of {n} pieces", goal, { have: victory });
  const toWin = t.box.paintingWins ? _("Each victory token is a piece of the cave painting. Finish it to win.") : _("Each victory token is a piece of the cave painting. In this game it takes more to win: read the missions.");
  const progress = h("b", _("{have} of {goal}", { have: victory, goal }));
  const taken = ngettext("{have} of {n} skull", "{have} of {n} skulls", skullsToLose, { have: skulls });
  return h(
    "div.night-board",
    t.part("night-board"),
    h("div.painting", { ...t.part("painting"), ...told(painted, toWin), "data-anchor": "painting" }, times(goal, piece)),
    h(
      "div.fortunes",
      h("p.today", t.motif(night ? "moon" : "sun"), night ? _("Night {day}", { day }) : _("Day {day}", { day })),
      h("p", _("Painting {progress}", { progress })),
      h("div.skulls", { ...t.part("skulls"), ...told(taken, _("The last skull loses the game. Hunger, a death and a failed mission each bring one.")), "data-anchor": "skulls" }, times(skullsToLose, skull)),
    ),
  );
}

function baseCamp(t) {
  const shared = { food: _("All groups share the camp's food."), wood: _("All groups share the camp's wood."), stone: _("All groups share the camp's stone.") };
  const store = ({ good: name, count, words }) => {
    const attributes = playOr(t, joint(t, "give", name), _("{goods} in the camp", { goods: words }), `${t.kit.symbols[name]} ${shared[name]}`);
    return h("button.store", { ...attributes, "data-anchor": name }, t.motif(name), h("b", { key: count }, count));
  };
  return h("div.camp.area", t.part("camp"), h("div.stores", h("span.legend", _("Base camp")), t.extras.stores.map(store)), tonight(t));
}

function tonight(t) {
  const { needs, short, sentence } = t.extras.tonight;
  if (t.view.night) return h("p.tonight", t.part("tonight"), t.motif("moon"), " ", _("Night has fallen."));
  const amount = ({ good: name, count, on, words }) => {
    const goods = h("b.amount", name ? [count, good(t, name)] : words);
    if (!on) return goods;
    const title = _("On {card}", { card: cardName(t, on) });
    return _("{goods} on {card}", { goods, card: h("span.onto", { title }, art(t, on)) });
  };
  const [wanted, missing] = [needs, short].map((amounts) => between(amounts.map(amount), ", "));
  const verdict = short.length ? h("span.lacks", _("Still missing {goods}", { goods: missing })) : h("span.won", "✓ ", _("You have it all"));
  const meal = ngettext("That is 1 food each for {n} person, and what the cards with a moon ask.", "That is 1 food each for {n} people, and what the cards with a moon ask.", t.extras.mouths);
  return h("button.tonight", { ...t.part("tonight"), "aria-label": sentence, title: sentence, onclick: () => t.say(`${sentence} ${meal}`) }, h("span", _("Tonight you need {goods}", { goods: wanted })), verdict);
}

function workbench(t) {
  const ideas = [...t.box.knownIdeas, ...t.view.workbench];
  return h(
    "button.workbench.area",
    { ...t.part("workbench"), ...opener(t, "workbench", _("Workbench: {ideas}", { ideas: ideas.map((idea) => cardName(t, idea)).join(", ") })), "data-anchor": "workbench" },
    h("span.legend", _("Workbench")),
    h("span.ideas", ideas.map((idea) => h("span.idea", { key: idea, "data-card": idea }, art(t, idea))), times(t.box.places - t.view.workbench.length, () => h("span.idea.vacant"))),
  );
}

function wilderness(t) {
  const { face_down: down, face_up: up, graveyard } = t.view;
  const heap = (zone, label, cards, top) =>
    h("button.heap", { ...opener(t, zone, ngettext("{pile}: {n} card", "{pile}: {n} cards", cards.length, { pile: label })), title: label, class: !cards.length && "vacant", "data-anchor": zone }, top, h("span.number", cards.length));
  return [
    h(
      "div.wilderness.area",
      t.part("wilderness"),
      h("span.legend", _("Wilderness")),
      h("div.heaps", heap("face_down", _("Face-down discards"), down, down.length > 0 && back(t, down.at(-1), { caption: "" })), heap("face_up", _("Face-up discards"), up, up.length > 0 && art(t, up.at(-1)))),
    ),
    h("div.graveyard.area", t.part("graveyard"), h("span.legend", _("Graveyard")), h("div.heaps", heap("graveyard", _("Graveyard"), graveyard, t.motif("grave")))),
  ];
}
