// Moves as clicks on pieces. A piece with several moves is picked first, and then says what it can do.
import { h } from "../../web/dom.js";
import { _ } from "../../web/messages.js";

/** @import { Action, Moves, Table } from "./types.js" */

const FEW_BUTTONS = 4;

/**
 * @param {Table} t
 * @returns {Moves}
 */
export function movesOn(t) {
  const ways = new Map(t.clicks);
  const way = (/** @type {Action} */ { id }) => ways.get(id) ?? [];
  const through = (/** @type {string[]} */ pieces) =>
    t.actions.filter((action) => pieces.every((piece, at) => way(action)[at] === piece));
  const isAll = (/** @type {string[]} */ pieces) =>
    through(pieces).length === 1 && way(through(pieces)[0]).length === pieces.length;
  for (const { id } of t.actions) t.offered.add(id);

  // A hint picks the pieces that lead to its move.
  const hinted = t.actions.find(({ id }) => t.pointed.includes(id));
  if (hinted && t.local.hinted !== hinted.id)
    t.local.chosen = isAll(way(hinted)) ? way(hinted).slice(0, -1) : way(hinted);
  t.local.hinted = hinted?.id;
  const chosen = t.local.chosen && through(t.local.chosen).length ? t.local.chosen : [];
  const choose = (/** @type {string[]} */ pieces) => () => {
    t.local.chosen = pieces;
    t.redraw();
  };
  const leadingTo = (/** @type {string} */ piece) =>
    [[...chosen, piece], [piece]].find((pieces) => through(pieces).length);

  return {
    on(piece, label) {
      if (chosen.includes(piece)) {
        const onclick = choose(chosen.slice(0, chosen.indexOf(piece)));
        return { type: "button", class: "live chosen quiet", "aria-label": label, "aria-pressed": true, onclick };
      }
      const pieces = leadingTo(piece);
      if (!pieces) return null;
      const quiet = pieces.length <= chosen.length && "quiet";
      if (!isAll(pieces))
        return {
          type: "button",
          class: ["live", quiet],
          "aria-label": label,
          "aria-pressed": false,
          onclick: choose(pieces),
        };
      const plays = t.click(through(pieces)[0].id, label);
      return { ...plays, class: [plays.class, quiet] };
    },

    word(piece) {
      const words = new Set(through([piece]).map(({ label }) => label.split(/[\s:]/)[0]));
      return words.size > 1 ? String(_("Choose")) : ([...words][0] ?? "");
    },

    choice(zone) {
      if (chosen.at(-1)?.split("#")[0] !== zone) return null;
      const ready = through(chosen).filter((action) => way(action).length === chosen.length);
      return h(
        "div.choice",
        { role: "group", "aria-label": _("Moves"), "data-first": true },
        ready.length < through(chosen).length && h("span", { role: "status" }, _("Now choose where it goes.")),
        ready.map(({ id }) => t.button(id)),
        h("button.button.cancel", { onclick: choose([]) }, _("Cancel")),
      );
    },

    buttons() {
      const rest = t.actions.filter((action) => !way(action).length);
      // "Roll" lies on the die, but beside "Hold" it is a button too, so that neither looks like the only move.
      const dice = t.extras.zones.filter(({ zone }) => zone.type === "Dice").map(({ key }) => key);
      const all = rest.length
        ? t.actions.filter((action) => rest.includes(action) || dice.includes(way(action)[0]))
        : [];
      return all.map(({ id }) => t.button(id, { class: all.length <= FEW_BUTTONS && "big" }));
    },
  };
}
