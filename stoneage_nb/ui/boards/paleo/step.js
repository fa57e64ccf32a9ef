// An action under way that waits for a choice: its card, its dice, and the pieces to choose from.
import { h, times } from "../../web/dom.js";
import { _, ngettext, pgettext } from "../../web/messages.js";
import { CAMP, choices, joint, lyingWith, pending } from "./moves.js";
import { art, back, callPrices, cardName, dice, either, goodMotif, knownAt, lacks, nameOf, option, optionOf, person, readOut, specOf, terms, toolsGive } from "./parts.js";
import { wish } from "./stage.js";

const TARGET_VERBS = ["wound", "heal", "lose", "carry", "place"];
const CARD_VERBS = ["keep", "scrap", "fetch", "put-back", "target"];
const DRAWN_ELSEWHERE = [...TARGET_VERBS, ...CARD_VERBS, "extra", "cure", "build", "option", "pick", "slip", "adjust"];
const GIVEN_ONE_BY_ONE = ["pay", "pay-resources", "pay-tools", "lose", "lose-resources", "lose-tools"];
const MOST_IN_WORDS = 8;
const QUIET_VERBS = ["done", "give-up", "leave", "skip"];
const MOTIFS = { call: "die", "give-up": "hazard", eat: "food", paint: "victory", unskull: "skull", pay: "card", store: "camp", afflict: "wound", resume: "hand" };

export function stepPanel(t, front) {
  const { question, attempt } = t.extras.step;
  const card = attempt?.card || pending(t).card;
  const adviser = t.toMove.find((seat) => t.players[seat].bot);
  return h(
    "div.step",
    { ...t.part("step"), "data-anchor": "step", "data-first": true },
    card && subject(t, card, attempt),
    h(
      "div.decision",
      h("h3", question, atStake(t)),
      redCards(t),
      byHand(t, card),
      attempt && pending(t).kind === "muster" && roll(t, attempt),
      h("div.offers", targets(t), options(t), cards(t), picks(t), gaps(t, front), tokens(t)),
      adviser !== undefined && wish(t, adviser, true),
    ),
    stillOpen(t, card),
  );
}

function subject(t, card, attempt) {
  const taken = attempt && optionOf(t, card, attempt.index);
  return h(
    "div.subject",
    { class: `tone-${t.face(card).tone}`, "data-card": card },
    art(t, card),
    h("b.called", cardName(t, card)),
    taken && h("p", taken.title && h("b", taken.title, h("span.in-words", ":"), " "), either(terms(t, taken.terms), taken.words)),
    taken && pending(t).kind !== "muster" && attempt.rolled.length > 0 && h("p", dice(t, attempt.rolled, "roll")),
  );
}

function roll(t, attempt) {
  const { rolled, called, missing } = attempt;
  return h(
    "div.roll",
    t.part("dice"),
    rolled.length > 0 && h("span.cast", dice(t, rolled, "roll"), _("The roll is needed too.")),
    called.length > 0 && h("span.cast", dice(t, called, "call"), _("This comes to your aid.")),
    missing && h("b.shortfall", lacks(t, attempt)),
  );
}

function byHand(t, card) {
  if (pending(t).kind !== "by-hand") return null;
  const change = (one) => {
    const id = joint(t, "adjust", ...one.args);
    return id && h("button.chip", { ...t.click(id, t.action(id).label), key: one.args.join(" "), title: t.action(id).label }, one.args[0] === "gain" && "+", terms(t, one.terms));
  };
  const { story } = specOf(t, card);
  return [story && h("p.instruction", story), h("div.by-hand", t.extras.step.changes.map(change))];
}

// Nothing on the card itself explains these wounds.
function redCards(t) {
  const start = t.recent.findLastIndex(({ kind }) => kind === "pay-cards" || kind === "option");
  const red = t.recent[start]?.data.red ?? 0;
  const borne = t.recent.slice(start).filter(({ kind }) => kind === "wound" || kind === "ward").length;
  return pending(t).kind === "harm" && borne < red && h("p.lacks", ngettext("You paid {n} red card, and each costs a wound.", "You paid {n} red cards, and each costs a wound.", red));
}

// The tokens that are being handed out, or how many are still to be given up.
function atStake(t) {
  const { kind, n, what } = pending(t);
  if (GIVEN_ONE_BY_ONE.includes(kind)) return n > 1 && h("span.to-go", " ", ngettext("{n} to go", "{n} to go", n));
  const motif = { harm: "wound", strike: "wound", "guard-harm": "wound", heal: "heal", gain: goodMotif(t, what) }[kind];
  return motif && h("span.at-stake", times(Math.min(n, 8), () => t.motif(motif)));
}

// Those who glow on the mats come forward, large enough to compare.
function targets(t) {
  const legal = choices(t, TARGET_VERBS);
  return [...new Set(legal.map(({ args }) => args[1]))].map((group) => {
    const lying = lyingWith(t, group);
    const forward = legal.filter(({ args }) => args[1] === group).map(({ args }) => person(t, lying[args[2]], group, args[2]));
    return h("div.forward", { key: group, class: legal.length > 5 && "crowd", style: group === CAMP ? null : `--seat:var(--seat-${group})` }, h("div.people", forward), h("p", group === CAMP ? _("In the camp") : nameOf(t, group)));
  });
}

function options(t) {
  const { kind } = pending(t);
  const listed = t.extras.step.options;
  const legal = choices(t, ["option"]).map(({ args }) => ({ card: args[1], index: args[2] }));
  const verb = kind === "build" ? "build" : "option";
  return (listed.length ? listed : legal).map((wants) => {
    const { card, index, missing, barred, lacking, calls = [] } = wants;
    const id = joint(t, verb, card, index);
    const why = barred || (missing ? _("For that you lack {things}.", { things: lacking }) : _("That is not open to you now."));
    const attributes = id ? t.click(id) : { class: "barred", tabindex: -1, onclick: () => t.say(why) };
    const one = optionOf(t, card, index);
    if (verb === "option") return option(t, one, { ...attributes, key: index }, lacks(t, wants));
    return h(
      "button.project",
      { ...attributes, key: `${card} ${index}`, "data-card": card },
      art(t, card),
      h("span.gist", h("b", one.title || cardName(t, card)), either(terms(t, one.terms), one.words), id && !calls.length ? missing && h("span.tip", toolsGive(t, wants)) : lacks(t, wants), id && callPrices(t, calls)),
    );
  });
}

function cards(t) {
  const shown = ({ verb, args }) => (verb === "target" ? t.view.players[args[1]].revealed.at(-1) : args[1]);
  const legal = choices(t, CARD_VERBS);
  if (!legal.length) return t.view.offered.map((card) => t.card(card, {}, readOut(t, card)));
  return legal.map((action) => t.card(shown(action), { key: action.id, action: action.id, size: legal.length > 5 ? "small" : "normal", class: legal.length > 4 && "crowd" }, readOut(t, shown(action))));
}

function picks(t) {
  const group = t.view.players[t.view.tasks.at(-1)?.party[0]];
  const pick = ({ id, args: [, depth] }) => back(t, group.backs[depth], { key: id, known: knownAt(group, depth), ...t.click(id) });
  const legal = choices(t, ["pick"]);
  return legal.length > 0 && h("div.laid-out", legal.map(pick));
}

function gaps(t, front) {
  const seats = new Set(choices(t, ["slip"]).map(({ args }) => args[1]));
  const gap = (seat, depth) => h("button.gap", t.click(joint(t, "slip", seat, depth)), "▾");
  return [...seats].map((seat) => {
    const { backs } = t.view.players[seat];
    return h("div.slipping", { class: seats.has(front) && seat !== front && "behind" }, h("b", nameOf(t, seat), h("small", _("top first")), seats.size > 1 && h("small.on-phone", _("For another deck, tap its group above."))), h("div.laid-out", backs.map((name, depth) => [gap(seat, depth), back(t, name, { caption: "" })]), gap(seat, backs.length)));
  });
}

// Every other choice is a token with its words, so a module's new verb has a piece too.
function tokens(t) {
  const step = pending(t);
  const verbs = t.actions.map((action) => action.verb).filter((verb) => !DRAWN_ELSEWHERE.includes(verb));
  const legal = choices(t, verbs);
  return legal.map(({ id, verb, args, label }) => {
    const taken = { person: "person", dream: "dream-cloud" }[step.kind] ?? step.what;
    const good = { spend: args[2], charm: args[2], ward: args[2], give: args[1], select: args[1], take: taken, store: step.what }[verb];
    const motif = good ? goodMotif(t, good) : MOTIFS[verb];
    const attributes = t.click(id);
    const owner = { take: args[1], afflict: args[1], pay: args[1], spend: args[1], ward: args[1], give: args[2] }[verb];
    const style = owner === undefined ? null : `--seat:var(--seat-${owner})`;
    const terse = legal.length > MOST_IN_WORDS && good && owner !== undefined;
    return h("button.offer", { ...attributes, key: id, style, title: label, class: [attributes.class, terse && "terse", QUIET_VERBS.includes(verb) && "quiet"] }, verb === "boost" ? art(t, args[1]) : motif && t.motif(motif), h("span", terse ? nameOf(t, owner) : label));
  });
}

function stillOpen(t, busy) {
  const turn = t.view.tasks.findLast((task) => task.turn);
  const open = t.view.players.flatMap(({ revealed }, seat) => (revealed.length && seat !== turn?.party[0] && revealed.at(-1) !== busy ? [[seat, revealed.at(-1)]] : []));
  const small = ([seat, card]) => t.card(card, { key: seat, size: "tiny", why: _("{who} has revealed this card.", { who: t.players[seat].name }), style: `--tone:var(--seat-${seat})` });
  return open.length > 0 && h("div.still-open", h("span.legend", pgettext("cards still to be dealt with", "Next")), open.map(small));
}
