"""The live param model, derived from a game's state declaration."""

from contextlib import ExitStack
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any, ClassVar, Literal, cast, get_args, get_origin

import param
from msgspec import Struct
from param.parameterized import Parameters, batch_call_watchers, discard_events, edit_constant

from stoneage_nb.core.console import printable
from stoneage_nb.core.errors import ImpossibleEdit
from stoneage_nb.core.fields import Field, editable, player_type, players_of
from stoneage_nb.core.spelling import unknown
from stoneage_nb.core.values import plain
from stoneage_nb.live.drags import Drags, moving_slider
from stoneage_nb.live.edits import edit, owner_of
from stoneage_nb.live.history import Snapshot
from stoneage_nb.live.referee import Referee
from stoneage_nb.live.sealed import sealed


class _Namespace:
    """Gives a live model its own `.param`, and leaves that of its class as param made it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner = owner

    def __get__(self, model: "Live | None", kind: type["Live"]) -> Any:
        if model is None:
            return super(self._owner, kind).param  # type: ignore[arg-type]
        return _LiveParameters(kind, self=model)


class Live(param.Parameterized):
    """A game's state, or one player's. Assigning to a parameter changes the real game."""

    _fields: ClassVar[dict[str, Field]] = {}
    _mirror: "Mirror"
    _seat: int | None

    param = _Namespace()

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("_") or not hasattr(self, "_mirror"):
            super().__setattr__(name, value)
        else:
            self._mirror.assign(self, {name: value})

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(unknown("parameter", name, self._fields), name=name)

    def __repr__(self) -> str:
        lines = [
            f"  {name}: {_hidden(value)}" if field.hidden else f"  {name} = {value!r}"
            for name, field in self._fields.items()
            for value in [getattr(self, name)]
        ]
        return printable("\n".join([f"<{self.name}", *lines]) + ">")

    __str__ = __repr__


def _hidden(value: object) -> str:
    return f"{len(value)} hidden" if isinstance(value, list) else "hidden"


class _LiveParameters(Parameters):
    """A live model's `.param`. Param's own `update` would make an edit of each value in turn."""

    def update(self, arg: Any = (), /, **values: Any) -> Any:
        """Set several parameters as one edit: all of them or none, and one step to undo.

        In a `with` statement, the edit lasts until the end of the block.
        """
        model = cast(Live, self.self)
        if not hasattr(model, "_mirror"):
            return super().update(arg, **values)
        values = dict(arg, **values)
        old = {name: getattr(model, name) for name in values if name in model._fields}
        return _Restorer(model, old, model._mirror.assign(model, values))


@dataclass(repr=False)
class _Restorer:
    """What `update` returns: a context manager that takes the edit back."""

    model: Live
    old: dict[str, Any]
    snapshot: Snapshot | None

    def __enter__(self) -> dict[str, Any]:
        return self.old

    def __exit__(self, *raised: object) -> None:
        self.model._mirror.restore(self.model, self.old, self.snapshot)


class Mirror:
    """Keeps the param model in line with a referee, and sends assignments the other way."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._revision = referee.revision
        self._drags = Drags()
        self._build()

    def _build(self) -> None:
        referee = self._referee
        self._shape = (referee.rules, referee.box.seats)
        names = referee.names if players_of(referee.state) else ()
        players = [self._model(seat, name) for seat, name in enumerate(names)]
        more = {"players": sealed(players)} if players else {}
        self.state = self._model(None, referee.rules.title, **more)
        self._models = [self.state, *players]
        self._unpublished: dict[tuple[Live, str], Any] = {}
        """For each parameter that `catch_up` has changed, the value that its watchers last saw."""

    def _model(self, seat: int | None, name: str, **more: Any) -> Live:
        owner = owner_of(self._referee.state, seat)
        model_type = _model_type(owner.__class__)
        values = {key: sealed(field.read(owner)) for key, field in model_type._fields.items()}
        model = model_type(name=name, **values, **more)
        model._seat = seat
        model._mirror = self
        return model

    def assign(self, model: Live, values: dict[str, Any]) -> Snapshot | None:
        """Make one edit and let the bots reply. Returns its snapshot, if it changed anything."""
        referee = self._referee
        if not any(model is current for current in self._models):
            raise ImpossibleEdit("This state is from an earlier game; use game.state again.")
        for name in values:
            if name in model.param and name not in model._fields:
                raise ImpossibleEdit(f"{name} is fixed for a game; start a new game to change it.")

        def change() -> Snapshot | None:
            if not self._edit(model, values):
                return None
            snapshot = referee.history[referee.now]
            referee.let_bots_move()
            return snapshot

        if (snapshot := referee.announcing(change)) is None:
            # Param tells those who asked to hear of unchanged values too, as `trigger` does.
            with batch_call_watchers(model):
                for name in values:
                    object.__setattr__(model, name, getattr(model, name))
        return snapshot

    def _edit(self, model: Live, values: dict[str, Any]) -> bool:
        """One drag of a slider is one edit: each value on the way replaces the one before."""
        referee, seat = self._referee, model._seat
        if (slider := moving_slider()) is None:
            return edit(referee, seat, values)
        earlier = self._drags.so_far(slider, seat, referee.revision)
        if earlier and plain(values).items() <= model.param.values().items():
            return False  # A two-way link has sent the state's own value back.
        if edit(referee, seat, earlier | values, amend=bool(earlier)):
            self._drags.note(slider, seat, referee.revision, earlier | values)
            return True
        if earlier:  # The handle is back where it began.
            referee.go_to(referee.now - 1)
        return False

    def restore(self, model: Live, old: dict[str, Any], snapshot: Snapshot | None) -> None:
        """Undo an edit, which also returns displaced cards; or after later moves, assign `old`."""
        referee = self._referee
        target = referee.undo_target()
        if target is not None and referee.history[target + 1] is snapshot:
            referee.announcing(referee.undo)
        else:
            self.assign(model, old)

    def catch_up(self) -> None:
        """Bring the values up to date. Their watchers hear of it at the next `publish`."""
        referee = self._referee
        if self._revision == (revision := referee.revision):
            return
        if self._shape != (referee.rules, referee.box.seats):
            self._build()
        for model in self._models:
            owner = owner_of(referee.state, model._seat)
            for name, field in model._fields.items():
                if (value := sealed(field.read(owner))) != (old := getattr(model, name)):
                    self._unpublished.setdefault((model, name), old)
                    _set_quietly(model, name, value)
        self._revision = revision

    def publish(self, batch: ExitStack) -> None:
        """Queue an event for each changed parameter. Watchers run when `batch` is closed."""
        self.catch_up()
        names = self._referee.names
        for model in self._models:
            batch.enter_context(batch_call_watchers(model))
            if model._seat is not None and model.name != names[model._seat]:
                with edit_constant(model):
                    object.__setattr__(model, "name", names[model._seat])
        changed, self._unpublished = self._unpublished, {}
        self._revision = -1  # If this is interrupted, the values are read again.
        for (model, name), old in changed.items():
            if (value := getattr(model, name)) != old:
                _set_quietly(model, name, old)
                object.__setattr__(model, name, value)
        self._revision = self._referee.revision


def _set_quietly(model: Live, name: str, value: Any) -> None:
    with discard_events(model):
        object.__setattr__(model, name, value)


@cache
def _model_type(struct: type[Struct]) -> type[Live]:
    fields = editable(struct)
    parameters = {name: _parameter(field) for name, field in fields.items()}
    if player_type(struct):
        doc = "Each seat's own live state."
        parameters["players"] = param.List(constant=True, precedence=-1, doc=doc)
    body = {"_fields": fields, "__doc__": Live.__doc__, **parameters}
    return type(struct.__name__, (Live,), body)


def is_parameter(name: str, state: Any) -> bool:
    """Whether the model of this state has such a parameter, told without building it."""
    return name in editable(state.__class__) or (name == "players" and hasattr(state, name))


def choices(field: Field) -> list[Any]:
    """The values that a field allows, if they are a fixed few."""
    if get_origin(field.type) is Literal:
        return list(get_args(field.type))
    is_enum = isinstance(field.type, type) and issubclass(field.type, Enum)
    return [member.value for member in field.type] if is_enum else []


def _parameter(field: Field) -> Any:
    low, high = field.bounds
    if field.type is int:
        default = next((bound for bound in (low, high) if bound is not None), 0)
        return param.Integer(default=default, bounds=(low, high), doc=field.doc)
    if objects := choices(field):
        return param.Selector(objects=objects, doc=field.doc)
    kinds: dict[Any, Any] = {bool: param.Boolean, str: param.String, list: param.List}
    kind = kinds.get(get_origin(field.type) or field.type, param.Parameter)
    return kind(doc=field.doc)
