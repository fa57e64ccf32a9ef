// The bar between the places and the own camp: what is happening, and the moves that are no piece.
import { h } from "../../web/dom.js";
import { _, ngettext } from "../../web/messages.js";
import { cardName, numbered, warningSign } from "./parts.js";

const advice = () => ({
  place: _("Choose a place for each member that you send."),
  choose: _("Choose the glowing field that you want to cover."),
  either: _("Choose one:"),
  play: _("Play a character from your hand."),
  copy: _("Choose an uncovered character on the stacks."),
  lay: _("Choose a shortest stack. The card that you cover is harder to get."),
  draft: _("Take uncovered characters from the stacks, one at a time."),
  starve: _("Choose the member who leaves: in camp, on the board or on a place."),
  trade: _("Built items are good for nothing else."),
});

export function prompt(t) {
  for (const id of ["recall", "sunset", "done", "trade", "option:1", "option:2"]) t.offered.add(id);
  return h("div.prompt", t.part("prompt"), content(t));
}

function content(t) {
  const { step } = t.extras;
  if (t.actions.length === 0) return step === "fetch" && haul(t);
  if (step === "turn") return turnMoves(t);
  const button = (id, attributes, ...children) => t.can(id) && t.button(id, attributes, children.length ? children : t.action(id).label, warningSign(t, id));
  const builds = t.actions.filter((action) => action.verb === "build");
  const finish = step === "fetch" ? [builds.length ? _("Finish without building") : _("Finish")] : [];
  return [
    step === "fetch" ? haul(t) : h("p.words", advice()[step]),
    builds.map(({ id, args }) => t.button(id, { class: "primary" }, _("Build {item}", { item: cardName(t, args[0]) }), warningSign(t, id))),
    button("option:1"),
    button("option:2"),
    button("trade", { class: "primary" }),
    button("done", { class: step === "fetch" && !builds.length && "primary" }, ...finish),
    t.canUndo && t.view.turn === t.seat && h("button.button.back", { onclick: t.undo, title: _("Take back your last step") }, _("Take back")),
  ];
}

function turnMoves(t) {
  const { workers, hunger, hand } = t.view.players[t.seat];
  const term = (count, noun) => h("span.term", count, " ", noun);
  const sum = [term(workers, t.motif("member")), " − ", term(hunger, t.motif("hunger")), hand.length > 0 && ` − ${ngettext("{n} card", "{n} cards", hand.length)}`, " = ", h("b", t.extras.sunset[t.seat]), t.motif("point")];
  const sunset = { class: ["sunset", hand.length > 0 && "quiet"], title: t.action("sunset").label, "aria-label": t.action("sunset").label };
  return [hand.length > 0 && h("span.nudge.soft", _("Play a character, or")), t.button("recall", {}, t.motif("tent"), _("Call members home")), t.button("sunset", sunset, t.motif("sun"), _("Sunset"), h("span.sum", sum), warningSign(t, "sunset"))];
}

function haul(t) {
  const { haul: goods, turn } = t.view;
  const { outcome } = t.extras;
  const taken = t.events.findLast((event) => event.kind === "take" || event.kind === "bless");
  if (!goods.length && !outcome) return h("p.words", { "data-anchor": "haul" }, turn === t.seat && _("Choose a field for each member that you call home."));
  return h(
    "p.words.haul",
    { "data-anchor": "haul", "aria-live": "polite" },
    goods.length > 0 && h("b", turn === t.seat ? _("You bring home") : _("{who} brings home", { who: h("bdi", t.players[turn].name) })),
    numbered(goods).map(([resource, key]) => h("span.good", { key, "data-flip": `haul ${key}`, "data-from": taken && `place-${taken.data.card}` }, t.symbol(resource))),
    h("span", outcome),
  );
}
