// The three fanned stacks of characters.
import { h } from "../../web/dom.js";
import { _, ngettext } from "../../web/messages.js";
import { cardName, numbered, picture } from "./parts.js";

const deckLooks = () => ({ wilderness: [_("Wild places"), "green"], "hunting ground": [_("Hunting grounds"), "red"], item: [_("Items"), "bone"] });
const stackName = (index) => [_("Left stack"), _("Middle stack"), _("Right stack")][index];

// The card that the player picked, else the one that a hint points at, else the first.
export function cardToLay(t) {
  const hinted = t.actions.find(({ id, verb }) => verb === "lay" && t.click(id).class.includes("pointed"));
  return t.local.chosen ?? hinted?.args[0] ?? t.view.in_play[0];
}

// A phone has room for the places or for the stacks: those that the move needs, or that were asked for.
export function inFront(t) {
  const { turnedTo } = t.local;
  if (turnedTo?.pointed === String(t.pointed)) return turnedTo.front;
  const needed = t.actions.some(({ verb }) => ["lay", "draft", "copy"].includes(verb));
  const taught = t.pointed.includes("stacks") && ["turn", "either"].includes(t.extras.step);
  return needed || taught ? "stacks" : "places";
}

export function switcher(t) {
  const front = inFront(t) === "places" ? "stacks" : "places";
  const onclick = () => {
    // A later hint brings its own move to the front again.
    t.local.turnedTo = { front, pointed: String(t.pointed) };
    t.redraw();
  };
  const names = front === "stacks" ? t.view.stacks.flatMap((cards) => cards.slice(-1)) : t.view.places.slice(0, 3).map(({ card }) => card);
  return h("button.switcher", { "data-untaught": t.part("supply")["data-untaught"], onclick }, h("span.glimpse", names.map((name) => picture(t, name))), front === "stacks" ? _("See the stacks") : _("See the places"));
}

export function stacks(t) {
  const { decks } = t.view;
  const deck = ([kind, [name, tone]]) => {
    const label = ngettext("{deck}: {n} card face down.", "{deck}: {n} cards face down.", decks[kind], { deck: name });
    return h("span.deck", { role: "img", "aria-label": label, title: label, onclick: () => t.say(label) }, h("b", { class: `tone-${tone}` }, decks[kind]), name);
  };
  for (const { id, verb } of t.actions) if (verb === "lay") t.offered.add(id);
  return h(
    "div.supply",
    t.part("supply"),
    h("p.legend", _("Characters to pick at sunset")),
    h("div.stacks", { ...t.part("stacks"), role: "group", "aria-label": _("Character stacks") }, t.view.stacks.map((cards, index) => stack(t, cards, index))),
    h("div.decks", { "data-anchor": "decks" }, Object.entries(deckLooks()).map(deck)),
  );
}

function stack(t, cards, index) {
  const step = t.actions.length > 0 && t.extras.step;
  const laying = step === "lay";
  const verb = (step === "draft" || step === "copy") && step;
  const fan = numbered(cards).map(([name, key], depth) => {
    const uncovered = depth === cards.length - 1;
    const card = cardName(t, name);
    const label = uncovered ? _("{card}, uncovered", { card }) : _("{card}, covered", { card });
    const why = uncovered ? _("This character is uncovered: it can be taken at sunset, or by a shaman.") : _("This character is covered: the cards on it must be taken first.");
    // A covered twin of the uncovered card must not answer to that card's id.
    const action = verb && (uncovered || name !== cards.at(-1)) && `${verb}:${name}:${index}`;
    const look = { role: "img", "aria-label": label, onclick: () => t.say(why, { card: name }) };
    const click = action ? t.click(action, t.can(action) ? null : label) : laying ? {} : look;
    return h(
      action ? "button.fanned" : "span.fanned",
      { key, ...click, class: [`tone-${t.face(name).tone}`, uncovered && "uncovered", click.class], "data-card": name, "data-flip": `stack ${index} ${key}`, "data-from": `hand-${t.view.turn}` },
      h("span.title", { class: !uncovered && card.length > 10 && "long" }, card),
      uncovered && picture(t, name),
      uncovered && verb && h("span.does", t.face(name).lines.map((line) => h("span", t.rich(line)))),
    );
  });
  const head = h("span.lookout", { title: stackName(index) }, t.motif("footprints"), cards.length);
  const attributes = { key: index, "data-anchor": `stack-${index}` };
  if (!laying) return h("div.stack", { ...attributes, role: "group", "aria-label": stackName(index) }, head, fan);
  const id = `lay:${cardToLay(t)}:${index}`;
  const values = { stack: stackName(index), cards: cards.map((name) => cardName(t, name)).join(", ") };
  return h("button.stack", { ...attributes, ...t.click(id, cards.length ? _("{stack}: {cards}", values) : _("{stack}: empty", values)) }, head, fan, t.can(id) && h("span.gap", _("Lay here")));
}
