// A room before its game starts.
import { h } from "../../ui/web/dom.js";
import { notice } from "../../ui/web/notice.js";
import { banner, invitation, nickname, nicknameForm, seatPicture } from "./invitation.js";

export function lobby(s) {
  const { seats, seat, host } = s.frame;
  const free = seats.filter((one) => one.free).length;
  const waiting = free ? `Waiting for ${free} more. The game starts when every seat is taken.` : "Ready to start.";
  return h(
    "section.lobby.sheet",
    { class: host && "hosting" },
    h(
      "div.gathering",
      banner(s.kit, `Room ${s.kit.invitation.code}`),
      seat === null && free > 0 && nicknameForm(s, "Take a seat", (name) => s.send("sit", { name })),
      notice(s),
      h("ul.fireside", seats.map((one, number) => place(s, one, number))),
      s.frame.hostKnows && h("p.soft", "The host chose this game's seed or saved file, so could know the hidden cards."),
      h("div.row.ready", h("p", { role: "status" }, waiting), host && h("button.button.big", { class: seat !== null && "primary", onclick: () => s.send("start") }, free ? "Start now, with bots" : "Start")),
    ),
    h("div.inviting", invitation(s)),
  );
}

function place(s, one, number) {
  const { seat, host } = s.frame;
  const mine = number === seat;
  // A saved game's seats have names, so that everybody can find their own.
  const named = !/^Player \d$/.test(one.name);
  const sit = () => s.send("sit", { seat: number, name: nickname(s).trim() || one.name });
  return h(
    "li",
    { key: `${number} ${one.taken}`, class: [one.free && "free", mine && "mine"], style: `--seat:var(--seat-${number})` },
    h("span.disc", seatPicture(s.kit, one)),
    h("bdi", one.free && !named ? "Free seat" : one.name),
    h("span.soft", mine ? "you" : one.bot ? `${one.bot} bot` : one.taken && !one.here ? "away" : `seat ${number + 1}`),
    one.free && named && seat === null && h("button.link-like", { onclick: sit, "aria-label": `Sit in ${one.name}'s seat` }, "Sit here"),
    one.taken && (mine || host) && h("button.link-like", { onclick: () => s.send("free", { seat: number }), "aria-label": mine ? null : `Remove ${one.name}` }, mine ? "Stand up" : "Remove"),
  );
}
