// The pieces that rooms and classes share: the invitation, the nickname form, and totems.
import { motif } from "../../ui/web/cards.js";
import { h } from "../../ui/web/dom.js";
import { _ } from "../../ui/web/messages.js";
import { say } from "../../ui/web/notice.js";
import { remembered } from "../../ui/web/remembered.js";
import "./invitation.css";

export function invitation(s) {
  const { code, links, reachable } = s.kit.invitation;
  const { base, link, qr } = links[s.local.network ?? 0];
  const nextNetwork = () => {
    s.local.network = ((s.local.network ?? 0) + 1) % links.length;
    s.redraw();
  };
  const copyLink = async ({ currentTarget }) => say(s, (await copy(link, currentTarget)) ? _("The link is copied.") : _("Copy this link: {link}", { link }), { tone: "good" });
  return h(
    "div.invitation",
    { "data-link": link },
    h("div.qr", { html: qr, role: "img", "aria-label": _("QR code for {link}", { link }) }),
    h("p.where", _("Scan, or open {address} and type", { address: h("b", base.replace(/^https?:\/\/|\/$/g, "")) })),
    h("p.letters", { role: "img", "aria-label": _("The code {letters}", { letters: [...code].join(" ") }), "data-code": code }, [...code].map((letter) => h("span", letter))),
    h("div.row", h("button.link-like", { onclick: copyLink }, _("Copy the link")), links.length > 1 && h("button.link-like", { onclick: nextNetwork }, _("Try another network"))),
    !reachable && h("p.unreachable", _("Only this computer can open it. To let others in, join a network and start with {command}", { command: h("code", "stoneage serve --address 0.0.0.0") })),
  );
}

// A page on plain http has no navigator.clipboard.
export async function copy(text, button) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true, () => false);
  const field = document.body.appendChild(Object.assign(document.createElement("textarea"), { value: text, readOnly: true }));
  field.style.cssText = "position:fixed;top:0;opacity:0";
  field.select();
  const done = document.execCommand("copy");
  field.remove();
  button.focus();
  return done;
}

export const nickname = (s) => (s.local.nickname ??= remembered("nickname"));

export function nicknameForm(s, label, join) {
  const onsubmit = (event) => {
    event.preventDefault();
    join(remembered("nickname", nickname(s)));
  };
  const oninput = ({ target }) => (s.local.nickname = target.value);
  const input = h("input", { value: nickname(s), oninput, required: true, maxlength: s.kit.maxName, autocomplete: "off", spellcheck: "false", enterkeyhint: "go" });
  return h("form.nickname", { onsubmit }, h("label", h("b", _("Your nickname")), input), h("button.button.primary.big", label));
}

export const totem = (kit, number) => motif(kit.totems[number % kit.totems.length]);

export const seatPicture = (kit, seat) => (seat.bot ? motif("bot") : seat.taken ? totem(kit, seat.totem) : motif("footprints"));

export function banner(kit, eyebrow) {
  return h("div.game-banner", h("span.picture", { html: kit.cover, "aria-hidden": true }), h("div", h("p.eyebrow", eyebrow), h("h1", kit.title), h("p.soft", kit.tagline)));
}
