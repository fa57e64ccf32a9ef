import { motif } from "../../ui/web/cards.js";
import { h } from "../../ui/web/dom.js";
import { notice } from "../../ui/web/notice.js";
import { panorama } from "./panorama.js";
import "./home.css";

const DOORS = [
  ["room", "tribe", "Play with friends", "Open a room. Everybody joins on their own device."],
  ["class", "totem", "Start a class", "One code, many tables, and one chart on the projector."],
  ["learn", "scout", "Learn the rules", "Step by step, by making the moves yourself."],
  ["lessons", "die", "Lessons and labs", "Probability and game design, with the real cards."],
  ["cards", "crafter", "Make your cards", "Change a card, then simulate, play and print it."],
];
const KINDS = { solo: "on this device", shared: "room", class: "class" };
const LISTED_AT_FIRST = 4;

export function home(s, link) {
  const door = ([page, picture, title, text]) => h("a.door", link({ page }), motif(picture), h("span", h("b", title), h("span.soft", text)));
  return h(
    "div.home-page",
    h(
      "section.hero",
      panorama(),
      h("div.within", h("h1", "Gather round and play"), h("p.lead", "Three board games: alone, with friends, or as a whole class."), joining(s)),
    ),
    h(
      "div.within.ways",
      notice(s),
      ownGames(s, link),
      h("h2.unseen", "Play now"),
      h("div.boxes", s.kit.games.map((game) => box(game, link))),
      h("h2.unseen", "More to do"),
      h("div.doors", DOORS.map(door)),
      h("footer.soft", s.kit.games.map((game) => h("p", h("b", `${game.title}: `), game.credit))),
    ),
  );
}

function joining(s) {
  const onsubmit = (event) => {
    event.preventDefault();
    s.send("join", { code: event.target.elements.code.value });
  };
  const input = h("input", { name: "code", required: true, maxlength: 12, placeholder: "CODE", autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  return h("form.join-code", { onsubmit }, h("label", h("span", "Got a code?"), input), h("button.button.primary.big", "Join"));
}

function box({ name, title, tagline, seats: [fewest, most], cooperative, cover }, link) {
  const players = `${fewest === most ? most : `${fewest} to ${most}`} players${cooperative ? ", together" : ""}`;
  return h(
    "a.game-box",
    { key: name, ...link({ page: "play", game: name }), "aria-label": `Play ${title}` },
    h("span.picture", { html: cover, "aria-hidden": true }),
    h("span.about", h("b", title), h("span", tagline), h("span.foot", h("span.soft", players), h("span.button.primary", "Play"))),
  );
}

function ownGames(s, link) {
  const { own } = s.frame;
  if (!own.length) return null;
  const set = (changes) => () => {
    Object.assign(s.local, changes);
    s.redraw();
  };
  const row = ({ code, title, kind, hosted, touched }) => {
    const name = `${title}, ${KINDS[kind]}${kind === "solo" ? "" : ` ${code}`}`;
    const when = new Date(touched * 1000).toLocaleString("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
    if (s.local.deleting === code) {
      return h("li", { key: code }, h("span.sure", `Delete ${name}?`), h("button.button.danger", { onclick: () => s.send("delete", { code }) }, "Delete"), h("button.button", { onclick: set({ deleting: null }) }, "Keep"));
    }
    return h(
      "li",
      { key: code },
      h("a", link({ code }), h("b", title), h("span.soft", `${KINDS[kind]}${kind === "solo" ? "" : ` ${code}`} · ${when}`)),
      hosted && h("button.remove", { "aria-label": `Delete ${name}`, onclick: set({ deleting: code }) }, "×"),
    );
  };
  const shown = s.local.all ? own : own.slice(0, LISTED_AT_FIRST);
  return h(
    "section.own",
    h("div.row", h("h2", "Carry on"), h("span.soft", `A game is kept for ${s.kit.keptDays} days after its last move.`), shown.length < own.length && h("button.link-like", { onclick: set({ all: true }) }, `Show all ${own.length}`)),
    h("ul", shown.map(row)),
  );
}
