// `t`: all that a board gets, and the pieces that it draws with. docs/contributor/boards.md lists it.
import { card, cardBack, faceOf, motif, rich, symbol } from "../web/cards.js";
import { h, patch } from "../web/dom.js";
import { _, pgettext } from "../web/messages.js";
import { fly } from "../web/motion.js";
import { say } from "../web/notice.js";
import { asksFirst } from "./caution.js";

const DOUBLE_CLICK = 400;

export function pieces(s, scene, settled) {
  const { kit, frame, local } = s;
  const actions = settled ? frame.actions : [];
  const byId = new Map(actions.map((action) => [action.id, action]));
  const fresh = local.animated !== scene;
  local.animated = scene;
  let flights = 0;

  const t = {
    kit,
    box: kit.box,
    view: scene.view,
    extras: scene.extras,
    events: scene.events,
    by: scene.by,
    rolledAt: scene.rolledAt,
    clicks: frame.clicks,
    recent: local.recent,
    seat: scene.seat,
    toMove: scene.toMove,
    seats: frame.seats,
    players: frame.players,
    actions,
    pointed: frame.pointed,
    offered: new Set(),
    local: local.board,
    redraw: s.redraw,
    can: (id) => byId.has(id),
    action: (id) => byId.get(id),
    face: (name) => faceOf(kit, name),
    symbol: (name, label) => symbol(kit, name, label),
    rich: (text) => rich(kit, text),
    motif,
    say: (text, more) => settled && say(s, text, more),
    canUndo: frame.canUndo && frame.tools.includes("undo"),
    undo: (event) => once(s, event) && s.send("undo", { turn: frame.turn }),

    play(id, event) {
      if (!settled || !once(s, event) || asksFirst(s, id)) return;
      local.playedAt = frame.turn;
      s.send("play", { action: id, turn: frame.turn });
    },

    // The attributes of a <button> that plays `id`: it glows if that is legal, else says why not.
    click(id, label) {
      const action = byId.get(id);
      t.offered.add(id);
      return {
        type: "button",
        class: [action && "live", action && frame.pointed.includes(id) && "pointed"],
        "data-action": id,
        "aria-label": [action?.label, label].filter(Boolean).join(". ") || null,
        "aria-disabled": !action,
        tabindex: action ? 0 : -1,
        onclick: (event) => t.play(id, event),
      };
    },

    // The attributes that name a part of the board, so that a tutorial can point at it or leave it out.
    part: (name) => ({ "data-part": name, "data-pointed": frame.pointed.includes(name), "data-untaught": frame.hidden?.includes(name) }),

    button(id, attributes = {}, ...children) {
      const content = children.length ? children : byId.get(id)?.label;
      return h("button.button", joined({ ...t.click(id), "aria-label": null, key: id }, attributes), content);
    },

    // With `action` a card plays it. Without, a click shows the card large, with `why`.
    card(name, { action, why, ...attributes } = {}, ...over) {
      const look = () => t.say(why ?? _("There is no move with this card just now."), { card: name });
      const behaviour = action ? { tag: "button", ...t.click(action, byId.has(action) ? null : (t.face(name)?.name ?? name)) } : { onclick: look };
      return card(kit, name, joined(behaviour, attributes), ...over);
    },

    back({ action, why, label = _("A face-down card"), ...attributes } = {}, ...over) {
      const look = () => t.say(why ?? _("This card is face down."));
      const behaviour = action ? { tag: "button", ...t.click(action, label) } : { onclick: look, "aria-label": label };
      return cardBack(kit, joined(behaviour, attributes), ...over);
    },

    nameplate(seat) {
      const { name, bot } = frame.players[seat];
      const moving = scene.toMove.includes(seat);
      return h(
        "span.nameplate",
        { class: moving && "moving", style: `--seat:var(--seat-${seat % 6})` },
        h("span.mark", { "aria-hidden": true }, moving ? "►" : "●"),
        h("bdi", name),
        bot && h("span.tag", { title: botTitle(bot) }, pgettext("player", "bot")),
        moving && h("span.unseen", " ", _("(to move)")),
      );
    },

    // Once for each scene, something crosses the table between two `data-anchor`s.
    fly(node, from, to) {
      if (!fresh) return;
      const ghost = document.createElement("div");
      const delay = Math.min(flights++, 6) * 70;
      patch(ghost, node);
      s.after(() => fly(s.root, ghost, from, to, delay));
    },
  };
  return t;
}

function botTitle(kind) {
  const titles = { random: _("A computer player: random"), basic: _("A computer player: basic"), strong: _("A computer player: strong") };
  return titles[kind] ?? _("A computer player");
}

const joined = (first, second) => ({ ...first, ...second, class: [first.class, second.class] });

// The second half of a double click does nothing, and nor does a click that outruns Python.
function once({ local, waiting }, event) {
  const repeated = event?.detail > 1 && event.timeStamp - local.clickedAt < DOUBLE_CLICK;
  if (event) event.played = true;
  if (repeated || waiting()) return false;
  local.clickedAt = event?.timeStamp;
  return true;
}
