// A pile, a deck, the workbench or a lasting card, laid out to look through.
import { h } from "../../web/dom.js";
import { _ } from "../../web/messages.js";
import { isOwn, lyingWith } from "./moves.js";
import { art, back, cardName, knownAt, nameOf, readOut, specOf, standing, tally, terms } from "./parts.js";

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
  const faces = (cards) => tally(cards).map(([card, count]) => t.card(card, { key: card, why: "" }, readOut(t, card), count > 1 && h("span.number", `×${count}`)));
  if (zone === "workbench") return [_("The workbench: ideas that a build action can make"), faces([...t.box.knownIdeas, ...view.workbench])];
  if (zone === "face_up") return [_("Face-up discards: they return tomorrow"), faces(view.face_up)];
  if (zone === "graveyard") return [_("The graveyard: gone for good"), faces(view.graveyard)];
  if (zone === "face_down") return [_("Face-down discards: they return tomorrow"), view.face_down.toReversed().map((name) => back(t, name))];
  const [kind, seat, place] = zone.split(" ").map((word, index) => (index ? Number(word) : word));
  if (kind === "card") return closeUp(t, lyingWith(t, seat)[place].card);
  const group = view.players[seat];
  return [_("{who}'s deck, top first. Paying a red card costs a wound.", { who: t.players[seat].name }), group.backs.map((name, depth) => back(t, name, { known: knownAt(group, depth) }))];
}

// All that a lasting card says, and how its actions stand for each of our groups.
function closeUp(t, card) {
  const { story, options, remarks } = specOf(t, card);
  const forGroup = (all, seat) => {
    const own = isOwn(t, seat) ? all.filter((one) => one.card === card) : [];
    return own.length > 0 && h("div.options", h("b", _("For {who}, instead of the revealed card", { who: nameOf(t, seat) })), own.map((one) => standing(t, one, t.click(one.id))));
  };
  const standings = t.seats.flatMap((seat) => t.extras.options[seat]).filter((one) => one.card === card);
  const others = options.filter(({ index }) => !standings.some((one) => one.index === index));
  const lines = [...others.map(({ line, words }) => [terms(t, line), h("span.plainly", words)]), ...remarks.map((remark) => terms(t, remark))];
  return [cardName(t, card), [h("div.close-up", art(t, card), h("div.wording", story && h("p.story", story), lines.map((line) => h("p", line)), t.extras.options.map(forGroup)))]];
}

export function spread(t) {
  const zone = t.local.spread;
  if (!zone) return null;
  const [title, pieces] = contents(t, zone);
  const close = (event) => show(t, null, event, `[data-zone="${zone}"]`);
  return h(
    "div.spread.sheet",
    { role: "group", "aria-label": title, onkeydown: (event) => event.key === "Escape" && close(event) },
    h("div.banner", h("b", title), h("button.shut", { "aria-label": _("Put these cards back"), onclick: close }, "×")),
    h("div.laid-out", { tabindex: 0 }, pieces.length ? pieces : h("p.soft", _("No cards here."))),
  );
}
