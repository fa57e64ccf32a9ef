// What covers the board: the curtain between two people's turns, and the end of the game.
import { motif } from "../web/cards.js";
import { h, times } from "../web/dom.js";
import { _, listed } from "../web/messages.js";
import { review, reviewButton } from "./advice.js";
import { fanned } from "./highlights.js";
import { passOn } from "./pacing.js";
import { sound } from "./sounds.js";

export function curtain(s) {
  if (s.frame.curtain === null) return null;
  const name = h("bdi", s.frame.players[s.frame.curtain].name);
  const lift = (event) => event.detail < 2 && s.send("lift_curtain");
  return h(
    "div.overlay.curtain",
    { key: "curtain" },
    h(
      "div.plaque.sheet",
      motif("hand", { class: "emblem" }),
      h("h2", _("Pass the device to {name}", { name })),
      h("p.soft", _("Everyone else, look away.")),
      h("button.button.primary.big", { onclick: lift }, h("span", _("I am {name}: show my cards", { name }))),
      s.frame.peeked && h("p.notice.refusal", s.frame.peeked),
    ),
  );
}

export function passOnButton(s) {
  return h("button.pass-on.button.primary.big", { onclick: (event) => event.detail < 2 && passOn(s) }, _("Got it: hide my cards"));
}

// Brings the ending back after "Look at the table".
export function resultButton(s) {
  if (!s.frame.ending || s.local.endingHidden !== s.frame.turn) return null;
  const onclick = () => {
    s.local.endingHidden = null;
    s.redraw();
    showPlaque(s);
  };
  return h("button.button.primary", { onclick }, _("Show the result"));
}

const showPlaque = (s) => s.root.querySelector(".ending h2")?.scrollIntoView({ block: "nearest" });

export function ending(s, scene) {
  const { ending: end, players, seats, tools, turn } = s.frame;
  if (!end) return null;
  const hide = () => {
    s.local.endingHidden = turn;
    s.redraw();
  };
  if (s.local.endingHidden === turn) return null;
  const lost = seats.length > 0 && !seats.some((seat) => end.winners.includes(seat));
  const cheer = end.winners.length > 0 && !lost;
  if (!scene.still && s.local.ended !== scene) {
    s.local.ended = scene;
    sound(s, cheer ? "won" : "lost");
    if (s.touched) s.after(() => showPlaque(s));
  }
  const proof = scene.news?.findLast(({ highlight }) => highlight?.mood === "final")?.highlight.cards ?? [];
  const chart = end.chart?.length > 0 && h("details.course", h("summary", _("How it went")), h("div.figure", { html: end.chart }));
  return h(
    "div.overlay.ending",
    { key: "ending" },
    h(
      "div.plaque.sheet",
      h("h2", headline(end, players)),
      s.frame.review ? review(s) : [end.explained !== false && h("p.why", scene.status), trophy(s.kit, end, cheer, proof)],
      tools.includes("new") && !s.frame.review && s.frame.nextGames.map((line, index) => nextGame(s, line, index)),
      h(
        "div.row",
        (tools.includes("new") || tools.includes("again")) && h("button.button.primary.big", { onclick: (event) => event.detail < 2 && s.send("again") }, _("Play again")),
        reviewButton(s),
        h("button.button", { onclick: hide }, _("Look at the table")),
      ),
      !s.frame.review && chart,
    ),
  );
}

function trophy(kit, { winners }, cheer, proof) {
  const stars = cheer && h("div.stars", times(5, (index) => motif("star", { style: `--n:${index}` })));
  return h("div.trophy", { class: !winners.length && "unwon" }, fanned(kit, proof) || h("div.picture", { html: kit.cover, "aria-hidden": true }), stars);
}

function nextGame(s, { text, button }, advice) {
  const onclick = (event) => event.detail < 2 && s.send("again", { advice });
  return h("div.notice.next-game", h("p.words", text), button && h("button.button.primary", { onclick }, button));
}

function headline({ winners, cooperative, names: credited }, players) {
  if (cooperative) return winners.length ? _("You win, together!") : _("Not this time");
  const names = listed(winners.map((seat) => h("bdi", credited?.[seat] ?? players[seat].name)));
  if (winners.length > 1) return _("{names} share the win!", { names });
  return winners.length ? _("{name} wins!", { name: names }) : _("Nobody wins");
}
