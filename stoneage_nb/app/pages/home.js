import { motif } from "../../ui/web/cards.js";
import { h } from "../../ui/web/dom.js";
import { _, moment, ngettext, pgettext } from "../../ui/web/messages.js";
import { notice } from "../../ui/web/notice.js";
import { panorama } from "./panorama.js";
import "./home.css";

const doorsOfServer = () => [
  ["room", "tribe", _("Play with friends"), _("Open a room. Everybody joins on their own device.")],
  ["class", "totem", _("Start a class"), _("One code, many tables, and one chart on the projector.")],
];
const doors = () => [
  ["learn", "scout", _("Learn the rules"), _("Step by step, by making the moves yourself.")],
  ["lessons", "die", _("Lessons and labs"), _("Probability and game design, with the real cards.")],
  ["cards", "crafter", _("Make your cards"), _("Change a card, then simulate, play and print it.")],
];
const LISTED_AT_FIRST = 4;

// `notebooks` is the address of a static site's JupyterLite.
export function home(s, link, notebooks) {
  const door = (leads, picture, title, text) => h("a.door", leads, motif(picture), h("span", h("b", title), h("span.soft", text)));
  const { inBrowser } = s.frame;
  const ways = [...(inBrowser ? [] : doorsOfServer()), ...doors()].map(([page, ...rest]) => door(link({ page }), ...rest));
  return h(
    "div.home-page",
    h(
      "section.hero",
      panorama(),
      h("div.within", h("h1", _("Gather round and play")), !inBrowser && [h("p.lead", _("Three board games: alone, with friends, or as a whole class.")), joining(s)]),
    ),
    h(
      "div.within.ways",
      notice(s),
      ownGames(s, link),
      h("h2.unseen", _("Play now")),
      h("div.boxes", s.kit.games.map((game) => box(game, link))),
      h("h2.unseen", _("More to do")),
      h("div.doors", ways, notebooks && door({ href: notebooks, "data-needs-host": true }, "idea", _("Notebooks"), _("Look inside the games, and change them with Python."))),
      inBrowser && h("p.soft", _("Rooms and classes, where everybody plays on their own device, need a server: “stoneage serve”.")),
      h("footer.soft", s.kit.games.filter((game) => game.credit).map((game) => h("p", h("b", `${game.title}: `), game.credit))),
    ),
  );
}

function joining(s) {
  const onsubmit = (event) => {
    event.preventDefault();
    s.send("join", { code: event.target.elements.code.value });
  };
  // A key may be typed here too, perhaps in front of a class.
  const oninput = ({ target }) => (target.style.webkitTextSecurity = target.value.replace(/[\s-]/g, "").length > 5 ? "disc" : "");
  const input = h("input", { name: "code", required: true, maxlength: 60, oninput, placeholder: _("CODE"), autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  return h("form.join-code", { onsubmit }, h("label", h("span", _("Got a code?")), input), h("button.button.primary.big", _("Join")));
}

function box({ name, title, tagline, seats: [fewest, most], cooperative, cover }, link) {
  const count = fewest === most ? ngettext("{n} player", "{n} players", most) : ngettext("{fewest} to {n} player", "{fewest} to {n} players", most, { fewest });
  const players = cooperative ? _("{players}, together", { players: count }) : count;
  return h(
    "a.game-box",
    { key: name, ...link({ page: "play", game: name }), "aria-label": _("Play {game}", { game: title }) },
    h("span.picture", { html: cover, "aria-hidden": true }),
    h("span.about", h("b", title), h("span", tagline), h("span.foot", h("span.soft", players), h("span.button.primary", pgettext("a game", "Play")))),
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
    const where = { solo: _("on this device"), shared: _("room {code}", { code }), class: _("class {code}", { code }) }[kind];
    const name = `${title}, ${where}`;
    const when = moment(touched, s.root.lang);
    if (s.local.deleting === code) {
      return h("li", { key: code }, h("span.sure", _("Delete {name}?", { name })), h("button.button.danger", { onclick: () => s.send("delete", { code }) }, _("Delete")), h("button.button", { onclick: set({ deleting: null }) }, pgettext("do not delete", "Keep")));
    }
    return h(
      "li",
      { key: code },
      h("a", link({ code }), h("b", title), h("span.soft", `${where} · ${when}`)),
      hosted && h("button.remove", { "aria-label": _("Delete {name}", { name }), onclick: set({ deleting: code }) }, "×"),
    );
  };
  const shown = s.local.all ? own : own.slice(0, LISTED_AT_FIRST);
  return h(
    "section.own",
    h("div.row", h("h2", _("Carry on")), h("span.soft", s.frame.inBrowser ? _("This browser keeps your games.") : ngettext("A game is kept for {n} day after its last move.", "A game is kept for {n} days after its last move.", s.kit.keptDays)), shown.length < own.length && h("button.link-like", { onclick: set({ all: true }) }, _("Show all {count}", { count: own.length }))),
    h("ul", shown.map(row)),
  );
}
