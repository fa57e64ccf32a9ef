// In front of each group: the backs that it chooses from, or the card that it has revealed.
import { h } from "../../web/dom.js";
import { _, listed, pgettext } from "../../web/messages.js";
import { isOwn, isPointed, pending } from "./moves.js";
import { art, back, backOf, cardName, goodMotif, knownAt, nameOf, names, optionOf, pileOf, specOf, standing, toolOf } from "./parts.js";
import { recap } from "./recap.js";

const MOST_WIDE_CHIPS = 6;

export function stage(t, seat, first) {
  return h("div.stage", { ...t.part(`card-${seat}`), "data-anchor": `stage-${seat}`, "data-first": first }, content(t, seat));
}

function content(t, seat) {
  const { players, outcome } = t.view;
  const group = players[seat];
  if (group.helping !== null) return helping(t, seat);
  if (group.revealed.length) return [revealed(t, seat), answer(t, seat) || wish(t, seat)];
  if (group.asleep) return [h("p.resting", t.motif("sleep"), _("Asleep until morning")), recap(t, seat)];
  if (outcome || players.some((other) => other.revealed.length)) return recap(t, seat) || h("p.resting", _("Done for this round"));
  return [group.chosen ? chosen(t, group) : choosing(t, seat), recap(t, seat)];
}

// A piece of a group that this screen does not play says so.
function clickFor(t, seat, id, label) {
  if (isOwn(t, seat)) return t.click(id, label);
  return { type: "button", tabindex: -1, onclick: () => t.say(_("That is for {who} to decide.", { who: t.players[seat].name })) };
}

function choosing(t, seat) {
  const group = t.view.players[seat];
  const pick = (name, depth) => back(t, name, { key: depth, telling: true, known: knownAt(group, depth), ...clickFor(t, seat, `choose:${seat}:${depth}`, !t.can(`choose:${seat}:${depth}`) && backOf(t, name).name) });
  const open = t.view.piles.filter(({ name, top }) => top && group.tools.includes(pileOf(t, name).key));
  const venture = ({ name, top }) => back(t, top, { key: name, caption: _("{pile} pile", { pile: pileOf(t, name).word }), ...clickFor(t, seat, `venture:${seat}:${name}`) });
  return h(
    "div.choosing",
    h("div.versos", group.backs.slice(0, t.box.reach).map(pick), open.map(venture)),
    isOwn(t, seat) && h("button.chip.quiet", { ...t.part(`sleep-${seat}`), ...t.click(`sleep:${seat}`), title: t.action(`sleep:${seat}`)?.label }, t.motif("sleep"), _("Go to sleep")),
  );
}

const chosen = (t, group) => h("div.choosing", h("div.versos", back(t, group.chosen, { class: "picked" })), h("p.resting", _("Has chosen")));

function helping(t, seat) {
  const { helping: other, revealed: own, committed } = t.view.players[seat];
  const card = t.view.players[other].revealed.at(-1);
  const who = h("b", nameOf(t, other));
  return h(
    "div.helping",
    { style: `--seat:var(--seat-${other})` },
    t.motif("help"),
    h("p", card ? _("Helps {who} with {card}", { who, card: cardName(t, card) }) : _("Helps {who}", { who })),
    !committed && own.length > 0 && h("p.soft", { "data-card": own.at(-1) }, _("Gives up {card}", { card: cardName(t, own.at(-1)) })),
  );
}

function revealed(t, seat) {
  const card = t.view.players[seat].revealed.at(-1);
  const { kind, secret, story, byHand } = specOf(t, card);
  const { name, tone, original } = t.face(card);
  const helpers = t.view.players.flatMap((group, other) => (group.helping === seat ? [other] : []));
  const chips = pending(t) ? [] : otherwise(t, seat, kind).flat().filter(Boolean);
  const badge = secret ? _("Secret {number}", { number: secret }) : kind === "hazard" && _("Hazard");
  return h(
    "div.turned",
    { key: `${card} ${t.view.day}`, role: "group", "aria-label": name, class: [`tone-${tone}`, secret && "secret"] },
    h("div.vista", { "data-card": card }, art(t, card), h("div.titles", badge && h("span.badge", badge), h("b", name), original && original !== name && h("i", { translate: "no" }, original))),
    h(
      "div.deeds",
      (secret > 0 || byHand) && story && h("p.story", story),
      helpers.length > 0 && h("p.joined", t.motif("help"), _("With {groups}", { groups: listed(names(t, helpers)) })),
      h("div.options", t.part(`options-${seat}`), options(t, seat, card)),
      h("div.otherwise", { ...t.part(`help-${seat}`), class: chips.length > MOST_WIDE_CHIPS && "crowded" }, chips),
    ),
  );
}

// A lasting card's option joins the card's own once it can be taken; till then it is read there.
function options(t, seat, card) {
  return t.extras.options[seat].map((one) => {
    if (one.card === card) return standing(t, one, clickFor(t, seat, one.id));
    const attributes = t.can(one.id) && t.click(one.id);
    const { title } = optionOf(t, one.card, one.index);
    return attributes && standing(t, { ...one, title: title && t.players.length > 2 ? title : [cardName(t, one.card), title].filter(Boolean).join(": ") }, { ...attributes, class: [attributes.class, "borrowed"], "data-card": one.card, title: t.action(one.id).label });
  });
}

// Asking and waiting are for groups that somebody else plays; one's own can simply be moved.
function otherwise(t, seat, kind) {
  const chip = (id, look, ...words) => {
    const attributes = t.click(id);
    return h("button.chip", { ...attributes, key: id, class: [attributes.class, look], title: t.action(id)?.label }, words);
  };
  // Help is seldom wanted unless it opens an option, or may take a hazard's wounds.
  const endangered = (group) => specOf(t, t.view.players[group].revealed.at(-1))?.kind === "hazard";
  const weight = (helper, helped) => !endangered(helped) && !helpedBy(t, helper, helped).length && "quiet";
  const others = t.view.players.map((group, other) => other).filter((other) => other !== seat);
  const needed = (id, wanted) => {
    t.offered.add(id);
    return t.can(id) && (isPointed(t, id) || wanted);
  };
  const helpWords = (other) => (t.seats.length > 1 ? _("{who} helps", { who: nameOf(t, other) }) : _("Help {who}", { who: nameOf(t, seat) }));
  const charms = t.actions.filter((action) => action.verb === "charm" && action.seat === seat);
  return [
    isOwn(t, seat) && t.toMove.includes(seat) && chip(`ignore:${seat}`, null, kind === "hazard" ? h("s", _("Ignore")) : _("Ignore")),
    charms.map(({ id, args }) => chip(id, null, t.motif(goodMotif(t, args[2])), _("Use the {tool}", { tool: toolOf(t, args[2]).name }))),
    others.map((other) => t.can(`help:${other}:${seat}`) && chip(`help:${other}:${seat}`, weight(other, seat), t.seats.length < 2 && t.motif("help"), h("span", helpWords(other)))),
    // On a phone the other cards lie behind their tabs, so one's own offers the help too.
    others.map((other) => !isOwn(t, other) && t.can(`help:${seat}:${other}`) && chip(`help:${seat}:${other}`, ["on-phone", weight(seat, other)], t.motif("help"), h("span", _("Help {who}", { who: nameOf(t, other) })))),
    others.map((other) => needed(`ask:${seat}:${other}`, !isOwn(t, other)) && chip(`ask:${seat}:${other}`, weight(other, seat), h("span", _("Ask {who}", { who: nameOf(t, other) })))),
    needed(`wait:${seat}`, t.toMove.some((other) => !isOwn(t, other))) && chip(`wait:${seat}`, "quiet", _("Others first")),
  ];
}

// The options of another group's card that this group's help would open, or make likelier.
export const helpedBy = (t, seat, other) => t.extras.options[other].filter(({ helpers }) => helpers.some((seats) => seats.includes(seat)));

function answer(t, seat) {
  const step = pending(t);
  if (step?.kind !== "answer" || step.group !== seat || !isOwn(t, seat)) return null;
  const opened = helpedBy(t, seat, step.place).map(({ card, index }) => optionOf(t, card, index));
  return h(
    "div.bubble.asked",
    h("p", _("{who} asks for your help.", { who: nameOf(t, step.place) })),
    opened.map(({ card, title, words }) => h("p.on-phone", h("b", title || cardName(t, card)), " ", words)),
    h("div.otherwise", h("button.chip", t.click(`help:${seat}:${step.place}`), t.motif("help"), pgettext("verb", "Help")), h("button.chip", t.click(`decline:${seat}`), _("Keep my card"))),
  );
}

// What a bot would like while it leaves the decision to the people.
export function wish(t, seat, named = false) {
  const wanted = t.extras.wishes[seat];
  if (!wanted || !t.players[seat].bot || !t.actions.length) return null;
  const onclick = () => t.say(wanted.why, { title: _("{who} would like: {move}", { who: t.players[seat].name, move: wanted.move }) });
  const move = h("b", wanted.move);
  const said = named ? _("{who} would like: {move}.", { who: nameOf(t, seat), move }) : _("I would like: {move}.", { move });
  return h("button.bubble", { ...t.part(`wish-${seat}`), key: seat, onclick }, h("span.said", said, " ", wanted.why));
}
