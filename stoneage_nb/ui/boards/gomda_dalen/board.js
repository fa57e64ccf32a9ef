import { h, times } from "../../web/dom.js";
import { _, ngettext, pgettext } from "../../web/messages.js";
import "./board.css";
import "./phone.css";

export function draw(t) {
  const count = t.players.length;
  const first = t.seat === null ? 0 : t.seat + 1;
  const rivals = times(t.seat === null ? count : count - 1, (index) => (first + index) % count);
  flights(t);
  return [
    h("div.rivals", { class: rivals.length > 3 && "many", ...t.part("rivals") }, rivals.map((seat) => rival(t, seat))),
    h("div.centre", { "data-first": true }, choice(t) ?? piles(t)),
    t.seat === null ? h("div.own") : ownHand(t),
  ];
}

// Which copy of its name each card is, which keeps a card's identity as the hand changes.
const numbered = (names) => names.map((name, index) => [name, `${name} ${names.slice(0, index).filter((other) => other === name).length}`]);

function rival(t, seat) {
  const { sizes, known } = t.view;
  const id = [`look:${seat}`, `rob:${seat}`].find(t.can);
  const why = _("You know that {who} holds this card.", { who: t.players[seat].name });
  const inert = id ? { onclick: null } : {};
  const fan = h(
    "span.fan",
    { "data-anchor": `seat-${seat}` },
    times(sizes[seat] - known[seat].length, () => t.back({ size: "tiny", tag: "span", "aria-label": null, why: _("Only its owner may see this card."), ...inert })),
    known[seat].map((name) => t.card(name, { size: "tiny", tag: "span", role: "img", why, class: "known", ...inert })),
  );
  const content = [t.nameplate(seat), fan, h("span.unseen", ngettext("{n} card", "{n} cards", sizes[seat]))];
  const key = `seat-${seat}`;
  return id ? h("button.rival", { key, ...t.click(id) }, content) : h("div.rival", { key }, content);
}

function piles(t) {
  const { pile, discard_pile: discards, in_play: inPlay } = t.view;
  const top = discards.at(-1);
  const laid = t.events.findLast((event) => event.kind === "discard" || event.kind === "spent");
  const flip = { "data-flip": `discard ${discards.length} ${top}`, "data-from": laid && `seat-${laid.seat}` };
  const drawPile = t.back({ action: "draw:pile", label: ngettext("The draw pile, {n} card", "The draw pile, {n} cards", pile), class: pile > 1 ? "thick" : !pile && "empty", "data-anchor": "pile" }, beckon(t, "draw:pile"));
  const topCard = top ? t.card(top, { action: "draw:discard", key: discards.length, ...flip }, beckon(t, "draw:discard")) : h("div.card.empty");
  const toggle = () => {
    t.local.spread = true;
    t.redraw();
  };
  return [
    goal(t),
    h("div.spot", t.part("draw-pile"), drawPile, h("span.caption", _("Draw pile: {count}", { count: pile }))),
    h(
      "div.spot",
      t.part("discard-pile"),
      h("div.discards", { "data-anchor": "discard" }, discards.slice(-3, -1).map((name) => t.card(name, { class: "under", "aria-hidden": true, "data-card": null, onclick: toggle })), topCard),
      h("button.caption", { onclick: toggle, title: _("Look through the discards") }, _("Discards: {count}", { count: discards.length })),
    ),
    h("div.spot.aside", inPlay.map((name) => [played(t, name), h("span.caption", _("Being played"))])),
  ];
}

const beckon = (t, id) => t.can(id) && h("span.beckon", { "aria-hidden": true }, pgettext("verb", "Draw"));

function played(t, name) {
  return t.card(name, { size: "small", why: _("This card is being played."), "data-flip": "in play", "data-from": `seat-${t.view.turn}` });
}

function goal(t) {
  const held = t.view.winner !== null && t.view.seat === null ? t.box.goal : t.view.hand;
  const slot = (name) => {
    const have = held.includes(name);
    const why = have ? _("You hold this card. Keep it!") : _("You still need this card.");
    const title = t.face(name).name;
    const label = have ? _("{card}: held", { card: title }) : _("{card}: missing", { card: title });
    const card = t.card(name, { size: "tiny", why, class: !have && "missing", "aria-label": label }, have && h("span.tick", "✓"));
    return h("div.slot", { key: name }, card, h("span", { "aria-hidden": true }, title));
  };
  return h("div.spot.goal", t.part("goal"), h("b.caption", _("Collect these to win")), h("div.slots", t.box.goal.map(slot)));
}

// Cards laid out in place of the piles: a hand that Malus sees, or the discards.
function choice(t) {
  const { step, target, known, discard_pile: discards } = t.view;
  const choosing = t.actions.length > 0;
  if (choosing && step === "take") {
    const cards = numbered(known[target]).map(([name, key]) => t.card(name, { key, action: `take:${name}`, size: "small" }));
    return spread(_("{who}'s hand: take one card", { who: h("bdi", t.players[target].name) }), cards);
  }
  const fetching = choosing && step === "rex";
  if (!fetching && !t.local.spread) return null;
  const cards = [...new Set(discards)].sort().map((name) => {
    const copies = h("span.copies", `×${discards.filter((other) => other === name).length}`);
    return t.card(name, { key: name, size: "small", action: fetching && `fetch:${name}`, why: _("This card is in the discard pile.") }, copies);
  });
  const close = () => {
    t.local.spread = false;
    t.redraw();
  };
  for (const id of ["draw:pile", "draw:discard"]) t.offered.add(id);
  return fetching
    ? spread(_("Fetch one of the discards, or choose a player to rob"), cards)
    : spread([_("The discard pile"), " ", h("button.button", { onclick: close }, _("Put it back"))], cards);
}

const spread = (title, cards) => h("div.spread", { "data-anchor": "discard" }, h("p", title), h("div.cards", cards));

function ownHand(t) {
  const { hand, step } = t.view;
  const order = (name) => (t.box.goal.includes(name) ? t.box.goal.indexOf(name) : t.box.goal.length);
  const sorted = hand.toSorted((a, b) => order(a) - order(b) || a.localeCompare(b));
  return h(
    "div.own",
    h("div.owner", t.nameplate(t.seat), step === "swap" && t.can("refill") && t.button("refill", { class: hand.length < t.box.handSize ? "primary" : "quiet" })),
    h("div.hand", { class: hand.length > 6 && "full", ...t.part("hand"), "data-anchor": `seat-${t.seat}`, style: `--cards:${Math.max(6, hand.length)}` }, numbered(sorted).map(([name, key]) => held(t, name, key))),
  );
}

// A click on a card, or on the word under it, does what that word says. A special card can also be discarded.
function held(t, name, key) {
  const [play, discard, swap] = ["play", "discard", "swap"].map((verb) => `${verb}:${name}`);
  const action = [play, swap, discard].find(t.can) ?? (t.view.step === "swap" ? swap : discard);
  const verb = t.can(action) && { [play]: pgettext("verb", "Play"), [swap]: pgettext("verb", "Swap"), [discard]: pgettext("verb", "Discard") }[action];
  return h(
    "div.held",
    { key, "data-flip": `hand ${t.seat} ${key}`, "data-from": sourceOf(t, name) },
    t.card(name, { action }),
    h("span.verbs", verb && h("span.verb", { "aria-hidden": true, onclick: (event) => t.play(action, event) }, verb), action === play && t.can(discard) && h("button.instead", t.click(discard), _("or discard"))),
  );
}

function sourceOf(t, name) {
  const event = t.events.findLast((one) => one.seat === t.seat && one.data.card === name && origin(one));
  return event && origin(event);
}

const origin = ({ kind, data }) => ({ draw: data.source, fetch: "discard", steal: `seat-${data.loser}` })[kind];

function flights(t) {
  for (const event of t.events) {
    const from = origin(event);
    if (!from || event.seat === t.seat) continue;
    const { card } = event.data;
    t.fly(card ? t.card(card, { size: "small" }) : t.back({ size: "small" }), from, `seat-${event.seat}`);
  }
}
