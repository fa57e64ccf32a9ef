// The class on the projector: who has come, and how each table stands.
import { motif } from "../../ui/web/cards.js";
import { h } from "../../ui/web/dom.js";
import { _, ngettext, pgettext } from "../../ui/web/messages.js";
import { seatPicture, totem } from "./invitation.js";

export function pupilsPage(s, set) {
  const { pupils, doorOpen } = s.frame;
  const chosen = pupils.find((pupil) => pupil.id === s.local.pupil);
  const one = ({ id, name, totem: number, here, moving }) =>
    h(
      "li",
      { key: id, class: !here && "away" },
      h("button", { "aria-pressed": id === chosen?.id, onclick: set({ pupil: id === chosen?.id ? null : id, sure: null }) }, totem(s.kit, number), h("bdi", name), !here && h("span.state", moving ? _("changing device") : pgettext("seat", "away"))),
    );
  const release = () => {
    s.send("release", { pupil: chosen.id });
    set({ pupil: null })();
  };
  const removing = chosen && {
    text: _("Remove {name}? Their nickname and votes are erased, a bot takes their seat, and their browser cannot join again.", { name: h("bdi", chosen.name) }),
    label: _("Remove them"),
    act: () => s.send("remove", { pupil: chosen.id }),
  };
  return [
    chosen &&
      h(
        "div.notice",
        h("p.words", h("b", h("bdi", chosen.name))),
        h("button.button", { onclick: release }, _("Move to another device")),
        h("button.button.danger", { onclick: set({ pupil: null, sure: removing }) }, _("Remove from the class")),
      ),
    h(
      "div.cave-wall",
      { class: pupils.length > 40 ? "crowded" : pupils.length <= 15 && "roomy" },
      pupils.length ? h("ul", pupils.map(one)) : h("div.first-one", motif("campfire"), h("p", _("Scan the code, choose a nickname, and gather round."))),
      !doorOpen && h("p.closed", _("Nobody else can join.")),
    ),
  ];
}

function progress(game, move, over) {
  if (game > 1) return over ? _("game {game}, over", { game }) : _("game {game}, move {move}", { game, move });
  return over ? pgettext("a game", "over") : _("move {move}", { move });
}

export function tablesPage(s) {
  const { tables } = s.frame;
  if (!tables.length) return h("p.nothing-yet", _("Start a round, and the pupils are mixed over tables."));
  const table = ({ number, game, seats, toMove, winners, byBot, status, moves }) => {
    const sitter = (seat, n) =>
      h(
        "span.sitter",
        { class: toMove.includes(n) && "to-move" },
        seatPicture(s.kit, seat),
        h("bdi", seat.name),
        seat.taken && !seat.here && h("span.state", pgettext("seat", "away")),
        winners?.includes(n) && h("span.won", seat.taken && byBot[n] ? pgettext("player", "bot won") : pgettext("player", "won")),
      );
    return h(
      "button.class-table.sheet",
      { key: number, class: winners && "over", onclick: () => s.send("watch", { table: number }) },
      h("span.title", h("b", _("Table {number}", { number })), h("span.soft", progress(game, moves, winners))),
      seats.map(sitter),
      h("span.soft.how", status),
    );
  };
  const over = tables.filter((one) => one.winners).length;
  return [h("p.soft.keys", ngettext("{n} of {total} finished. Choose a table to watch it.", "{n} of {total} finished. Choose a table to watch it.", over, { total: tables.length })), h("div.class-tables", tables.map(table))];
}
