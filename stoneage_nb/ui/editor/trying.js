// What to do with the cards: simulate, play and print.
import { optionField } from "../setup/options.js";
import { h } from "../web/dom.js";
import { _, ngettext } from "../web/messages.js";

const GAME_COUNTS = [30, 100, 300, 1000];

function select(label, value, values, set, named = (one) => one) {
  const onchange = ({ target }) => set(values[target.selectedIndex]);
  return h("label.field", { key: label }, h("b", label), h("select", { value: String(value), onchange }, values.map((one) => h("option", { value: String(one) }, named(one)))));
}

function remembered(s, label, name, values, usual = values[0], named) {
  if (!values.includes(s.local[name])) s.local[name] = usual;
  return select(label, s.local[name], values, (value) => (s.local[name] = value), named);
}

function setUp(s) {
  const { seats, options } = s.frame;
  const change = (changes) => s.send("set_up", { seats, options, ...changes });
  const field = (option) => optionField(option, options, (value) => change({ options: { ...options, [option.name]: value } }));
  return h(
    "details.set-up",
    h("summary", h("b", _("Players and options.")), " ", _("Players: {seats}.", { seats }), " ", s.frame.optionWords),
    h("div.choices", select(_("Players"), seats, s.kit.seats, (count) => change({ seats: count })), s.kit.options.map(field)),
  );
}

export function simulatePage(s) {
  const { experiment } = s.frame;
  const names = new Map(s.frame.others);
  const others = [...names.keys()];
  const run = () => s.send("simulate", { games: s.local.games, against: s.local.against ?? "" });
  const words = others.length
    ? _("Bots play the same deals with your cards and with the others, so you can see what your change does.")
    : _("Bots play with these cards. Change a card first, and you will also see what difference it makes.");
  return h(
    "div.trying",
    h("p", words),
    setUp(s),
    h(
      "div.row.controls",
      remembered(s, _("Games"), "games", GAME_COUNTS, 100),
      others.length > 0 && remembered(s, _("Compare with"), "against", others, others[0], (key) => names.get(key)),
      experiment?.running
        ? h("button.button", { onclick: () => s.send("stop") }, _("Stop"))
        : h("button.button.primary", { onclick: run }, _("Run the games")),
    ),
    experiment && outcome(experiment),
  );
}

function outcome({ running, played, total, report, problem, old }) {
  if (running) return h("div.row", h("progress", { max: total, value: String(played), "aria-label": _("Games played") }), ngettext("{played} of {n} game", "{played} of {n} games", total, { played }));
  if (problem) return h("div.notice.refusal", { role: "alert" }, h("p.words", problem));
  return [old && h("div.notice", h("p.words", _("The cards or options have changed since these games."))), h("div.report", { html: report })];
}

export function playPage(s) {
  const old = s.has("table") && s.frame.tableIsOld;
  return h(
    "div.trying",
    h("div.row.deal", setUp(s), h("button.button", { class: old && "primary", onclick: () => s.send("play") }, _("Deal a new game"))),
    old && h("div.notice", h("p.words", _("This game still has the earlier cards and options. Deal a new one to try your changes."))),
  );
}

export function printPage(s) {
  const copies = s.frame.rows.reduce((sum, row) => sum + row.count, 0);
  return h(
    "div.trying",
    h("p", _("Sheets of nine cards with their backs and cut marks, to print on both sides. Cards: {copies}. Sheets: {sheets}.", { copies, sheets: Math.ceil(copies / 9) })),
    !s.frame.only && setUp(s),
    h(
      "div.row.controls",
      remembered(s, _("Paper"), "paper", s.kit.papers),
      h("button.button.primary", { onclick: () => s.send("print", { paper: s.local.paper }) }, _("Download the sheets")),
    ),
  );
}
