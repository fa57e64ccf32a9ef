// A room before its game starts.
import { h } from "../../ui/web/dom.js";
import { _, ngettext, pgettext } from "../../ui/web/messages.js";
import { notice } from "../../ui/web/notice.js";
import { banner, invitation, nickname, nicknameForm, seatPicture } from "./invitation.js";
import { hostKeyButton, hostKeyCard } from "./keys.js";

export function lobby(s) {
  const { seats, seat, host } = s.frame;
  const free = seats.filter((one) => one.free).length;
  const waiting = free ? ngettext("Waiting for {n} more. The game starts when every seat is taken.", "Waiting for {n} more. The game starts when every seat is taken.", free) : _("Ready to start.");
  return h(
    "section.lobby.sheet",
    { class: host && "hosting" },
    h(
      "div.gathering",
      banner(s.kit, _("Room {code}", { code: s.kit.invitation.code })),
      seat === null && free > 0 && nicknameForm(s, _("Take a seat"), (name) => s.send("sit", { name })),
      notice(s),
      hostKeyCard(s),
      h("ul.fireside", seats.map((one, number) => place(s, one, number))),
      s.frame.hostKnows && h("p.soft", _("The host chose this game's seed or saved file, so could know the hidden cards.")),
      h("div.row.ready", h("p", { role: "status" }, waiting), host && h("button.button.big", { class: seat !== null && "primary", onclick: () => s.send("start") }, free ? _("Start now, with bots") : pgettext("a game", "Start"))),
    ),
    h("div.inviting", invitation(s), host && hostKeyButton(s)),
  );
}

function place(s, one, number) {
  const { seat, host } = s.frame;
  const mine = number === seat;
  // A saved game's seats have names, so that everybody can find their own.
  const { named } = one;
  const bots = { random: _("random bot"), basic: _("basic bot"), strong: _("strong bot") };
  const sit = () => s.send("sit", { seat: number, name: nickname(s).trim() || one.name });
  return h(
    "li",
    { key: `${number} ${one.taken}`, class: [one.free && "free", mine && "mine"], style: `--seat:var(--seat-${number})` },
    h("span.disc", seatPicture(s.kit, one)),
    h("bdi", one.free && !named ? pgettext("empty seat", "Free seat") : one.name),
    h("span.soft", mine ? pgettext("seat", "you") : one.bot ? bots[one.bot] : one.taken && !one.here ? pgettext("seat", "away") : _("seat {number}", { number: number + 1 })),
    one.free && named && seat === null && h("button.link-like", { onclick: sit, "aria-label": _("Sit in {name}'s seat", { name: one.name }) }, _("Sit here")),
    one.taken && (mine || host) && h("button.link-like", { onclick: () => s.send("free", { seat: number }), "aria-label": mine ? null : _("Remove {name}", { name: one.name }) }, mine ? _("Stand up") : _("Remove")),
  );
}
