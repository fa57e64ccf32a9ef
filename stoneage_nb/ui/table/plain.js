// The board of a game that has none of its own: its view, with the cards in it drawn as cards.
import { h } from "../web/dom.js";
import { _, pgettext } from "../web/messages.js";

export function plainBoard(t) {
  const { seat, to_move, winners, ...view } = t.view;
  return shown(t, view);
}

function shown(t, value) {
  if (Array.isArray(value)) return h("div.row", value.map((item) => h("div", shown(t, item))));
  if (value !== null && typeof value === "object") {
    const rows = Object.entries(value).map(([name, item]) => [h("dt", name.replaceAll("_", " ")), h("dd", shown(t, item))]);
    return h("dl.plain", rows);
  }
  const why = t.actions.some(({ args }) => args.includes(value)) ? _("The moves with this card are the buttons below.") : undefined;
  return t.face(value) ? t.card(value, { size: "small", why }) : String(value ?? pgettext("value", "none"));
}
