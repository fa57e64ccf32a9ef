// A room: its lobby, then the table with a bar of who is there.
import { draw as drawInspector } from "../../ui/inspector/inspector.js";
import { draw as drawTable } from "../../ui/table/table.js";
import { h } from "../../ui/web/dom.js";
import { _, listed, ngettext, pgettext } from "../../ui/web/messages.js";
import { notice } from "../../ui/web/notice.js";
import { invitation, nicknameForm, seatPicture } from "./invitation.js";
import { hostKeyButton, hostKeyCard } from "./keys.js";
import { lobby } from "./lobby.js";
import "./room.css";

export function room(s) {
  const { kind, started, trouble } = s.frame;
  if (kind === "shared" && !started) return lobby(s);
  const alone = kind === "solo";
  return h(
    "div.room",
    { onkeydown: ({ key }) => void (key === "Escape" && s.local.open && toggleDrawer(s)) },
    h("h1.unseen", s.kit.title ?? _("Your game")),
    !alone && [bar(s), s.local.open && drawer(s)],
    h("div.calls", { role: "status" }, trouble && call("refusal", trouble), !alone && calls(s)),
    notice(s),
    hostKeyCard(s),
    s.part("table", (table) => drawTable(table)),
    (alone || s.has("inspector")) && h("div.row.under", inspectButton(s)),
    s.part("inspector", drawInspector),
  );
}

function inspectButton(s) {
  const open = s.has("inspector");
  if (open && !s.local.inspecting) s.after(() => s.root.querySelector(".inspector")?.scrollIntoView());
  s.local.inspecting = open;
  return h("button.link-like.inspect", { onclick: () => s.send("inspect", { wanted: !open }) }, open ? _("Close the inspector") : _("Open the inspector"));
}

function toggleDrawer(s) {
  s.local.open = !s.local.open;
  s.redraw();
}

function bar(s) {
  const { seats, seat, kind, number, watching, hostKnows } = s.frame;
  const chip = (one, n) =>
    h(
      "li",
      { class: [n === seat && "mine", one.taken && !one.here && "away"], style: `--seat:var(--seat-${n})` },
      seatPicture(s.kit, one),
      h("bdi", one.name),
      h("span.soft", n === seat ? pgettext("seat", "you") : one.taken && !one.here ? pgettext("seat", "away") : one.free && !one.bot && pgettext("seat", "free")),
    );
  return h(
    "div.room-bar",
    h("b.which", kind === "table" ? _("Table {number}", { number }) : _("Room {code}", { code: s.kit.invitation.code })),
    h("ul.company", seats.map(chip)),
    seat === null && h("span.soft", _("You are watching")),
    seat !== null && watching > 0 && h("span.soft", ngettext("{n} watching", "{n} watching", watching)),
    hostKnows && h("span.warning", kind === "table" ? _("The teacher may know hidden cards") : _("The host may know hidden cards")),
    h("button.button", { "aria-expanded": Boolean(s.local.open), onclick: () => toggleDrawer(s) }, _("Seats")),
  );
}

function drawer(s) {
  const { seats, seat, host, kind, over } = s.frame;
  const row = (one, n) =>
    h(
      "li",
      seatPicture(s.kit, one),
      h("span.soft", whereabouts(one)),
      one.mayCallBot && !over && h("button.button", { onclick: () => s.send("call_bot", { seat: n }) }, n === seat ? _("Let a bot play for me") : _("Let a bot play")),
      host && kind === "shared" && !one.free && n !== seat && h("button.button", { onclick: () => s.send("free", { seat: n }) }, _("Free this seat")),
    );
  return h(
    "div.drawer.sheet",
    { onclick: ({ target }) => void (target.closest("li button, .inspect, .moving") && toggleDrawer(s)) },
    h("div", h("ul", seats.map(row)), host && kind === "shared" && hostKeyButton(s), host && h("p.soft", inspectButton(s), _("The players are told if you open it, or save the game before its end."))),
    kind === "shared" && invitation(s),
  );
}

function whereabouts({ name, bot, taken, here, free }) {
  const who = { name: h("bdi", name) };
  if (free) return bot ? _("{name} is a bot, until somebody takes the seat", who) : _("{name} has left, and the seat is free", who);
  if (!bot) return here ? _("{name} is here", who) : _("{name} is away", who);
  if (taken) return _("{name} has a bot standing in", who);
  return { random: _("{name} is a random bot", who), basic: _("{name} is a basic bot", who), strong: _("{name} is a strong bot", who) }[bot];
}

const call = (tone, text, ...buttons) => h("div.notice", { class: tone }, h("p.words", text), buttons);

// What somebody at this table should answer or know now.
function calls(s) {
  const { seats, seat, kind, over, undo, news, rematch, toMove } = s.frame;
  const button = (label, type, args, look = "") => h(`button.button${look}`, { onclick: () => s.send(type, args) }, label);
  const missing = (one, n) =>
    toMove.includes(n) && !one.here && one.mayCallBot &&
    call("info", one.taken ? _("{name} is away.", { name: h("bdi", one.name) }) : _("{name}'s seat is free.", { name: h("bdi", one.name) }), button(_("Let a bot take over"), "call_bot", { seat: n }));
  return [
    undo && undoCall(s, button),
    rematch && rematchCall(s, button),
    news && call("info", news),
    seat !== null && seats[seat].bot && call("info", _("A bot is playing for you."), button(_("Take my seat back"), "take_back", {}, ".primary")),
    seats.map(missing),
    seat === null && kind === "shared" && !over && seats.some((one) => one.free) &&
      h("div.notice.good", h("p.words", _("A seat is free.")), nicknameForm(s, _("Take a seat"), (name) => s.send("sit", { name }))),
  ];
}

const namesOf = (seats, numbers) => listed(numbers.map((n) => h("bdi", seats[n].name)));

function rematchCall({ frame: { seats, seat, rematch } }, button) {
  const { waitingFor } = rematch;
  if (waitingFor.length && !waitingFor.includes(seat)) return call("info waiting", _("Waiting for {names} to play again.", { names: namesOf(seats, waitingFor) }));
  return seat !== null && call("good", waitingFor.length ? _("Another game? You are asked for a rematch.") : _("The others have left."), button(_("Deal again"), "rematch", {}, ".primary"));
}

function undoCall({ frame: { seats, seat, undo } }, button) {
  const asker = h("bdi", seats[undo.seat].name);
  if (undo.waitingFor.includes(seat)) {
    return call("hint", _("{name} asks to take back their last move, and all since.", { name: asker }), button(_("Agree"), "answer_undo", { agreed: true }, ".primary"), button(_("Play on"), "answer_undo", { agreed: false }));
  }
  return call("info waiting", _("Waiting for {names} to agree to an undo.", { names: namesOf(seats, undo.waitingFor) }), undo.seat === seat && button(_("Never mind"), "answer_undo", { agreed: false }));
}
