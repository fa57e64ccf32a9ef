"""The saved game: versioned JSON with the set-up, the cards and every position so far."""

import codecs
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from hashlib import sha256
from itertools import accumulate
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from stoneage_nb.bots.bot import KINDS, MOST_PLAYOUTS, OWN, Bot
from stoneage_nb.core.errors import (
    BrokenInvariant,
    CardError,
    FileError,
    MissingGame,
    StoneAgeError,
)
from stoneage_nb.core.files import check_size
from stoneage_nb.core.messages import _, joined
from stoneage_nb.core.moves import Event
from stoneage_nb.core.rules import Box
from stoneage_nb.games import find_stored
from stoneage_nb.live import upgrades
from stoneage_nb.live.changes import Change, changed, changes_along
from stoneage_nb.live.history import Cause, Snapshot, pack, told
from stoneage_nb.live.players import Player, seat_players
from stoneage_nb.live.referee import MOST_PEEKS, Referee, clean_seed

FORMAT = "stoneage-nb game"
MAX_BYTES = 20_000_000
MAX_NESTING = 40
MAX_STEPS = 50_000
MAX_UNPACKED_BYTES = 300_000_000

STAND_IN = Bot("basic")
"""Takes the seat of a user's own function, which a save cannot hold."""


class Seat(Struct, omit_defaults=True):
    name: str
    bot: str | None = None
    playouts: Annotated[int, msgspec.Meta(ge=1, le=MOST_PLAYOUTS)] | None = None


class Setup(Struct, omit_defaults=True):
    """All of a game that its moves do not change."""

    game: str
    seed: str
    """As text, because other programs round a JSON number this long."""
    players: list[Seat]
    options: dict[str, Any]
    cards: list[dict[str, Any]]
    peeks: Annotated[tuple[int, ...], msgspec.Meta(max_length=MOST_PEEKS)] = ()


class _SavedStep(Struct, omit_defaults=True):
    cause: Cause
    seat: int | None = None
    action: str = ""
    events: tuple[Event, ...] = ()
    changes: list[Change] = []


class _Save(Struct):
    setup: Setup
    now: int
    steps: list[_SavedStep]


def setup_of(referee: Referee) -> Setup:
    box = referee.box
    seats = [
        Seat(name, bot.kind, bot.playouts) if bot else Seat(name) for name, bot in referee.players
    ]
    cards = msgspec.to_builtins([*box.cards])
    return Setup(box.rules.name, str(referee.seed), seats, box.options, cards, referee.peeks)


def unpack_setup(setup: Setup) -> tuple[Box, tuple[Player, ...], int]:
    """The box, players and seed that a `Referee` takes."""
    rules = find_stored(setup.game)
    cards = [msgspec.convert(row, rules.card_type) for row in setup.cards]
    players = seat_players(rules, [Player(seat.name, _bot_in(seat)) for seat in setup.players])
    return rules.box(len(players), cards, **setup.options), players, clean_seed(int(setup.seed))


def _bot_in(seat: Seat) -> Bot | None:
    if seat.bot == OWN:
        return STAND_IN
    if seat.bot is not None and seat.bot not in KINDS:
        raise ValueError("an unknown bot")
    return None if seat.bot is None else Bot(seat.bot, playouts=seat.playouts)


def dump(referee: Referee) -> bytes:
    return dumping(referee)()


def dumping(referee: Referee) -> Callable[[], bytes]:
    """The work of saving a game as it stands now, which another process can do."""
    # Pickling thousands of steps would hold the GIL many times as long.
    return partial(_dump, setup_of(referee), msgspec.json.encode(referee.history), referee.now)


def _dump(setup: Setup, history: bytes, now: int) -> bytes:
    played = msgspec.json.decode(history, type=list[Snapshot])
    steps = [
        _SavedStep(step.cause, step.seat, step.action, step.events, changes)
        for step, changes in zip(played, changes_along(_within_limits(played)), strict=True)
    ]
    body = msgspec.json.decode(msgspec.json.encode(_Save(setup, now, steps)))
    head = {"format": FORMAT, "version": upgrades.VERSION, "checksum": _checksum(body)}
    data = msgspec.json.encode(head | body) + b"\n"
    if len(data) > MAX_BYTES:
        raise _too_long(_("{size} MB", size=MAX_BYTES // 10**6))
    return data


def _within_limits(steps: Sequence[Snapshot]) -> Iterator[bytes]:
    """Each step's position. A game that `parse` would refuse is not saved at all."""
    if len(steps) > MAX_STEPS:
        raise _too_long(_("{most:,} steps", most=MAX_STEPS))
    unpacked = 0
    for step in steps:
        frozen = step.frozen
        if (unpacked := unpacked + len(frozen)) > MAX_UNPACKED_BYTES:
            raise _too_long(_("{size} MB unpacked", size=MAX_UNPACKED_BYTES // 10**6))
        yield frozen


def _too_long(limit: str) -> FileError:
    return FileError(
        _("This game is too long to save: it is over the limit of {limit}.", limit=limit)
    )


def parse(data: bytes, name: str) -> Referee:
    """The game in a file's bytes. `name` is for the messages."""
    check_size(len(data), MAX_BYTES, name)
    body, version = _read_body(_as_utf8(data), name)
    try:
        return _restore(msgspec.convert(body, _Save), version)
    except MissingGame as error:
        raise FileError(
            joined([_("{file} cannot be played yet.", file=name), error.message])
        ) from None
    except StoneAgeError as error:
        cause = error.problems[0].with_place() if isinstance(error, CardError) else error.message
        unplayable = _("{file} holds a game that cannot be played.", file=name)
        raise FileError(joined([unplayable, cause])) from None
    except Exception as error:
        # The rules trust their state, so an impossible one can make them raise anything.
        if isinstance(error, msgspec.ValidationError) and _is_of_a_users_game(body):
            other = _("{file} was saved with other fields in State ({fault}); undo that change.")
            raise FileError(other.format(file=name, fault=str(error))) from None
        unplayable = _("{file} holds a game that cannot be played; use another save.", file=name)
        raise FileError(unplayable) from error


def _is_of_a_users_game(body: dict[str, Any]) -> bool:
    try:
        return find_stored(msgspec.convert(body, _Save).setup.game).is_users
    except msgspec.ValidationError:
        return False


def _as_utf8(data: bytes) -> bytes:
    """Editors and shells on Windows save the same text with a mark in front, or as UTF-16."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace").encode()
    return data.removeprefix(codecs.BOM_UTF8)


def _read_body(data: bytes, name: str) -> tuple[dict[str, Any], int]:
    not_ours = FileError(
        _("{file} is not a saved game; choose a file that was saved from a game.", file=name)
    )
    if _too_deep(data):
        too_deep = _("{file} is nested over {most} levels deep, as no saved game is.")
        raise FileError(too_deep.format(file=name, most=MAX_NESTING))
    try:
        body = msgspec.json.decode(data)
    except ValueError:
        if FORMAT.encode() not in data:
            raise not_ours from None
        raise FileError(
            _("{file} is cut short or damaged; use another copy of it.", file=name)
        ) from None
    if not isinstance(body, dict) or body.pop("format", None) != FORMAT:
        raise not_ours
    version, checksum = body.pop("version", None), body.pop("checksum", None)
    if type(version) is int and version > upgrades.VERSION:
        newer = _(
            "{file} is from a newer version (format {version}; this one reads up to {known}); "
            "upgrade stoneage_nb to open it."
        )
        raise FileError(newer.format(file=name, version=version, known=upgrades.VERSION))
    if type(version) is not int or version < 1 or checksum != _checksum(body):
        raise FileError(
            _("{file} has been altered since it was saved; use an unchanged copy.", file=name)
        )
    return body, version


def _checksum(body: dict[str, Any]) -> str:
    """Of the content alone, so that a file survives being laid out again by an editor."""
    return sha256(msgspec.json.encode(body, order="sorted")).hexdigest()


_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_DEPTH_STEP = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)


def _too_deep(data: bytes) -> bool:
    marks = re.sub(rb"\\.", b"", data).translate(None, _NOT_STRUCTURE)
    brackets = b"".join(marks.split(b'"')[::2])
    return MAX_NESTING + 1 in accumulate(map(_DEPTH_STEP.__getitem__, brackets))


def _checked(box: Box, frozen: bytes, edited: bool) -> bytes:
    """A sound position. One that an edit in version 0.1 left broken is mended, if it can be."""
    state = box.thaw(frozen)
    try:
        box.rules.check(state)
    except BrokenInvariant:
        if not edited:
            raise
        box.rules.after_edit(box.thaw(frozen), state)
        box.rules.check(state)
        return box.freeze(state)
    return frozen


def _restore(save: _Save, version: int) -> Referee:
    if len(save.steps) > MAX_STEPS:
        raise FileError(_("It has over {most:,} steps.", most=MAX_STEPS))
    if not 0 <= save.now < len(save.steps):
        raise FileError(_("Its current step is missing."))
    box, players, seed = unpack_setup(save.setup)
    names = [player.name for player in players]
    steps, position, unpacked, edited = [], None, 0, False
    for saved in save.steps:
        position = changed(position, saved.changes)
        frozen = upgrades.upgraded(msgspec.json.encode(position), box.rules.name, version)
        if (unpacked := unpacked + len(frozen)) > MAX_UNPACKED_BYTES:
            raise FileError(_("It unpacks to over {size} MB.", size=MAX_UNPACKED_BYTES // 10**6))
        edited = edited or saved.cause == "edit"
        frozen = _checked(box, frozen, edited)
        steps.append(Snapshot(saved.cause, saved.seat, saved.action, saved.events, pack(frozen)))
        told(box, steps[-1], names, None)
    referee = Referee(box, players, seed, steps, save.now, save.setup.peeks)
    referee.actions()  # Fails now, and not on the table, if the position makes no sense.
    return referee
