// What came of a group's latest card: its dice, its loot and its losses, or a secret found.
import { h } from "../../web/dom.js";
import { _ } from "../../web/messages.js";
import { isOwn } from "./moves.js";
import { art, cardName, dice, good, nameOf, optionOf, specOf } from "./parts.js";

// The events of the latest round, each with the group whose action it was part of.
function thisRound(t) {
  const start = t.recent.findLastIndex((event) => ["reveal", "night", "dawn"].includes(event.kind));
  if (t.recent[start]?.kind === "night" || t.recent[start]?.kind === "dawn") return [];
  let actor = null;
  return t.recent.slice(start + 1).map((event) => {
    if (["option", "ignore", "charm", "help", "lay"].includes(event.kind)) actor = event.seat;
    return { ...event, actor: actor ?? event.seat };
  });
}

function change(t, { kind, data }) {
  const more = (symbol, tone = "won") => h("span.amount", { class: tone }, `+${data.n ?? 1}`, symbol);
  const less = (symbol) => h("span.amount", `−${data.n ?? 1}`, symbol);
  if (kind === "gain" || kind === "carry") return more(good(t, data.good));
  if (kind === "pay" || kind === "lose") return less(good(t, data.good));
  if (kind === "spend" || kind === "ward") return less(good(t, data.tool));
  if (kind === "pay-cards") return less(t.symbol("card"));
  if (kind === "unskull") return less(t.symbol("skull"));
  if (kind === "wound" || kind === "skull") return more(t.symbol(kind), "lacks");
  if (kind === "death") return h("span.lacks", _("{person} dies", { person: cardName(t, data.card) }));
  const symbol = { victory: "victory", heal: "heal", idea: "idea", dream: "dream-cloud", join: "person" }[kind];
  return symbol && more(t.symbol(symbol));
}

function deed(t, { kind, data }) {
  if (kind === "help") return _("Helped with {card}", { card: cardName(t, data.card) });
  if (kind === "ignore" || kind === "charm") return _("Left {card} alone", { card: cardName(t, data.card) });
  return kind === "option" && data.timing !== "idea" && [cardName(t, data.card), optionOf(t, data.card, data.option).title].filter(Boolean).join(": ");
}

export function recap(t, seat) {
  const events = thisRound(t).filter((event) => event.actor === seat);
  const done = events.map((event) => deed(t, event)).findLast(Boolean);
  const changes = events.map((event) => change(t, event)).filter(Boolean);
  const rolls = events.filter(({ kind }) => kind === "roll" || kind === "call");
  if (!done && !changes.length) return null;
  return h(
    "div.recap",
    t.part(`recap-${seat}`),
    done && h("p", done),
    rolls.length > 0 && h("p.changes", rolls.map(({ kind, data }) => dice(t, data.faces, kind)), events.some(({ kind }) => kind === "miss") ? h("b.lacks", _("Fell short")) : h("b.won", _("Made it"))),
    h("p.changes", changes),
  );
}

// Somebody at this screen has gone on playing or, if it only watches, a new round has begun.
function movesOn(t, { kind, seat, data }) {
  if (!t.seats.length) return kind === "reveal";
  return isOwn(t, seat) && (["choose", "ignore", "help", "ask", "slip"].includes(kind) || (kind === "option" && data.timing === "turn"));
}

// A secret that lies revealed announces itself. Any other gets a banner until play goes on.
export function secretsFound(t) {
  const unseen = t.recent.slice(t.recent.findLastIndex((event) => movesOn(t, event)) + 1);
  const found = unseen.filter(({ kind, data }) => kind === "secret" && !t.view.players.some((group) => group.revealed.includes(data.card)));
  const banner = ({ seat, data: { card, number } }) =>
    h(
      "div.discovery",
      { key: card, "data-card": card },
      art(t, card),
      h("div.tale", h("b", _("{who} finds secret {number}: {card}", { who: nameOf(t, seat), number, card: cardName(t, card) })), h("p", specOf(t, card).story)),
    );
  return found.length > 0 && h("div.discoveries", t.part("secret"), found.map(banner));
}
