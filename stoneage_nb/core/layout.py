"""How a game asks for a table other than the one that follows from its state."""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, get_origin

from stoneage_nb.core.errors import RulesError, shown
from stoneage_nb.core.fields import Field, declared, player_type
from stoneage_nb.core.spelling import unknown

KINDS = ("cards", "pile", "counter", "track", "dice", "grid", "text")


@dataclass(frozen=True)
class Show:
    """How one field lies on the table: `layout = {"scores": sa.Show("track", size=100)}`."""

    kind: str = ""
    """One of "cards", "pile", "counter", "track", "dice", "grid" and "text"."""
    _: KW_ONLY
    label: str = ""
    picture: str = ""
    """A counter's motif, or the motifs that a grid's cells may name."""
    size: int | None = None
    """A track's last field, a grid's number of columns, or a die's sides."""
    move: str = ""
    """The verb of the moves that a click here plays."""
    by_seat: bool | None = None
    """Whether it is a list with an item for each seat, to lie with that player."""

    def __post_init__(self) -> None:
        if self.kind not in ("", *KINDS):
            raise RulesError(unknown("kind of sa.Show", self.kind, KINDS))
        for name, text in (("label", self.label), ("picture", self.picture), ("move", self.move)):
            if not isinstance(text, str):
                raise RulesError(f"sa.Show's {name} must be a text, not {shown(text)}.")
        if self.size is not None and (type(self.size) is not int or self.size < 1):
            raise RulesError(
                f"sa.Show's size must be a whole number, 1 or more, not {shown(self.size)}."
            )


def all_fields(state: Any) -> dict[str, Field]:
    """The fields of a state and of its players, by name."""
    player = player_type(state)
    return {
        field.name: field for field in (*(declared(player) if player else ()), *declared(state))
    }


def layout_mistakes(game: Any, adds_to_view: bool) -> Iterator[str]:
    """What is wrong with the `picture` and `layout` of a game's class, whose state is sound."""
    if not isinstance(game.picture, str):
        yield f'picture must be words such as "river mammoth", not {shown(game.picture)}.'
    if not isinstance(game.layout, Mapping):
        yield f'layout must be a dict such as {{"turn": None}}, not {shown(game.layout)}.'
        return
    fields = all_fields(game.State)
    for name, show in game.layout.items():
        if name not in fields and not adds_to_view:
            yield f"layout: {unknown('field', name, fields)}"
        elif not isinstance(show, Show | None):
            yield (
                f'layout[{name!r}] must be like sa.Show("counter"), or None to leave it off the '
                f"table, not {shown(show)}."
            )
        elif show and name in fields and (lack := _lack(show, fields[name])):
            yield f"layout[{name!r}] {lack}."


def _lack(show: Show, field: Field) -> str:
    is_list = (get_origin(field.type) or field.type) in (list, tuple)
    if show.kind == "track" and not (show.size or field.bounds[1]):
        return 'needs its last field, as in sa.Show("track", size=20)'
    if (show.kind == "grid" or show.by_seat) and not is_list:
        return "shows the items of a list, so make the field a list, or choose another kind"
    if show.kind in ("cards", "pile") and field.type in (int, float, bool):
        return "shows cards by name, so make the field an sa.Pile, or choose another kind"
    return ""
