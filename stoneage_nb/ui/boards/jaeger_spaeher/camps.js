// The two tribes: their members, hunger, items and characters.
import { h, times } from "../../web/dom.js";
import { _, ngettext, pgettext } from "../../web/messages.js";
import { cardName, design, effects, member, numbered, picture, resourceName, warningSign } from "./parts.js";
import { cardToLay } from "./stacks.js";

const spots = () => ({
  camp: [pgettext("spot", "Camp"), _("Members in camp can be sent out by a character.")],
  board: [pgettext("spot", "Board"), _("Members on the board wait for a character to bring them to camp.")],
  reserve: [pgettext("spot", "Reserve"), _("Two furs in one turn move a member from the reserve to the board.")],
});

export function rivalCamp(t, seat) {
  const { hand } = t.view.players[seat];
  const playing = t.view.turn === seat ? t.view.in_play : [];
  const held = ([name, key], inPlay) => t.card(name, { key: `${key} ${inPlay}`, size: "tiny", class: inPlay && "playing", why: inPlay ? _("This character is being played.") : _("Your rival can still play this character.") });
  return h(
    "div.camp.rival",
    t.part("rival"),
    tribe(t, seat),
    h("div.holdings", h("div.little", { "data-anchor": `hand-${seat}`, role: "group", "aria-label": _("Their characters") }, numbered(playing).map((card) => held(card, true)), numbered(hand).map((card) => held(card, false))), secretItems(t, seat)),
  );
}

export function ownCamp(t, seat) {
  const { items } = t.view.players[seat];
  const tiles = items && numbered(items).map(([name, key]) => item(t, name, key));
  return h("div.camp.own", h("div.home", t.part("camp"), tribe(t, seat)), items ? h("div.items", { class: tiles.length > 2 && "several", ...t.part("items"), "data-anchor": `items-${seat}`, role: "group", "aria-label": _("Your items") }, tiles.length ? tiles : h("span.soft", _("No items to build. A Chief or a Shaman draws more."))) : secretItems(t, seat));
}

function tribe(t, seat) {
  const { score, hunger, built } = t.view.players[seat];
  const { hungerLimit, fitToFinish, target } = t.box;
  const hungerHelp = [
    ngettext("{n} hunger.", "{n} hunger.", hunger),
    _("Each costs a point at sunset. Taking hunger at {limit} or more costs a member, and field {target} admits {most} at most.", { limit: hungerLimit, target, most: fitToFinish }),
  ].join(" ");
  const builtHelp = [
    built.length ? ngettext("{n} built item: {items}.", "{n} built items: {items}.", built.length, { items: built.map((name) => cardName(t, name)).join(", ") }) : _("No built items."),
    _("Two can be traded for a point at a cave painting."),
  ].join(" ");
  const figure = (kind, help, ...content) => h("span.figure", { class: kind, role: "img", title: help, "aria-label": help, onclick: () => t.say(help), ...(seat === t.seat && t.part(kind)) }, content);
  return h(
    "div.tribe",
    h(
      "div.tally",
      t.nameplate(seat),
      figure("score", ngettext("{n} point", "{n} points", score), t.motif("point"), score),
      figure("hunger", hungerHelp, t.motif("hunger"), hunger, h("span.gauge", { class: hunger > fitToFinish && "high", style: `--limit:${hungerLimit};--level:${Math.min(1, hunger / hungerLimit)}` })),
      figure("built", builtHelp, t.motif("item"), built.length, h("small", pgettext("items", "built"))),
    ),
    h("div.spots", Object.keys(spots()).map((name) => spot(t, seat, name))),
  );
}

function spot(t, seat, name) {
  const count = t.view.players[seat][name];
  const [title, help] = spots()[name];
  const label = ngettext("{spot}: {n} member", "{spot}: {n} members", count, { spot: title });
  const id = `lose:${name}`;
  const choosing = seat === t.seat && t.can(id);
  const click = choosing ? t.click(id) : { role: "img", "aria-label": label, onclick: () => t.say(help) };
  return h(choosing ? "button.spot" : "span.spot", { key: name, title: help, "data-anchor": `${name}-${seat}`, ...click, class: [`in-${name}`, click.class] }, h("small", title), count ? times(count, () => member(t, seat)) : h("span.vacancy"));
}

function secretItems(t, seat) {
  const count = t.view.players[seat].item_count;
  const label = ngettext("{n} secret item", "{n} secret items", count);
  const back = t.back({ size: "tiny", label, why: _("Items are secret until they are built."), class: !count && "none" }, h("span.count", count));
  return h("div.secret", { "data-anchor": `items-${seat}`, title: label }, back);
}

function item(t, name, key) {
  const { cost, words } = design(t, name);
  const id = `build:${name}`;
  const haul = t.view.turn === t.seat ? [...t.view.haul] : [];
  const price = cost.map((resource) => {
    const index = haul.indexOf(resource);
    if (index >= 0) haul.splice(index, 1);
    return h("span.need", { class: index >= 0 && "met", title: resourceName(t, resource) }, t.motif(resource));
  });
  const label = _("{item} costs {cost}: {reward}", { item: cardName(t, name), cost: cost.map((resource) => resourceName(t, resource)).join(", "), reward: words });
  const look = () => t.say(_("To build this, bring home all that it costs in one turn."), { card: name });
  const click = t.can(id) || (t.extras.step === "fetch" && t.actions.length) ? t.click(id, t.can(id) ? null : label) : { type: "button", "aria-label": label, onclick: look };
  return h("button.item", { key, ...click, "data-card": name, "data-flip": `item ${t.seat} ${key}`, "data-from": "decks" }, picture(t, name), h("span.facts", h("span.title", cardName(t, name)), h("span.price", price), effects(t, name)), warningSign(t, id));
}

export function hand(t, seat) {
  const { hand: cards } = t.view.players[seat];
  const playing = t.view.turn === seat ? t.view.in_play : [];
  const drafted = t.events.findLast((event) => event.kind === "draft");
  const choosingFields = t.actions.length > 0 && ["fetch", "choose"].includes(t.extras.step);
  const keys = numbered([...playing, ...cards]).map(([, key]) => key);
  const moving = (index) => ({ key: keys[index], "data-flip": `hand ${seat} ${keys[index]}`, "data-from": drafted && `stack-${drafted.data.stack}` });
  const held = (name, index) => {
    const id = `play:${name}`;
    return t.card(name, { ...moving(playing.length + index), ...(t.can(id) ? { action: id } : {}) }, warningSign(t, id));
  };
  return h(
    "div.hand",
    { class: [keys.length > 6 && "full", choosingFields && "resting"], ...t.part("hand"), "data-first": true, "data-anchor": `hand-${seat}`, role: "group", "aria-label": _("Characters in hand"), style: `--cards:${Math.max(6, keys.length)}` },
    playing.map((name, index) => inPlay(t, name, moving(index))),
    cards.map(held),
    keys.length === 0 && h("p.soft", _("No characters left. Sunset brings new ones.")),
  );
}

// With several characters to lay, a click picks the one that goes next.
function inPlay(t, name, attributes) {
  const picking = t.extras.step === "lay" && t.actions.length > 0 && new Set(t.view.in_play).size > 1;
  if (!picking) return t.card(name, { ...attributes, class: "playing", why: _("This character is being played.") }, h("span.ribbon", _("In play")));
  const chosen = name === cardToLay(t);
  const onclick = () => {
    t.local.chosen = name;
    t.redraw();
  };
  return t.card(name, { ...attributes, tag: "button", class: chosen && "playing", "data-pick": name, "aria-pressed": chosen, onclick }, chosen && h("span.ribbon", _("Lay next")));
}
