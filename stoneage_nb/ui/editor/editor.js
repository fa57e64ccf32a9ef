import { draw as drawTable } from "../table/table.js";
import { busy } from "../web/busy.js";
import { h } from "../web/dom.js";
import { uploadButton } from "../web/files.js";
import { _, ngettext, pgettext } from "../web/messages.js";
import { notice } from "../web/notice.js";
import { cardsPage } from "./cards.js";
import { playPage, printPage, simulatePage } from "./trying.js";
import "./editor.css";

const PAGES = { Edit: cardsPage, Simulate: simulatePage, Play: playPage, Print: printPage };

export function draw(s) {
  const { only } = s.frame;
  const page = only || (s.local.page ?? "Edit");
  const steps = h("div.row.steps", only ? files(s) : tabs(s, page), verdict(s));
  return h(
    "div.editor",
    h("div.desk.sheet", !only && heading(s), steps, busy(s.frame.busy, () => s.send("stop_waiting")), notice(s), packMistakes(s), PAGES[page](s)),
    page === "Play" && s.part("table", drawTable),
    s.part("album", () => null),
  );
}

function heading(s) {
  const startFrom = ({ target }) => {
    const { game, module } = s.kit.starts[target.value];
    s.local.page = "Edit";
    s.send("start_from", { game, module });
  };
  return h(
    "div.row.heading",
    h("div.title", h("h2", _("Card editor")), h("span.soft.summary", s.frame.summary)),
    h(
      "select",
      { "aria-label": _("Start from other cards"), value: "", onchange: startFrom },
      h("option", { value: "", disabled: true }, _("Start from…")),
      s.kit.starts.map(({ label }, index) => h("option", { value: String(index) }, label)),
    ),
    files(s),
  );
}

function files(s) {
  const save = (ending) => h("button.button", { disabled: Boolean(s.frame.busy), onclick: () => s.send("download", { ending }) }, _("Download .{ending}", { ending }));
  return h("div.row.files", uploadButton(s, _("Open a file"), ".xlsx,.ods,.csv,.tsv,.txt", "open"), ["xlsx", "csv"].map(save));
}

function tabs(s, page) {
  const open = (name) => {
    s.local.page = name;
    if (name === "Play" && !s.has("table")) s.send("play");
    s.redraw();
  };
  const labels = { Edit: pgettext("editor", "Edit"), Simulate: pgettext("editor", "Simulate"), Play: pgettext("editor", "Play"), Print: pgettext("editor", "Print") };
  const tab = (name) => h("button.page-tab", { "aria-pressed": name === page, onclick: () => open(name) }, labels[name]);
  return h("div.pages", { role: "group", "aria-label": _("Steps") }, Object.keys(PAGES).map(tab));
}

function verdict(s) {
  const { rows, mistakeCount: total, chosen } = s.frame;
  const mistaken = rows.filter((row) => row.mistakes);
  const showNext = () => {
    const next = mistaken[(mistaken.findIndex((row) => row.key === chosen) + 1) % mistaken.length];
    Object.assign(s.local, { page: "Edit", search: "", mistakeToShow: next.key });
    s.send("choose", { key: next.key });
  };
  return h(
    "div.row.verdict",
    h("span.checking.soft", { class: s.frame.checking && "on", "aria-hidden": true }, _("Checking…")),
    h("span", { role: "status", "aria-busy": s.frame.checking, class: total ? "bad" : "good" }, total ? ngettext("{n} mistake", "{n} mistakes", total) : _("✓ Ready to play")),
    mistaken.length > 0 && s.frame.only !== "Print" && h("button.button", { key: "show", onclick: showNext }, _("Show me")),
    h("button.button", { key: "undo", disabled: !s.frame.canUndo, onclick: () => s.send("undo") }, _("Undo edit")),
  );
}

function packMistakes(s) {
  const mistakes = s.frame.packMistakes;
  return mistakes.length > 0 && h("div.notice.refusal.whole", h("p.words", mistakes.join("\n")));
}
