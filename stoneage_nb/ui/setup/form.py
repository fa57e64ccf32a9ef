"""The set-up form: game, seats, bots, options, seed, and a card pack or saved game to open."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from stoneage_nb.bots.bot import KINDS, bot
from stoneage_nb.cards import opening as packs
from stoneage_nb.cards.opening import read_draft
from stoneage_nb.core.cards import Card, Face
from stoneage_nb.core.errors import SetupError, StoneAgeError, shown
from stoneage_nb.core.messages import _, joined
from stoneage_nb.core.options import Option
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.games import find, names
from stoneage_nb.live import saves
from stoneage_nb.live.history import Snapshot
from stoneage_nb.live.players import MAX_NAME, default_name, seat_players
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui import art
from stoneage_nb.ui.boards import Advice, Preset, board_of
from stoneage_nb.ui.errand import Errand
from stoneage_nb.ui.screen import Data, Screen
from stoneage_nb.ui.still import some_cards

T = TypeVar("T")
Save = tuple[saves.Setup, list[Snapshot], int]
"""A game's set-up, its steps, and the number of the current one."""


class Seat(Struct):
    name: str = ""
    bot: str = ""


class SetupForm(Screen):
    script = Path(__file__).with_name("form.js")

    def __init__(
        self,
        start: Callable[[Referee], None],
        like: Referee | None = None,
        keeps_records: bool = True,
        executor: Executor | None = None,
    ) -> None:
        """`start` gets the new game, before any bot has moved. `like` fills in the form.

        Uploads are read in `executor`, by default a thread.
        """
        super().__init__()
        self._start = start
        self.note = ""
        """What becomes of the game on the table."""
        self._keeps_records = keeps_records
        self._packs: dict[str, tuple[str, Sequence[Card]]] = {}
        """By game: the sentence that names the cards in use, and those cards."""
        self._problem = ""
        self._advice: list[Data] = []
        self._presets: dict[str, list[Data]] = {}
        self._letters: dict[str, Data] = {}
        self._uploaded_for = self._game = self._notes = ""
        self._errand = Errand(self, executor)
        if like is not None and like.box.cards != tuple(like.rules.cards()):
            self._packs[like.rules.name] = (
                _("Playing with the last game's cards."),
                like.box.cards,
            )
        offered = [*names(), like.rules.name] if like else names()
        games = [find(name) for name in dict.fromkeys(offered)]
        words = {word for rules in games for word in art.words_used(board_of(rules).cover)}
        self.set_kit(
            {
                "games": [_entry(rules) for rules in games],
                "bots": {name: kind.label for name, kind in KINDS.items()},
                "maxName": MAX_NAME,
                "like": like and _filled_in(like),
                "sprite": art.sprite(sorted(words)),
            }
        )

    def close(self) -> None:
        self._errand.stop()

    def draw(self) -> Data:
        return {
            "note": self.note,
            "busy": self._errand.doing,
            "problem": self._problem,
            "advice": self._advice,
            "presets": self._presets,
            "letters": self._letters,
            "packs": {game: said for game, (said, _cards) in self._packs.items()},
            "uploadedFor": self._uploaded_for,
        }

    def still(self) -> str:
        covers = [
            Face(rules.title, "", "", "ochre", board_of(rules).cover, (rules.tagline,))
            for rules in map(find, names())
        ]
        return some_cards(_("Choose a game"), covers, {})

    def on_choose(self, game: str, seats: int, options: dict[str, Any]) -> None:
        """The form has changed: say at once what is wrong with it, and what the game advises."""
        if self._uploaded_for and self._notes:  # The browser asks this by itself after an upload.
            self.tell(self._notes)
        self._problem, self._advice, self._uploaded_for = "", [], ""
        self._game = game
        try:
            box = self._box(game, seats, options)
        except StoneAgeError as error:
            self._problem = error.message
            for preset in self._presets.get(game, ()):
                preset["chosen"] = False
            with suppress(StoneAgeError):  # Other cards may have come, with other letters.
                self._offer_letters(game, self._box(game, seats, {}))
            return
        self._offer_letters(game, box)
        board = board_of(box.rules)
        self._advice = [_drawn(line) for line in board.advice(box, self._keeps_records)]
        self._presets = {game: [_drawn(one) for one in board.presets(box, self._keeps_records)]}

    def _offer_letters(self, game: str, box: Box) -> None:
        letters = board_of(box.rules).letters(box).items()
        self._letters = {game: {name: [one._asdict() for one in each] for name, each in letters}}

    def on_start(self, game: str, seats: list[Seat], options: dict[str, Any], seed: str) -> None:
        self._errand.check_idle()  # Else the game would be dealt without the cards on their way.
        box = self._box(game, len(seats), options)
        sitters = [
            bot(seat.bot) if seat.bot else seat.name.strip() or default_name(number)
            for number, seat in enumerate(seats, 1)
        ]
        self._start(Referee.dealt(box, seat_players(box.rules, sitters), _seed_in(seed)))

    def on_open_save(self, name: str, data: bytes) -> None:
        self._open(name[:80], data, _read_save, self._take_save)

    def _take_save(self, save: Save) -> None:
        setup, steps, now = save
        self._start(Referee(*saves.unpack_setup(setup), steps, now, setup.peeks))

    def on_open_pack(self, name: str, data: bytes) -> None:
        shown_then = self._game

        def take(pack: tuple[str, Sequence[Card], Sequence[str]]) -> None:
            game, cards, notes = pack
            self._packs[game] = (_("Playing with {file}.", file=name[:80]), cards)
            if self._game in (shown_then, game):
                self._uploaded_for = game
            else:  # The user has chosen another game meanwhile, and that choice stands.
                notes = [
                    _(
                        "{file} is for {game}; choose that game to use it.",
                        file=name[:80],
                        game=find(game).title,
                    ),
                    *notes,
                ]
            self._notes = joined(notes, "\n")
            if notes:
                self.tell(self._notes)

        self._open(name[:80], data, _read_pack, take)

    def _open(
        self, name: str, data: bytes, read: Callable[[bytes, str], T], take: Callable[[T], None]
    ) -> None:
        self._errand.start(_("Opening {file}…", file=name), partial(read, data, name), take)

    def on_stop_waiting(self) -> None:
        self._errand.stop()

    def on_drop_pack(self, game: str) -> None:
        self._packs.pop(game, None)

    def _box(self, game: str, seats: int, options: dict[str, Any]) -> Box:
        rules = find(game)
        _said, cards = self._packs.get(rules.name, ("", None))
        given = {key: value for key, value in options.items() if key != "cards"}
        box: Box = rules.box(seats, cards, **given)
        return box


def _read_save(data: bytes, name: str) -> Save:
    referee = saves.parse(data, name)
    return saves.setup_of(referee), referee.history, referee.now


def _read_pack(data: bytes, name: str) -> tuple[str, Sequence[Card], Sequence[str]]:
    """The game's name, all the cards for its box, and the notes on how the file was read."""
    draft = read_draft(data, name)
    pack = draft.playable()
    return pack.game, packs.cards_for(find(pack.game), pack), draft.notes


def _drawn(line: Advice | Preset) -> Data:
    spec = line.picture
    picture = spec and art.sprite(art.words_used(spec)) + art.picture(spec)
    return line._asdict() | {"picture": picture}


def _seed_in(text: str) -> int | None:
    if not (digits := text.strip()):
        return None
    if not digits.isdecimal() or len(digits) > 20:
        raise SetupError(
            _("The seed must be a whole number, not {text}; or leave it empty.", text=shown(text))
        )
    return int(digits)


def _entry(rules: Rules[Any, Any]) -> Data:
    return {
        "name": rules.name,
        "title": rules.title,
        "tagline": rules.tagline,
        "credit": rules.credit,
        "cover": art.picture(board_of(rules).cover),
        "fewest": rules.seat_range[0],
        "most": rules.seat_range[-1],
        "usual": rules.usual_seats,
        "options": [option_entry(option) for option in rules.options],
    }


def option_entry(option: Option) -> Data:
    choices = [choice._asdict() for choice in getattr(option, "choices", ())]
    return asdict(option) | {"kind": type(option).__name__, "choices": choices}


def _filled_in(referee: Referee) -> Data:
    seats = [
        Seat(bot=sitter.kind if sitter.kind in KINDS else "basic")
        if sitter
        else Seat("" if name == default_name(number) else name)
        for number, (name, sitter) in enumerate(referee.players, 1)
    ]
    return {"game": referee.rules.name, "seats": seats, "options": referee.box.options}
