// A phone shows one group at a time: the one that has to decide, or whichever tab was tapped.
import { h } from "../../web/dom.js";
import { _ } from "../../web/messages.js";
import { isOwn, pending } from "./moves.js";
import { art, back, cardName, nameOf } from "./parts.js";
import { helpedBy } from "./stage.js";

/** @typedef {any} Table `t`, as docs/contributor/boards.md lists it. */
/** @typedef {{id: string, verb: string, seat: number, args: any[]}} Action */

/** @type {(t: Table) => number[]} */
const everyone = (t) => [...t.players.keys()];

/** @type {(t: Table) => number} */
export function inFront(t) {
  const { tapped } = t.local;
  if (tapped?.pointed === String(t.pointed)) return tapped.seat;
  const pointed = t.pointed.map(t.action).find(Boolean);
  return (pointed && whereDrawn(t, pointed)) ?? deciding(t);
}

/** @type {(t: Table, action: Action) => number | undefined} */
function whereDrawn(t, { verb, seat, args }) {
  if (verb === "help" && !pending(t) && isOwn(t, args[1])) return args[1];
  if (verb === "cure" || verb === "slip") return args[1] < 0 ? undefined : args[1];
  return pending(t) && verb !== "extra" ? undefined : seat;
}

/** @type {(t: Table) => number} */
function deciding(t) {
  const { players, tasks } = t.view;
  const step = pending(t);
  if (step?.kind === "answer") return step.group;
  /** @type {number[]} */
  const waiting = step ? (tasks.at(-1)?.party ?? t.toMove) : t.toMove;
  const own = waiting.filter((seat) => isOwn(t, seat));
  const helped = own.find((seat) => everyone(t).some((other) => players[other].helping === seat));
  const watched = waiting.find((seat) => players[seat].revealed.length > 0 || !t.seats.length);
  return helped ?? own[0] ?? watched ?? t.seats[0] ?? 0;
}

/** @type {(t: Table, front: number) => unknown} */
export function tabs(t, front) {
  const tab = (/** @type {number} */ seat) => {
    const onclick = () => {
      // A later hint brings its own group forward again.
      t.local.tapped = { seat, pointed: String(t.pointed) };
      t.redraw();
    };
    const [picture, words] = doing(t, seat);
    const pointedAt = seat !== front && t.pointed.some((/** @type {string} */ part) => part.endsWith(`-${seat}`));
    return h(
      "button.group-tab",
      {
        type: "button",
        "aria-pressed": seat === front,
        "data-anchor": seat !== front && `stage-${seat}`,
        "data-pointed": pointedAt,
        class: t.toMove.includes(seat) && "moving",
        style: `--seat:var(--seat-${seat})`,
        onclick,
      },
      h("span.glimpse", picture),
      h("b", nameOf(t, seat)),
      h("span.doing", words),
    );
  };
  return (
    t.players.length > 1 &&
    h(
      "div.group-tabs",
      { role: "group", "aria-label": _("Groups"), "data-groups": t.players.length },
      everyone(t).map(tab),
    )
  );
}

/** @type {(t: Table, seat: number) => [unknown, unknown]} */
function doing(t, seat) {
  const { helping, revealed, asleep, chosen } = t.view.players[seat];
  const card = revealed.at(-1);
  if (helping !== null) return [t.motif("help"), _("Helps {who}", { who: nameOf(t, helping) })];
  if (card) {
    const needy = !isOwn(t, seat) && everyone(t).some((own) => isOwn(t, own) && helpedBy(t, own, seat).length > 0);
    return [art(t, card), needy ? h("span.tip", _("You could help")) : cardName(t, card)];
  }
  if (asleep) return [t.motif("sleep"), _("Asleep")];
  if (chosen) return [back(t, chosen, { caption: "" }), _("Has chosen")];
  return t.toMove.includes(seat) && !pending(t) ? [t.motif("card"), _("Choosing")] : [t.motif("person"), _("Waiting")];
}
