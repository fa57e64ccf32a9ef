// Bars that grow as a class's results come in. They scale with the text, for a projector.
import { h } from "../../ui/web/dom.js";
import { _, percent } from "../../ui/web/messages.js";
import "./bars.css";

const at = (share) => `${(share * 100).toFixed(1)}%`;

export function bars(rows) {
  const row = ({ name, seen, share, interval, exact }) =>
    h(
      "tr",
      { key: name },
      h("th", { scope: "row" }, h("bdi", name)),
      h(
        "td.track",
        h(
          "div",
          h("span.fill", { style: `width:${at(share)}` }),
          interval && h("span.whisker", { style: `left:${at(interval[0])};width:${at(interval[1] - interval[0])}` }),
          exact != null && h("span.exact-mark", { style: `left:${at(exact)}` }),
        ),
        interval && h("span.unseen", _("95% interval: {low} to {high}", { low: percent(interval[0]), high: percent(interval[1]) })),
      ),
      h("td.amount", h("b", percent(share)), h("span.soft", ` (${seen})`)),
      exact != null && h("td.exactly", _("exact {chance}", { chance: percent(exact) })),
    );
  return h("table.class-bars", h("tbody", rows.map(row)));
}

export function chart({ title, count, bars: rows }) {
  return h("figure.class-chart.sheet", { class: !rows[0].interval && "votes" }, h("figcaption", h("h3", title), h("span.soft", count)), bars(rows));
}

export function legend() {
  const key = (mark, words) => h("span", h("span.sample", h(`span.${mark}`)), words);
  return h("p.class-legend", key("fill", _("our games")), key("whisker", _("95% interval")), key("exact-mark", _("exact chance")));
}
