// In front of each group: the backs that it chooses from, or the card that it has revealed.
import { h } from "../../web/dom.js";
import { isOwn, isPointed, pending } from "./moves.js";
import { art, back, backOf, goodMotif, keyOf, knownAt, nameOf, names, specOf, standing } from "./parts.js";
import { recap } from "./recap.js";

export function stage(t, seat) {
  return h("div.stage", { ...t.part(`card-${seat}`), "data-anchor": `stage-${seat}`, "data-first": true }, content(t, seat));
}

function content(t, seat) {
  const { players, outcome } = t.view;
  const group = players[seat];
  if (group.helping !== null) return helping(t, seat);
  if (group.revealed.length) return [revealed(t, seat), answer(t, seat) || wish(t, seat)];
  if (group.asleep) return [h("p.resting", t.motif("sleep"), "Asleep until morning"), recap(t, seat)];
  if (outcome || players.some((other) => other.revealed.length)) return recap(t, seat) || h("p.resting", "Done for this round");
  return [group.chosen ? chosen(t, group) : choosing(t, seat), recap(t, seat)];
}

// A piece of a group that this screen does not play says so.
function clickFor(t, seat, id, label) {
  if (isOwn(t, seat)) return t.click(id, label);
  return { type: "button", tabindex: -1, onclick: () => t.say(`That is for ${t.players[seat].name} to decide.`) };
}

function choosing(t, seat) {
  const group = t.view.players[seat];
  const pick = (name, depth) => back(t, name, { key: depth, telling: true, known: knownAt(group, depth), ...clickFor(t, seat, `choose:${seat}:${depth}`, !t.can(`choose:${seat}:${depth}`) && backOf(t, name).name) });
  const open = t.view.piles.filter(({ name, top }) => top && group.tools.includes(keyOf(t, name)));
  const venture = ({ name, top }) => back(t, top, { key: name, caption: `${name} pile`, ...clickFor(t, seat, `venture:${seat}:${name}`) });
  return h(
    "div.choosing",
    h("div.versos", group.backs.slice(0, t.box.reach).map(pick), open.map(venture)),
    isOwn(t, seat) && h("button.chip.quiet", { ...t.part(`sleep-${seat}`), ...t.click(`sleep:${seat}`), title: t.action(`sleep:${seat}`)?.label }, t.motif("sleep"), "Go to sleep"),
  );
}

const chosen = (t, group) => h("div.choosing", h("div.versos", back(t, group.chosen, { class: "picked" })), h("p.resting", "Has chosen"));

function helping(t, seat) {
  const { helping: other, revealed: own, committed } = t.view.players[seat];
  const card = t.view.players[other].revealed.at(-1);
  return h(
    "div.helping",
    { style: `--seat:var(--seat-${other})` },
    t.motif("help"),
    h("p", h("b", "Helps ", nameOf(t, other)), card && ` with ${card}`),
    !committed && own.length > 0 && h("p.soft", { "data-card": own.at(-1) }, `and gives up ${own.at(-1)}`),
  );
}

function revealed(t, seat) {
  const card = t.view.players[seat].revealed.at(-1);
  const { kind, secret, story } = specOf(t, card);
  const { tone, original } = t.face(card);
  const helpers = t.view.players.flatMap((group, other) => (group.helping === seat ? [other] : []));
  const badge = secret ? `Secret ${secret}` : kind === "hazard" && "Hazard";
  return h(
    "div.turned",
    { key: `${card} ${t.view.day}`, role: "group", "aria-label": card, class: [`tone-${tone}`, secret && "secret"] },
    h("div.vista", { "data-card": card }, art(t, card), h("div.titles", badge && h("span.badge", badge), h("b", card), original && original !== card && h("i", original))),
    h(
      "div.deeds",
      secret > 0 && story && h("p.story", story),
      helpers.length > 0 && h("p.joined", t.motif("help"), "With ", names(t, helpers, " and ")),
      h("div.options", t.part(`options-${seat}`), options(t, seat, card)),
      h("div.otherwise", t.part(`help-${seat}`), otherwise(t, seat, kind)),
    ),
  );
}

// A lasting card's option joins the card's own once it can be taken; till then it is read there.
function options(t, seat, card) {
  return t.extras.options[seat].map((one) => {
    if (one.card === card) return standing(t, one, clickFor(t, seat, one.id));
    const attributes = t.can(one.id) && t.click(one.id);
    return attributes && standing(t, { ...one, title: one.title && t.players.length > 2 ? one.title : [one.card, one.title].filter(Boolean).join(": ") }, { ...attributes, class: [attributes.class, "borrowed"], "data-card": one.card, title: t.action(one.id).label });
  });
}

// Asking and waiting are for groups that somebody else plays; one's own can simply be moved.
function otherwise(t, seat, kind) {
  if (pending(t)) return null;
  const chip = (id, ...words) => h("button.chip", { ...t.click(id), key: id, title: t.action(id)?.label }, words);
  const others = t.view.players.map((_, other) => other).filter((other) => other !== seat);
  const needed = (id, wanted) => t.can(id) && (isPointed(t, id) || wanted);
  const helpWords = (other) => (t.seats.length > 1 ? [nameOf(t, other), " helps"] : ["Help ", nameOf(t, seat)]);
  const charms = t.actions.filter((action) => action.verb === "charm" && action.seat === seat);
  return [
    isOwn(t, seat) && t.toMove.includes(seat) && chip(`ignore:${seat}`, kind === "hazard" ? h("s", "Ignore") : "Ignore"),
    charms.map(({ id, args }) => chip(id, t.motif(goodMotif(t, args[2])), "Discard it")),
    others.map((other) => t.can(`help:${other}:${seat}`) && chip(`help:${other}:${seat}`, t.seats.length < 2 && t.motif("help"), h("span", helpWords(other)))),
    others.map((other) => needed(`ask:${seat}:${other}`, !isOwn(t, other)) && chip(`ask:${seat}:${other}`, h("span", "Ask ", nameOf(t, other)))),
    needed(`wait:${seat}`, t.toMove.some((other) => !isOwn(t, other))) && chip(`wait:${seat}`, "Others first"),
  ];
}

function answer(t, seat) {
  const step = pending(t);
  if (step?.kind !== "answer" || step.group !== seat || !isOwn(t, seat)) return null;
  return h(
    "div.bubble",
    h("p", nameOf(t, step.place), " asks for your help."),
    h("div.otherwise", h("button.chip", t.click(`help:${seat}:${step.place}`), t.motif("help"), "Help"), h("button.chip", t.click(`decline:${seat}`), "Keep my card")),
  );
}

// What a bot would like while it leaves the decision to the people.
export function wish(t, seat, named = false) {
  const wanted = t.extras.wishes[seat];
  if (!wanted || !t.players[seat].bot || !t.actions.length) return null;
  const onclick = () => t.say(wanted.why, { title: `${t.players[seat].name} would like: ${wanted.move}` });
  return h("button.bubble", { ...t.part(`wish-${seat}`), key: seat, onclick }, h("span.said", named ? [nameOf(t, seat), " would like: "] : "I would like: ", h("b", wanted.move), ". ", wanted.why));
}
