// The board of a game that has none of its own: the zones that its state declares, area by area.
import { h, times } from "../../web/dom.js";
import { _ } from "../../web/messages.js";
import { movesOn } from "./moves.js";
import { drawZone, figure } from "./zones.js";
import "./board.css";
import "./zones.css";

/** @import { Laid, Moves, Table } from "./types.js" */

/** @param {Laid} laid */
const cardsAcross = ({ zone }) =>
  zone.type === "Cards" ? Math.max(1, zone.pieces.length) : Number(zone.type === "Pile");

/** @param {Table} t */
export function draw(t) {
  const moves = movesOn(t);
  const count = t.players.length;
  // Whoever holds a secret hand sits at the foot of the table. In an open game, all sit at its head.
  const own = t.box.secretHands ? t.seat : null;
  const others =
    own === null
      ? times(count, (/** @type {number} */ seat) => seat)
      : times(count - 1, (/** @type {number} */ n) => (own + 1 + n) % count);
  const shared = t.extras.zones.filter(({ seat }) => seat === null);
  const [tracks, middle] = [true, false].map((wanted) =>
    shared.filter(({ zone }) => (zone.type === "Track") === wanted),
  );
  const zones = (/** @type {Laid[]} */ some) => some.map((laid) => drawZone(t, moves, laid));
  const across = middle.reduce((sum, laid) => sum + cardsAcross(laid), 0);
  return [
    others.length > 0 &&
      h(
        "div.mats",
        { class: others.length > 2 && "many" },
        others.map((seat) => mat(t, moves, seat, false)),
      ),
    zones(tracks),
    h(
      "div.centre",
      { style: `--across:${across || 1}` },
      zones(middle),
      !shared.length && h("span.vignette", { html: t.kit.cover, "aria-hidden": true }),
    ),
    own !== null && mat(t, moves, own, true),
    h("div.buttons", { role: "group", "aria-label": _("Moves") }, moves.buttons()),
  ];
}

/**
 * @param {Table} t
 * @param {Moves} moves
 * @param {number} seat
 * @param {boolean} own
 */
function mat(t, moves, seat, own) {
  const zones = t.extras.zones.filter((laid) => laid.seat === seat);
  const [small, large] = [true, false].map((wanted) =>
    zones.filter(({ zone }) => (zone.type === "Counter") === wanted).map((laid) => drawZone(t, moves, laid)),
  );
  return h(
    "div.mat",
    {
      key: `seat-${seat}`,
      role: "group",
      "aria-label": t.players[seat].name,
      "data-anchor": `seat-${seat}`,
      class: [own && "own", t.toMove.includes(seat) && "moving"],
      style: `--seat:var(--seat-${seat % 6})`,
    },
    h("div.head", h("span.who", figure(t, seat), t.nameplate(seat)), small),
    large.length > 0 && h("div.holdings", large),
  );
}
