// What came of a group's latest card: its dice, its loot and its losses, or a secret found.
import { h } from "../../web/dom.js";
import { art, dice, good, specOf } from "./parts.js";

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
  if (kind === "death") return h("span.lacks", `${data.card} dies`);
  const symbol = { victory: "victory", heal: "heal", idea: "idea", dream: "dream-cloud", join: "person" }[kind];
  return symbol && more(t.symbol(symbol));
}

function deed(t, { kind, data }) {
  if (kind === "help") return `Helped with ${data.card}`;
  if (kind === "ignore" || kind === "charm") return `Left ${data.card} alone`;
  return kind === "option" && data.timing !== "idea" && [data.card, data.title].filter(Boolean).join(": ");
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
    rolls.length > 0 && h("p.changes", rolls.map(({ kind, data }) => dice(t, data.faces, kind)), events.some(({ kind }) => kind === "miss") ? h("b.lacks", "Fell short") : h("b.won", "Made it")),
    h("p.changes", changes),
  );
}

// A secret that has gone straight to its place on the table is announced until the next choice.
export function secretFound(t) {
  const at = t.recent.findLastIndex(({ kind }) => kind === "secret");
  const since = t.recent.slice(at + 1);
  const movedOn = since.some(({ kind, seat }) => ["choose", "ignore", "option"].includes(kind) && !t.players[seat].bot && seat !== t.recent[at]?.seat) || since.some(({ kind }) => kind === "reveal");
  if (at < 0 || movedOn || t.local.secretRead) return null;
  const { seat, data } = t.recent[at];
  if (t.view.players.some((group) => group.revealed.includes(data.card)) || since.some((event) => event.kind === "option" && event.data.card === data.card && event.data.timing === "turn")) return null;
  const close = () => {
    t.local.secretRead = true;
    t.redraw();
  };
  return h(
    "div.discovery",
    { ...t.part("secret"), key: data.card, role: "status", "data-card": data.card },
    art(t, data.card),
    h("div.tale", h("b", h("bdi", t.players[seat].name), ` finds secret ${data.number}: ${data.card}`), h("p", specOf(t, data.card).story)),
    h("button.shut", { "aria-label": "Close this secret", onclick: close }, "×"),
  );
}
