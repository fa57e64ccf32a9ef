// What to do with the cards: simulate, play and print.
import { optionField } from "../setup/options.js";
import { h } from "../web/dom.js";

const GAME_COUNTS = [30, 100, 300, 1000];

function select(label, value, values, set) {
  const onchange = ({ target }) => set(values[target.selectedIndex]);
  return h("label.field", { key: label }, h("b", label), h("select", { value: String(value), onchange }, values.map((one) => h("option", { value: String(one) }, one))));
}

function remembered(s, label, name, values, usual = values[0]) {
  if (!values.includes(s.local[name])) s.local[name] = usual;
  return select(label, s.local[name], values, (value) => (s.local[name] = value));
}

function setUp(s) {
  const { seats, options } = s.frame;
  const change = (changes) => s.send("set_up", { seats, options, ...changes });
  const field = (option) => optionField(option, options, (value) => change({ options: { ...options, [option.name]: value } }));
  return h(
    "details.set-up",
    h("summary", h("b", "Players and options. "), `Players: ${seats}. ${s.frame.optionWords}`),
    h("div.choices", select("Players", seats, s.kit.seats, (count) => change({ seats: count })), s.kit.options.map(field)),
  );
}

export function simulatePage(s) {
  const { others, experiment } = s.frame;
  const run = () => s.send("simulate", { games: s.local.games, against: s.local.against ?? "" });
  const words = others.length
    ? "Bots play the same deals with your cards and with the others, so you can see what your change does."
    : "Bots play with these cards. Change a card first, and you will also see what difference it makes.";
  return h(
    "div.trying",
    h("p", words),
    setUp(s),
    h(
      "div.row.controls",
      remembered(s, "Games", "games", GAME_COUNTS, 100),
      others.length > 0 && remembered(s, "Compare with", "against", others),
      experiment?.running
        ? h("button.button", { onclick: () => s.send("stop") }, "Stop")
        : h("button.button.primary", { onclick: run }, "Run the games"),
    ),
    experiment && outcome(experiment),
  );
}

function outcome({ running, played, total, report, problem, old }) {
  if (running) return h("div.row", h("progress", { max: total, value: String(played), "aria-label": "Games played" }), `${played} of ${total} games`);
  if (problem) return h("div.notice.refusal", { role: "alert" }, h("p.words", problem));
  return [old && h("div.notice", h("p.words", "The cards or options have changed since these games.")), h("div.report", { html: report })];
}

export function playPage(s) {
  const old = s.has("table") && s.frame.tableIsOld;
  return h(
    "div.trying",
    h("div.row.deal", setUp(s), h("button.button", { class: old && "primary", onclick: () => s.send("play") }, "Deal a new game")),
    old && h("div.notice", h("p.words", "This game still has the earlier cards and options. Deal a new one to try your changes.")),
  );
}

export function printPage(s) {
  const copies = s.frame.rows.reduce((sum, row) => sum + row.count, 0);
  return h(
    "div.trying",
    h("p", `Sheets of nine cards with their backs and cut marks, to print on both sides. Cards: ${copies}. Sheets: ${Math.ceil(copies / 9)}.`),
    !s.frame.only && setUp(s),
    h(
      "div.row.controls",
      remembered(s, "Paper", "paper", s.kit.papers),
      h("button.button.primary", { onclick: () => s.send("print", { paper: s.local.paper }) }, "Download the sheets"),
    ),
  );
}
