// A pile, a deck or the workbench, laid out to look through.
import { h } from "../../web/dom.js";
import { back, knownAt, tally } from "./parts.js";

function show(t, zone, { currentTarget }, focusOn) {
  const board = currentTarget.closest(".board");
  t.local.spread = zone;
  t.redraw();
  board.querySelector(focusOn)?.focus({ preventScroll: !zone });
}

export function opener(t, zone, label) {
  const open = t.local.spread === zone;
  return { type: "button", "aria-label": label, "aria-expanded": open, "data-zone": zone, onclick: (event) => show(t, open ? null : zone, event, ".spread .shut") };
}

function contents(t, zone) {
  const { view } = t;
  const faces = (cards) => tally(cards).map(([card, count]) => t.card(card, { key: card, why: "" }, count > 1 && h("span.number", `×${count}`)));
  if (zone === "workbench") return ["The workbench: ideas that a build action can make", faces([...t.box.knownIdeas, ...view.workbench])];
  if (zone === "face_up") return ["Face-up discards: they return tomorrow", faces(view.face_up)];
  if (zone === "graveyard") return ["The graveyard: gone for good", faces(view.graveyard)];
  if (zone === "face_down") return ["Face-down discards: they return tomorrow", view.face_down.toReversed().map((name) => back(t, name))];
  const seat = Number(zone.split(" ")[1]);
  const group = view.players[seat];
  return [`${t.players[seat].name}'s deck, top first. Paying a red card costs a wound.`, group.backs.map((name, depth) => back(t, name, { known: knownAt(group, depth) }))];
}

export function spread(t) {
  const zone = t.local.spread;
  if (!zone) return null;
  const [title, pieces] = contents(t, zone);
  const close = (event) => show(t, null, event, `[data-zone="${zone}"]`);
  return h(
    "div.spread.sheet",
    { role: "group", "aria-label": title, onkeydown: (event) => event.key === "Escape" && close(event) },
    h("div.banner", h("b", title), h("button.shut", { "aria-label": "Put these cards back", onclick: close }, "×")),
    h("div.laid-out", { tabindex: 0 }, pieces.length ? pieces : h("p.soft", "No cards here.")),
  );
}
