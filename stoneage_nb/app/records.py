"""What the database holds. A `device` is the digest of a key that only one browser has."""

import unicodedata
from functools import lru_cache
from hashlib import sha256
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from stoneage_nb.app import limits
from stoneage_nb.app.limits import Refusal
from stoneage_nb.core.messages import Message, _
from stoneage_nb.core.rules import Box
from stoneage_nb.games import find_stored


class _Contents(Struct):
    game: str
    seats: int
    options: dict[str, Any]
    cards: list[Any]


class Recipe(NamedTuple):
    """A box as JSON, cards and all. Tables with the same recipe share one box."""

    text: str

    @classmethod
    def of(cls, box: Box) -> "Recipe":
        contents = _Contents(box.rules.name, box.seats, box.options, list(box.cards))
        return cls(msgspec.json.encode(contents).decode())

    @property
    def digest(self) -> str:
        return sha256(self.text.encode()).hexdigest()[:32]

    @property
    def box(self) -> Box:
        return _box_of(self.text)


@lru_cache(maxsize=32)
def _box_of(text: str) -> Box:
    contents = msgspec.json.decode(text, type=_Contents)
    rules = find_stored(contents.game)
    cards = [msgspec.convert(row, rules.card_type) for row in contents.cards]
    box: Box = rules.box(contents.seats, cards, **contents.options)
    return box


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str = ""
    holder: str = ""
    """A device, or at a class's table a pupil's id. It stays while a bot stands in."""
    bot: str = ""
    playouts: int | None = None
    spare: bool = False
    """Its bot only keeps the seat until somebody wants it."""
    totem: int | None = None
    """A pupil's animal, which follows them from table to table."""

    @property
    def free(self) -> bool:
        return not self.holder and (self.spare or not self.bot)


class UndoRequest(Struct, frozen=True):
    seat: int
    target: int
    waiting_for: tuple[int, ...]


class RoomRecord(Struct, frozen=True):
    code: str
    kind: Literal["solo", "shared", "table"]
    """On one device, on several, or in a class."""
    host: str
    seed: str
    seats: tuple[Seat, ...]
    started: bool = True
    host_knows: bool = False
    """The host has had a way to see hidden cards, and the players are told."""
    game: int = 1
    """Goes up with each rematch."""
    class_code: str | None = None
    number: int = 0
    """Of the table, in its class."""
    peeks: tuple[int, ...] = ()
    undo: UndoRequest | None = None
    """It lapses with the next move."""
    eager: tuple[int, ...] = ()
    """The seats that have asked to play again."""
    key: str = ""
    """The digest of the key that makes another device the host."""

    def seat_of(self, who: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.holder == who), None)


class Pupil(Struct, frozen=True):
    number: int
    """From 1, in the order of joining."""
    name: str
    device: str
    """Empty while the teacher lets this pupil come back on another device."""

    @property
    def id(self) -> str:
        return f"pupil-{self.number}"

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.id, totem=self.number - 1)


class Poll(Struct, frozen=True):
    question: str
    choices: tuple[str, ...]
    votes: dict[str, int] = {}
    """By the pupil's id."""
    stage: Literal["asking", "revealed", "over"] = "asking"


class Assignment(Struct, frozen=True):
    """The lesson, lab or chapter that a class is doing, and what its projector shows."""

    key: str
    held: int | None = None
    """The stage that everybody is at, or None while each goes at their own pace."""
    exhibit: str = "progress"
    exact: bool = False
    pool: str = ""
    picked: tuple[str, ...] = ()
    """The pupils' own words that may be projected, as digests."""


class ClassRecord(Struct, frozen=True):
    code: str
    teacher: str
    bots: tuple[str, ...]
    """For each seat of the next round's tables: its bot, or nothing for a pupil."""
    pupils: tuple[Pupil, ...] = ()
    joined: int = 0
    round: int = 0
    assignment: Assignment | None = None
    """Without one, the class plays its round of games."""
    paused: bool = False
    door_open: bool = True
    polls: tuple[Poll, ...] = ()
    barred: tuple[str, ...] = ()
    """The devices of removed pupils."""
    key: str = ""
    """The digest of the teacher's key."""
    other_devices: tuple[str, ...] = ()
    """Those besides `teacher` on which the key has been used."""
    language: str = ""
    """The code of the class's. Without one, each browser has its own."""

    @property
    def teachers(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.teacher, *self.other_devices)))


class Count(Struct):
    """How often one outcome came up, and how often the exact chances say it should have."""

    seen: int = 0
    expected: float = 0


Tally = dict[str, dict[str, Count]]
"""By the ids of a question, and then of an outcome."""


class Moves(Struct, frozen=True):
    """Who made one seat's moves."""

    by_person: int
    by_bot: int

    @property
    def mostly_by_bot(self) -> bool:
        return self.by_bot > self.by_person


class Result(Struct, frozen=True):
    """A game at a class's table that ended, or that a new round cut short."""

    round: int
    table: int
    game: int
    game_name: str
    cooperative: bool
    holders: tuple[str, ...]
    bots: tuple[str, ...]
    finished: bool
    edited: bool
    winners: tuple[int, ...]
    moves: int
    measures: dict[str, float | str]
    tally: Tally
    seat_moves: tuple[Moves, ...] = ()
    """Empty in a result from the first release."""

    @property
    def with_bots(self) -> bool:
        return any(self.bots) or any(moves.by_bot for moves in self.seat_moves)

    @property
    def decided(self) -> bool:
        """It was played to its end, with a pupil still at the table."""
        return self.finished and any(self.holders)


def clean_nickname(text: str) -> str:
    refusal = _("A nickname must be 1 to {most} characters of ordinary text.")
    return clean_text(text, limits.NICKNAME, refusal)


def clean_text(text: str, most: int, refusal: Message) -> str:
    """One line that a page and a spreadsheet can both hold. `refusal` may name `{most}`."""
    line = unicodedata.normalize("NFC", " ".join(text[: 4 * most].split()))
    kinds = [unicodedata.category(letter) for letter in line]
    unprintable = {"Cc", "Cs"}.intersection(kinds) or {"\ufffe", "\uffff"}.intersection(line)
    if unprintable or len(line) > most or len(text) > 4 * most or set(kinds) <= {"Cf", "Zs"}:
        raise Refusal(refusal.format(most=most))
    return line
