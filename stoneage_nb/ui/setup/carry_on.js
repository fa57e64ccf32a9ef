// The games that have been kept, above the form for a new one.
import { h } from "../web/dom.js";
import { _, listed, moment } from "../web/messages.js";

const LISTED_AT_FIRST = 3;

/** @typedef {{id: number, title: string, names: string[], now: number, over: boolean, touched: number}} Kept */

/** @param {any} s */
export function carryOn(s) {
  const { kept = [] } = s.frame;
  if (!kept.length) return null;
  const showAll = () => {
    s.local.allKept = true;
    s.redraw();
  };
  /** @param {Kept} game */
  const row = ({ id, title, names, now, over, touched }) =>
    h(
      "button.kept",
      { key: id, type: "button", onclick: () => s.send("carry_on", { kept: id }) },
      h("b", title),
      h("span", listed(names.map((name) => h("bdi", name)))),
      h("span.soft", over ? _("Finished") : _("Move {move}", { move: now }), " · ", moment(touched, s.root.lang)),
    );
  const shown = s.local.allKept ? kept : kept.slice(0, LISTED_AT_FIRST);
  return h(
    "section.carry-on",
    { "aria-label": _("Carry on") },
    h(
      "div.row",
      h("h2", _("Carry on")),
      shown.length < kept.length &&
        h("button.button", { type: "button", onclick: showAll }, _("Show all {count}", { count: kept.length })),
    ),
    h("div.shelf", shown.map(row)),
  );
}
