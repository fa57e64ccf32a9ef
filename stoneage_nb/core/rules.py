"""The contract between a game and everything else."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Generic, TypeVar

import msgspec

from stoneage_nb.core.cards import Card, Face
from stoneage_nb.core.chance import Chance
from stoneage_nb.core.encoding import Encoding
from stoneage_nb.core.errors import IllegalMove, Problem, Rule, SetupError, shown
from stoneage_nb.core.guide import Guide
from stoneage_nb.core.moves import Action, Event, Names, View
from stoneage_nb.core.odds import Odds, Trial, Wording
from stoneage_nb.core.options import Option, clean_options
from stoneage_nb.core.state import State
from stoneage_nb.core.values import plain
from stoneage_nb.core.vocabulary import Vocabulary

S = TypeVar("S", bound=State)
B = TypeVar("B", bound="Box")

_ENCODER = msgspec.json.Encoder(enc_hook=lambda box: None)


class Box:
    """A game as set up: its rules, seats, options and cards. It never changes during play.

    A game's subclass reads the cards into whatever tables its rules want. It raises `CardError`
    with every mistake in them, or `SetupError` for options that do not go together.
    """

    def __init__(
        self, rules: "Rules[Any, Any]", seats: int, options: dict[str, Any], cards: Sequence[Any]
    ) -> None:
        self.rules = rules
        self.seats = seats
        self.options = options
        self.cards = tuple(cards)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.rules, self.seats, self.options, self.cards)

    def start(self, seed: int, log: list[Event] | None = None) -> Any:
        return self.rules.start(self, Chance(seed), log)

    def freeze(self, state: State) -> bytes:
        """A position as JSON, without its box and log."""
        return _ENCODER.encode(msgspec.structs.replace(state, box=None, log=None))

    def thaw(self, frozen: bytes) -> Any:
        """The position that `freeze` wrote. Raises `msgspec.ValidationError` past a bound."""
        state = self._decoder.decode(frozen)
        state.box = self
        return state

    def copy(self, state: S) -> S:
        copied: S = self.thaw(self.freeze(state))
        return copied

    @cached_property
    def _decoder(self) -> msgspec.json.Decoder[Any]:
        return msgspec.json.Decoder(self.rules.state_type, dec_hook=lambda kind, value: self)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Rules(Generic[S, B]):
    """A game: some facts, and plain functions. Whatever takes a view knows nothing more."""

    name: str
    title: str
    tagline: str
    credit: str
    seats: range
    usual_seats: int
    cooperative: bool = False
    secret_hands: bool = True
    """Whether several people at one screen need a curtain between their turns."""
    options: tuple[Option, ...] = ()
    rulebook: Mapping[str, Rule]
    move_limit: int = 5000
    """Where bots playing alone stop, and the game counts as unfinished."""

    # Cards
    card_type: type[Card]
    cards: Callable[[], Sequence[Card]]
    """Our own card set, read on first use."""
    module_template: Callable[[], Sequence[Card]] | None = None
    """A playable start for a user's own module, if the game has modules. The box gets a module's
    rows after our own cards, and plays that module unless the options ask for others."""
    vocabularies: tuple[Vocabulary, ...] = ()
    card_notes: Callable[[Sequence[Any]], Sequence[Problem]] = lambda cards: ()
    """The cells that can be played, but perhaps not as their author meant."""
    symbols: Mapping[str, str] = field(default_factory=dict)
    """Each symbol that faces use (a motif's name), with its tooltip."""
    faces: Callable[[B], Mapping[str, Face]]
    """The face of every card in the set, by name."""

    # Play
    box_type: type[B]
    state_type: type[S]
    start: Callable[[B, Chance, list[Event] | None], S]
    to_move: Callable[[S], tuple[int, ...]]
    """The seats that may act, each with at least one action; empty once the game is over."""
    actions: Callable[[S, int], Sequence[Action]]
    """The legal actions of a seat in `to_move`. Callers never change the sequence."""
    apply: Callable[[S, Action], None]
    """Plays one of `actions`, in place and unchecked."""
    refusal: Callable[[S, int, str], IllegalMove]
    """Why a seat may not play an id (any text at all), giving away nothing that it cannot know."""
    winners: Callable[[S], tuple[int, ...]]
    check: Callable[[S], None]
    """Raises `BrokenInvariant`."""
    measures: Callable[[S], Mapping[str, float | str]] = lambda state: {}
    """The game's own columns in a simulation's row."""
    cards_used: Callable[[B, View, Action], Collection[str]] = lambda box, view, action: [
        arg for arg in action.args if isinstance(arg, str)
    ]
    """The cards that an action puts to use, not merely discards. Restricted play forbids these
    actions, and the balance report counts them. Words that name no card are ignored."""

    # Knowledge
    view: Callable[[S, int | None], View]
    """What a seat, or a spectator, may know. It has the key "seat". Bots need it to be quick."""
    imagine: Callable[[B, View, Random], S]
    """A whole position that gives this view, with all unknown cards and luck dealt anew."""
    odds: Callable[[B, View, Names], Sequence[Odds]] = lambda box, view, names: ()
    trials: Callable[[S, Sequence[Event]], Sequence[Trial]] = lambda state, events: ()
    """The rolls and deals among one step's events, given the position after it."""
    trial_wording: Callable[[str], Wording] = Wording
    encoding: Encoding | None = None
    """The game as numbers, for its PettingZoo environment."""

    # The basic bot
    basic: Callable[[B, View, Sequence[Action], Random], Action]
    reason: Callable[[B, View, Action, Names], str]
    """What speaks for an action, as a sentence. It has an answer for any legal action."""
    bot_waits: Callable[[S, int, Collection[int]], bool] = lambda state, seat, humans: False
    """Whether a bot's seat leaves this moment to the human seats, one of which can move."""
    guide: Guide = field(default_factory=Guide)
    """Help for the strong bot, which can also do without."""

    # Words
    label: Callable[[B, View, Action, Names], str]
    sentence: Callable[[Event, Names], str]
    """An event in words. It gets `event.seen_from(seat)`, so secret keys may be missing."""
    status: Callable[[B, View, Names], str]
    """Who must do what ("Ada: draw a card"), or at the end who won and why."""
    moment: Callable[[B, View], Sequence[str]] = lambda box, view: ()
    """The keys of the rules that matter now."""
    progress: Callable[[S, Names], Mapping[str, float]] = lambda state, names: {}
    """One number for each line of the chart that is shown once the game is over."""
    progress_title: str = ""

    # Edits
    fits: Callable[[B, str, str], bool] = lambda box, zone, card: True
    """Whether a zone, by its field's name, can hold a card."""
    home: Callable[[B, str], str | Sequence[str]]
    """The zone on the state where a card goes when an edit leaves it no other place; or several
    zones, of which the first that is not being edited takes it."""
    after_edit: Callable[[S, S], None] = lambda before, state: None
    """Mends what follows from an edit (knowledge, pending steps, the end), before `check`."""

    def __repr__(self) -> str:
        return f"<the rules of {self.title}>"

    def seat_count(self, seats: object) -> int:
        """A number of players that this game takes, or `SetupError`."""
        seats = plain(seats)
        if type(seats) is int and seats in self.seats:
            return seats
        low, high = self.seats[0], self.seats[-1]
        allowed = f"exactly {low}" if low == high else f"{low} to {high}"
        raise SetupError(f"{self.title} takes {allowed} players, not {shown(seats)}.")

    def box(self, seats: object, /, cards: Sequence[Card] | None = None, **options: object) -> B:
        """This game set up for some seats, with everything checked."""
        count, cleaned = self.seat_count(seats), clean_options(self.options, options)
        return self.box_type(self, count, cleaned, self.cards() if cards is None else cards)
