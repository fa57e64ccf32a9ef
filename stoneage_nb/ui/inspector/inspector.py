"""The inspector, which a game's state declaration gives for free."""

from pathlib import Path
from typing import Any

from stoneage_nb.core.errors import ImpossibleEdit
from stoneage_nb.core.fields import Field, editable, players_of
from stoneage_nb.core.messages import _, card_text
from stoneage_nb.core.options import whole_number
from stoneage_nb.live.edits import edit, owner_of
from stoneage_nb.live.game import follow, game_of
from stoneage_nb.live.model import choices
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.kit import card_kit
from stoneage_nb.ui.screen import Data, Screen
from stoneage_nb.ui.still import position


class Inspector(Screen):
    script = Path(__file__).with_name("inspector.js")

    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self._referee = referee
        self._box: object = None
        self._peeking = False
        self._seen = referee.history, self._last_move
        self._code = ""
        self._stop_following = follow(game_of(referee), self._follow)

    def _follow(self) -> None:
        """A peek lasts for one game, and among people who pass a screen round for one position."""
        referee = self._referee
        (history, move), self._seen = self._seen, (referee.history, self._last_move)
        if history is not referee.history or (self._passed_round and move != self._last_move):
            self._peeking, self._code = False, ""
        self.redraw()

    @property
    def _passed_round(self) -> bool:
        return len(self._referee.humans) > 1 and self._referee.rules.secret_hands

    @property
    def _last_move(self) -> int:
        history = self._referee.history
        return next((n for n in range(self._referee.now, 0, -1) if history[n].cause != "edit"), 0)

    def close(self) -> None:
        self._stop_following()

    def draw(self) -> Data:
        referee, rules = self._referee, self._referee.rules
        if self._box is not referee.box:
            self._box = referee.box
            self.set_kit(card_kit(rules.faces(referee.box), rules.symbols))
        seats = [None, *range(len(players_of(referee.state)))]
        return {
            "title": rules.title,
            "status": rules.status(referee.box, referee.view(None), referee.shown_names),
            "peeking": self._peeking,
            "code": self._code,
            "canUndo": referee.undo_target() is not None,
            "groups": [self._group(seat) for seat in seats],
        }

    def still(self) -> str:
        return position(self._referee.box, self._referee.view(None), self._referee.shown_names)

    def _group(self, seat: int | None) -> Data:
        owner = owner_of(self._referee.state, seat)
        return {
            "seat": seat,
            "title": _("The table") if seat is None else self._referee.shown_names[seat],
            "path": _path(seat),
            "rows": [self._row(field, owner) for field in editable(owner.__class__).values()],
        }

    def _row(self, field: Field, owner: Any) -> Data:
        value = field.read(owner)
        row = {"name": field.name, "doc": card_text(field.doc), "bounds": field.bounds}
        if field.hidden and not self._peeking:
            cards = [card for stack in value for card in stack] if field.stacked else value
            return row | {"kind": "hidden", "value": len(cards) if isinstance(cards, list) else 1}
        return row | {"kind": _kind(field), "value": value, "choices": choices(field)}

    def on_peek(self, wanted: bool) -> None:
        if wanted and not self._peeking:
            self._referee.note_peek()
            self._referee.announce()
        self._peeking, self._code = wanted, ""

    def on_set(self, seat: int | None, name: str, value: Any) -> None:
        if seat is not None:
            if not players_of(self._referee.state):
                raise ImpossibleEdit("In this game, no seat has parameters of its own.")
            whole_number("seat", seat, 0, self._referee.box.seats - 1)
        if edit(self._referee, seat, {name: value}):
            self._code = f"{_path(seat)}.{name} = {value!r}"
            self.wake_bots()

    def wake_bots(self) -> None:
        self._referee.bots.wake()

    def on_undo(self) -> None:
        self._referee.undo()
        self._code = "game.undo()"
        self._referee.announce()


def _path(seat: int | None) -> str:
    return "game.state" if seat is None else f"game.state.players[{seat}]"


def _kind(field: Field) -> str:
    if field.holds_cards:
        return "stacks" if field.stacked else "cards"
    kinds: dict[Any, str] = {int: "number", bool: "switch", str: "text"}
    return "choice" if choices(field) else kinds.get(field.type, "json")
