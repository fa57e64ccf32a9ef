// The teacher's page, which is also the projector's.
import { busy } from "../../ui/web/busy.js";
import { h } from "../../ui/web/dom.js";
import { _, ngettext, pgettext } from "../../ui/web/messages.js";
import { notice } from "../../ui/web/notice.js";
import { activityBoard } from "./activity.js";
import { invitation } from "./invitation.js";
import { keyCard } from "./keys.js";
import { pollPage } from "./poll.js";
import { resultsPage } from "./results.js";
import { room } from "./room.js";
import { pupilsPage, tablesPage } from "./roster.js";
import { formPage } from "./setting_up.js";
import "./teacher.css";

const PAGES = { pupils: pupilsPage, tables: tablesPage, results: resultsPage, poll: pollPage };

export function teacher(s) {
  s.after(() => s.root.addEventListener("click", ignoreSecondClick, true));
  if (s.has("setup")) return h("div.aside-from-class", s.part("setup", (form) => formPage(form, "round", () => s.send("set_up", { wanted: false }))));
  if (s.has("activities")) return activityBoard(s);
  if (s.has("room")) {
    return h("div.aside-from-class", h("div", h("button.button", { onclick: () => s.send("watch", { table: null }) }, "‹ ", _("Back to the class"))), s.part("room", room));
  }
  const set = (changes) => () => {
    Object.assign(s.local, changes);
    s.redraw();
  };
  const { round, pupils, tables, poll, nextGame } = s.frame;
  if (s.local.round !== round) Object.assign(s.local, { round, page: round ? "tables" : "pupils", sure: null, uncovered: null });
  const { page } = s.local;
  const titles = { pupils: _("Pupils"), tables: pgettext("game tables", "Tables"), results: _("Results"), poll: _("Poll") };
  const counts = { pupils: pupils.length, tables: tables.length, poll: poll?.votes };
  const tab = (name) => h("button", { "aria-pressed": name === page, onclick: set({ page: name, sure: null }) }, titles[name], counts[name] > 0 && h("span.count", counts[name]));
  return h(
    "div.projector",
    { class: page !== "pupils" && "under-way" },
    h("div.rail", invitation(s)),
    h(
      "div.blackboard",
      h("div.row.heading", h("div", h("p.eyebrow", round ? _("Round {number}", { number: round }) : _("Our class plays")), h("h1", s.kit.title)), nextGame && h("p.soft.next-game", _("Next round: {game}", { game: nextGame })), h("div.row", activityButtons(s), roundButton(s, set))),
      h("div.leaves", { role: "group", "aria-label": _("Pages") }, Object.keys(PAGES).map(tab)),
      notice(s),
      sureOf(s, set),
      s.frame.key && page !== "results" && keyCard(s, _("Your teacher's key"), _("It opens this class on any computer. You get it only once, so save it now. Show it only with the projector off.")),
      h("div.sheet-of-class", h("h2.unseen", titles[page]), PAGES[page](s, set)),
      busy(s.frame.exporting, () => s.send("stop_waiting")),
      tools(s, set),
    ),
  );
}

// The first click changes the page, so the second would press whatever has taken the button's place.
function ignoreSecondClick(event) {
  if (event.detail < 2 || !event.target.closest(".projector button:not(.turner), .activity-board button")) return;
  event.preventDefault();
  event.stopPropagation();
}

function activityButtons(s) {
  const { assigned, paused, round } = s.frame;
  return [
    (paused || (round > 0 && !assigned)) && h("button.button.big", { class: paused && "primary", onclick: () => s.send("pause", { wanted: !paused }) }, paused ? _("Go on") : _("Pause")),
    h("button.button.big", { class: assigned && "primary", onclick: () => s.send("activities", { wanted: true }) }, assigned ? _("Back to the activity") : _("Lessons and tutorials")),
  ];
}

function roundButton(s, set) {
  const { round, pupils, tables, perTable, dealing } = s.frame;
  const here = pupils.filter((pupil) => pupil.here).length;
  const going = tables.filter((table) => !table.winners).length;
  const start = () => s.send("start_round", { after: round });
  const warning = { text: ngettext("{n} game will be cut short. Pupils get new tables.", "{n} games will be cut short. Pupils get new tables.", going), label: _("Start it anyway"), act: start };
  const label = round ? _("New round") : here ? ngettext("Start {n} table", "Start {n} tables", Math.ceil(here / perTable)) : pgettext("a game", "Start");
  return h("button.button.big", { class: !going && !s.frame.assigned && "primary", disabled: !pupils.length || dealing, onclick: going ? set({ sure: warning }) : start }, dealing ? _("Dealing…") : label);
}

function sureOf({ local: { sure } }, set) {
  if (!sure) return null;
  const act = () => {
    sure.act();
    set({ sure: null })();
  };
  return h("div.notice.refusal", { role: "alert" }, h("p.words", sure.text), h("button.button.danger", { onclick: act }, sure.label), h("button.button", { onclick: set({ sure: null }) }, _("Cancel")));
}

function classLanguage(s) {
  const options = Object.entries(s.language.names).map(([value, name]) => h("option", { value, lang: value, translate: "no" }, name));
  const onchange = ({ target }) => s.send("class_language", { code: target.value });
  return options.length > 1 && h("label.class-language", _("The class's language"), " ", h("select", { value: s.frame.language, onchange }, h("option", { value: "" }, _("Each browser's own")), options));
}

function tools(s, set) {
  const { doorOpen, barred, devices } = s.frame;
  const deleting = { text: _("This deletes the class for good, with its nicknames, games, results and work."), label: pgettext("the class", "Delete it"), act: () => s.send("delete") };
  const replacing = {
    text: devices > 1 ? ngettext("The old key stops working, and {n} other browser is signed out.", "The old key stops working, and {n} other browsers are signed out.", devices - 1) : _("The old key stops working."),
    label: _("Make a new key"),
    act: () => {
 s.local.page = "pupils";
 s.send("new_key");
 },
  };
  const leaving = { text: _("You will need your teacher's key to open the class here again. If you do not have it, make a new key first."), label: _("Sign out now"), act: () => s.send("sign_out") };
  const askFirst = (sure) => () => {
    set({ sure })();
    scrollTo(0, 0);
  };
  return h(
    "div.row.class-tools",
    h("button.link-like", { disabled: Boolean(s.frame.exporting), onclick: () => s.send("export") }, _("Download the spreadsheet")),
    h("button.link-like", { onclick: () => s.send("set_up", { wanted: true }) }, _("Change the game")),
    h("button.link-like", { onclick: () => s.send("door", { wanted: !doorOpen }) }, doorOpen ? _("Let nobody else in") : _("Let pupils in again")),
    barred > 0 && h("button.link-like", { onclick: () => s.send("let_back") }, ngettext("Let {n} removed pupil back", "Let {n} removed pupils back", barred)),
    h("button.link-like", { onclick: askFirst(replacing) }, _("New teacher's key")),
    h("button.link-like", { onclick: askFirst(leaving) }, _("Sign out")),
    h("button.link-like", { onclick: askFirst(deleting) }, _("Delete the class")),
    classLanguage(s),
  );
}
