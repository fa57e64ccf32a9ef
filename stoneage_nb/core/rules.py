"""The contract between a game and everything else."""

import re
import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property
from inspect import cleandoc
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec

from stoneage_nb.core import own_code, secrecy
from stoneage_nb.core.cards import Card, Face, plain_faces
from stoneage_nb.core.chance import Chance
from stoneage_nb.core.declaration import mistakes_in
from stoneage_nb.core.effects import Effect
from stoneage_nb.core.encoding import Encoding
from stoneage_nb.core.errors import (
    BrokenInvariant,
    IllegalMove,
    Problem,
    Rule,
    RulesError,
    SetupError,
    shown,
)
from stoneage_nb.core.fields import declared
from stoneage_nb.core.guarding import guard
from stoneage_nb.core.guide import Guide
from stoneage_nb.core.layout import Show
from stoneage_nb.core.messages import _, listed
from stoneage_nb.core.moves import Action, Event, Names, View, as_action, unknown_event
from stoneage_nb.core.news import Highlight, News, Weight
from stoneage_nb.core.odds import Odds, Trial, Wording
from stoneage_nb.core.options import Option, clean_options
from stoneage_nb.core.palette import Palette
from stoneage_nb.core.spelling import unknown
from stoneage_nb.core.state import SeenBy, State
from stoneage_nb.core.values import plain
from stoneage_nb.core.vocabulary import Vocabulary

S = TypeVar("S", bound=State)
B = TypeVar("B", bound="Box")

_ENCODER = msgspec.json.Encoder()
_OUR_GAMES = "stoneage_nb.games."
_REDEALS = 30
"""How often the default `determinize` tries for a deal that gives the same view."""

defined: dict[str, type["Rules[Any, Any]"]] = {}
"""The class that was last defined or played under each name, so that a save finds its game."""


class Box:
    """A game as set up: its rules, seats, options and cards. It never changes during play.

    A game's subclass reads the cards into whatever tables its rules want. It raises `CardError`
    with every mistake in them, or `SetupError` for options that do not go together.
    """

    people_only: Collection[str] = ()
    """The verbs that the random bot leaves alone, since they only make sense to a reader."""
    bot_cautions: Sequence[str] = ()
    """What bots cannot do in this game. Every report of a simulation says it."""

    def __init__(
        self, rules: "Rules[Any, Any]", seats: int, options: dict[str, Any], cards: Sequence[Any]
    ) -> None:
        self.rules = rules
        self.seats = seats
        self.options = options
        self.cards = tuple(cards)
        # Made now, since a cached property slows every later look-up on its object.
        self._decoder = msgspec.json.Decoder(rules.State, dec_hook=lambda kind, value: self)

    def __reduce__(self) -> tuple[Any, ...]:
        # As plain rows, since only the rules can carry a card's class from a notebook cell.
        return _box_of, (self.rules, self.seats, self.options, msgspec.to_builtins(self.cards))

    @cached_property
    def deck(self) -> Sequence[str]:
        """The name of every copy of every card."""
        return tuple(card.name for card in self.cards for _ in range(card.count))

    @cached_property
    def card(self) -> Mapping[str, Any]:
        """Each card by its name."""
        return {card.name: card for card in self.cards}

    def start(self, seed: int, log: list[Event] | None = None) -> Any:
        return self.rules.start(self, Chance(seed), log)

    def freeze(self, state: State) -> bytes:
        """A position as JSON, without its box and log."""
        self.rules._catch_up(state)
        return _ENCODER.encode(msgspec.structs.replace(state, box=None, log=None))

    def thaw(self, frozen: bytes) -> Any:
        """The position that `freeze` wrote. Raises `msgspec.ValidationError` past a bound."""
        state = self._decoder.decode(frozen)
        state.box = self
        return state

    def copy(self, state: S) -> S:
        copied: S = self.thaw(self.freeze(state))
        return copied


def _box_of(rules: "Rules[Any, Any]", seats: int, options: dict[str, Any], rows: Any) -> Any:
    cards = [msgspec.convert(row, rules.card_type) for row in rows]
    return rules.box_type(rules, seats, options, cards)


class Rules(Generic[S, B]):
    """A game: a subclass with a `State`, and `to_move`, `actions`, `apply` and `winners`.

    All else has a default. Whatever changes in play belongs in the state, since one instance of
    the class serves every table. A method that takes a view knows nothing more than that view.
    """

    State: type[S]
    seats: int | range = 2
    cooperative = False
    """All seats win or lose together."""

    # These three follow from the class's name and docstring.
    name: str
    title: str
    tagline = ""
    credit = ""
    family: ClassVar[str]
    """The name of the game that this is a variant of, or else its own."""

    options: tuple[Option, ...] = ()
    box_type: type[Box] = Box
    move_limit = 5000
    """Where bots playing alone stop, and the game counts as unfinished."""

    # Play

    def setup(self, state: S) -> None:
        """Deal a new game, in place, into a state that has its defaults."""

    def to_move(self, state: S) -> Sequence[int]:
        """The seats that may act, each with at least one action; none once the game is over."""
        raise NotImplementedError

    def actions(self, state: S, seat: int) -> Iterable[str | Action]:
        """The ids of the legal actions of a seat in `to_move`."""
        raise NotImplementedError

    def apply(self, state: S, action: Action, /) -> None:
        """Play one of `actions`, in place. It is known to be legal."""
        raise NotImplementedError

    def winners(self, state: S) -> Sequence[int]:
        """The seats that have won a game that is over. None at all is a draw."""
        raise NotImplementedError

    def measures(self, state: S) -> Mapping[str, float | str]:
        """The game's own columns in a simulation's row."""
        return {}

    # Knowledge

    def view(self, state: S, seat: int | None) -> View:
        """What a seat, or a spectator, may know. It has the key "seat". Bots need it quickly."""
        movers = list(self.to_move(state))
        course = {"to_move": movers, "winners": [] if movers else list(self.winners(state))}
        return {"seat": seat, **course, **secrecy.visible_fields(state, seat)}

    def determinize(self, box: B, view: View, rng: Random, /) -> S:
        """A whole position that gives this view, with all unknown cards and luck dealt anew."""
        state: S = secrecy.redeal(box, view, rng)
        for _attempt in range(_REDEALS if secrecy.marks_in(self.State) else 0):
            if self.view(state, view["seat"]) == view:
                break
            state = secrecy.redeal(box, view, rng)
        return state

    @cached_property
    def secret_hands(self) -> bool:
        """Whether several people at one screen need a curtain between their turns."""
        return SeenBy.OWNER in secrecy.marks_in(self.State)

    def odds(self, box: B, view: View, names: Names) -> Sequence[Odds]:
        return ()

    def trials(self, state: S, events: Sequence[Event]) -> Sequence[Trial]:
        """The rolls and deals among one step's events, given the position after it."""
        return ()

    def trial_wording(self, question: str) -> Wording:
        """The words for a trial's question and outcomes, which are ids."""
        return Wording(question)

    encoding: Encoding | None = None
    """The game as numbers, for its PettingZoo environment."""

    def _catch_up(self, state: S) -> None:
        """Before a position is stored or copied: do any book-keeping that was put off."""

    # Checks and edits

    def check(self, state: S) -> None:
        """Raise `BrokenInvariant` for a position that no game could reach."""

    def scramble(self, state: S, seat: int, rng: Random) -> S:
        """For the contract checks: a copy with other values for all that a seat cannot know."""
        if not self.to_move(state):  # The end of a game may show everything.
            return state
        other: S = secrecy.redeal(state.box, Rules.view(self, state, seat), rng)
        return other if self.to_move(other) == self.to_move(state) else state

    def fits(self, box: B, zone: str, card: str) -> bool:
        """Whether a zone, by its field's name, can hold a card."""
        return True

    def home(self, box: B, card: str) -> str | Sequence[str]:
        """Where a card goes when an edit displaces it: the first of these zones that is free."""
        piles = [field for field in declared(self.State) if field.zone]
        face_down_first = (SeenBy.NOBODY, SeenBy.EVERYONE)
        return [pile.name for seen in face_down_first for pile in piles if pile.seen_by is seen]

    def after_edit(self, before: S, state: S) -> None:
        """Mend what follows from an edit, before `check`. By default, see that play can go on."""
        seats = range(state.box.seats)
        try:
            for seat in (*self.to_move(state), *self.winners(state)):
                if seat not in seats:
                    raise BrokenInvariant(f"there is no seat {seat}; the last is {seats[-1]}")
            for seat in self.to_move(state):
                for action in self.legal_actions(state, seat):
                    self.apply(state.box.copy(state), action)
        except (LookupError, ArithmeticError, TypeError, ValueError, RulesError) as error:
            raise BrokenInvariant(f"the rules could not go on from there ({error})") from error

    # Cards

    def cards(self) -> Sequence[Card]:
        """The game's own cards, which a pack can replace."""
        return ()

    @cached_property
    def card_type(self) -> type[Card]:
        return next(map(type, self.cards()), Card)

    def faces(self, box: B) -> Mapping[str, Face]:
        """The face of every card in the set, by name."""
        return plain_faces(box.cards, self.symbols)

    def card_notes(self, cards: Sequence[Any]) -> Sequence[Problem]:
        """The cells that can be played, but perhaps not as their author meant."""
        return ()

    def palette(self, cards: Sequence[Any], /) -> Palette | None:
        """The symbols from which the card editor builds a cell, given the cards as typed."""
        return None

    def follow_rename(self, cards: Sequence[Any], card: Any, name: str, /) -> Sequence[Card]:
        """The same cards in order, with `name` wherever they mention `card`, which keeps its own.

        Raises `SetupError` for a name that they could not say.
        """
        return cards

    def cards_used(self, box: B, view: View, action: Action, /) -> Collection[str]:
        """The cards that an action puts to use, not merely discards. Other words are ignored.

        Restricted play forbids these actions, and the balance report counts them.
        """
        return [arg for arg in action.args if isinstance(arg, str)]

    module_template: Callable[[], Sequence[Card]] | None = None
    """A playable start for a user's own module, if the game has modules. The box gets a module's
    rows after our own cards, and plays that module unless the options ask for others."""
    vocabularies: tuple[Vocabulary, ...] = ()
    symbols: Mapping[str, str] = {}
    """Each symbol that faces use (a motif's name), with its tooltip."""

    # The table

    picture = ""
    """The picture that stands for the game. Its backdrop lies behind the pieces."""
    layout: Mapping[str, Show | None] = {}
    """How fields lie on the table, where they do not as wanted. None leaves one off."""

    # The basic bot

    def basic(self, box: B, view: View, actions: Sequence[Action], rng: Random) -> Action:
        """The basic bot's choice among `actions`. The strong bot plays its playouts with it."""
        return rng.choice(actions)

    def reason(self, box: B, view: View, action: Action, names: Names, /) -> str:
        """What speaks for an action, as a sentence. It has an answer for any legal action."""
        return _("This game gives no reasons for its moves.")

    def bot_waits(self, state: S, seat: int, humans: Collection[int]) -> bool:
        """Whether a bot's seat leaves this moment to the human seats, one of which can move."""
        return False

    guide = Guide()
    """Help for the strong bot, which can also do without."""

    # Words

    sentences: Mapping[str, str] = {}
    """Each kind of event in words. `{player}` and the event's data are the placeholders."""
    highlights: Mapping[str, str] = {}
    """The kinds of event that get a short scene at the table, each with its picture's words."""
    logs_every_move = True
    """A move that emits no event is logged by its id."""
    progress_title = ""

    def label(self, box: B, view: View, action: Action, names: Names, /) -> str:
        """The words on an action's button."""
        words = action.id.replace(":", " ").replace("_", " ")
        return words[0].upper() + words[1:]

    def caution(self, box: B, view: View, action: Action, names: Names, /) -> str:
        """What a move that is nearly always a slip would cost, so that a table asks first."""
        return ""

    def sentence(self, event: Event, names: Names) -> str:
        """An event in words. It gets `event.seen_from(seat)`, so secret keys may be missing."""
        if event.kind not in self.sentences:
            raise unknown_event(event)
        facts = event.data if event.seat is None else {"player": names[event.seat], **event.data}
        try:
            return self.sentences[event.kind].format_map(facts)
        except KeyError as error:
            raise RulesError(
                f"sentences[{event.kind!r}] has the placeholder {error}, but the event has not; "
                "pass it to state.emit(), which takes the seat for {player} second."
            ) from None

    def news(
        self, box: B, events: Sequence[Event], at: int, reader: int | None, names: Names, /
    ) -> News | None:
        """One of the events since `reader` last moved, as they saw them. None leaves it untold."""
        event = events[at]
        words = self.sentence(event, names)
        if event.kind in self.highlights:
            return News(words, Weight.NOTABLE, Highlight())
        own = reader is not None and event.seat == reader
        return News(words, Weight.DETAIL if own else Weight.ROUTINE)

    def status(self, box: B, view: View, names: Names) -> str:
        """Who must do what ("Ada: draw a card"), or at the end who won and why."""
        movers, winners = ([names[seat] for seat in view[key]] for key in ("to_move", "winners"))
        if movers:
            return _("{names}: choose a move", names=listed(movers))
        if len(winners) > 1:
            return _("{names} win.", names=listed(winners))
        if winners:
            return _("{name} wins.", name=winners[0])
        return _("The game is lost.") if self.cooperative or box.seats == 1 else _("It is a draw.")

    def refusal(self, state: S, seat: int, wanted: str, /) -> IllegalMove:
        """Why a seat may not play an id (any text at all), giving away no secret."""
        rule = next(iter(self.rulebook.values()))
        if seat not in self.to_move(state):
            return IllegalMove(rule, _("It is not your turn."))
        ids = [action.id for action in self.legal_actions(state, seat)]
        return IllegalMove(rule, unknown(_("There is no legal move {name}"), wanted, ids))

    @cached_property
    def rulebook(self) -> Mapping[str, Rule]:
        """The rules in words, by key. By default there is one, the class's docstring."""
        text = " ".join((self.__doc__ or "").split()) or _("Choose one of the moves on offer.")
        return {"play": Rule("play", _("How to play"), text)}

    def rulebook_for(self, box: B) -> Mapping[str, Rule]:
        """The rulebook as a table shows it, for rules that depend on the cards or the options."""
        return self.rulebook

    def moment(self, box: B, view: View) -> Sequence[str]:
        """The keys of the rules that matter now."""
        return ()

    def progress(self, state: S, names: Names) -> Mapping[str, float]:
        """One number for each line of the chart that is shown once the game is over."""
        return {}

    # For the rest of the package. No game overrides these.

    is_users: ClassVar[bool] = False
    """A user wrote the class, so its code is guarded and vetted."""
    effects: Mapping[str, Effect] = {}
    """The card effects that a variant adds, by key."""

    @property
    def changers(self) -> str:
        """The methods to suspect if a move goes wrong, as in "apply() or at_dawn()"."""
        effects = [effect.method for effect in self.effects.values()]
        own = own_code.own_methods(type(self))
        names = [n for n in own if n in ("setup", "apply", *effects) or n.startswith("at_")]
        return listed((f"{name}()" for name in names or ["apply"]), "or")

    def _fit(self) -> None:
        """Prepare the one instance of a user's class."""

    def __setattr__(self, name: str, value: object) -> None:
        if self.is_users:
            raise RulesError(
                f"{sys._getframe(1).f_code.co_name}() sets self.{name}, which all games would "
                f"share; make `{name}` a field of State, or if it never changes, set it in the "
                "class's body."
            )
        super().__setattr__(name, value)

    @cached_property
    def seat_range(self) -> range:
        return range(self.seats, self.seats + 1) if isinstance(self.seats, int) else self.seats

    @cached_property
    def usual_seats(self) -> int:
        return 2 if 2 in self.seat_range else self.seat_range[0]

    def seat_count(self, seats: object) -> int:
        """A number of players that this game takes, or `SetupError`."""
        seats = plain(seats)
        if type(seats) is int and seats in self.seat_range:
            return seats
        low, high = self.seat_range[0], self.seat_range[-1]
        allowed = f"exactly {low}" if low == high else f"{low} to {high}"
        raise SetupError(f"{self.title} takes {allowed} players, not {shown(seats)}.")

    def box(self, seats: object, /, cards: Sequence[Card] | None = None, **options: object) -> B:
        """This game set up for some seats, with everything checked."""
        count, cleaned = self.seat_count(seats), clean_options(self.options, options)
        box: Any = self.box_type(self, count, cleaned, self.cards() if cards is None else cards)
        return box  # type: ignore[no-any-return]

    def start(self, box: B, chance: Chance, log: list[Event] | None) -> S:
        try:
            state = self.State(box=box, chance=chance, log=log)
        except TypeError as error:
            raise RulesError(f"Give each field of State a default ({error}).") from None
        self.setup(state)
        return state

    @cached_property
    def legal_actions(self) -> Callable[[S, int], Sequence[Action]]:
        """`actions`, with every id as an `Action`. Callers never change the sequence."""
        # Our own games give actions already, and search asks too often to pay for a second look.
        return self.actions if _are_ours(self.actions) else self._read_actions  # type: ignore[return-value]

    @property
    def has_rules_of_thumb(self) -> bool:
        return type(self).basic is not Rules.basic

    @cached_property
    def basic_view(self) -> Callable[[S, int], View]:
        """`view`, for the basic bot alone: the guide's glance, unless a variant reads more."""
        if not self.has_rules_of_thumb:
            return lambda state, seat: {}
        glance = self.guide.glance
        return glance if glance and _are_ours(glance, self.basic, self.view) else self.view

    @cached_property
    def quick_basic(self) -> Callable[[S, int, Random], Action]:
        """The basic bot's move in a position: by the guide's shortcut, unless a variant differs."""
        shortcut, basic = self.guide.shortcut, self.basic
        if shortcut and _are_ours(shortcut, basic, self.view, self.actions):
            return shortcut
        offered, view = self.legal_actions, self.basic_view

        def choose(state: S, seat: int, rng: Random) -> Action:
            actions = offered(state, seat)
            if len(actions) == 1:
                return actions[0]
            return basic(state.box, view(state, seat), actions, rng)

        return choose

    @cached_property
    def _offers_from_a_set(self) -> bool:
        """A set of texts has another order in each process, which would make a seed worthless."""
        return own_code.leaves_a_set_unsorted(type(self), "actions")

    def _read_actions(self, state: S, seat: int) -> Sequence[Action]:
        offered = self.actions(state, seat)
        if isinstance(offered, str):
            raise RulesError(f"actions() must give a list of ids; write [{offered!r}].")
        ids: list[Any] = [*(offered or ())]
        if {*map(type, ids)} == {str}:
            # Two copies of a card in a hand are one move.
            ids = sorted({*ids}) if self._offers_from_a_set else [*dict.fromkeys(ids)]
        if actions := [as_action(seat, one) for one in ids]:
            return actions
        raise RulesError(
            f"actions() gives nothing for seat {seat}, which to_move() names; "
            'offer a move such as "pass", or leave that seat out of to_move().'
        )

    def __init_subclass__(cls, abstract: bool = False) -> None:
        super().__init_subclass__()
        if abstract:
            return
        own = dict(vars(cls))
        words = re.sub(r"(?<=[a-z\d])(?=[A-Z])|_", " ", cls.__name__).split()
        cls.name = own.get("name", "-".join(words).lower())
        cls.title = own.get("title", " ".join(words))
        cls.is_users = not own_code.is_ours(cls)
        cls.family = getattr(cls, "family", cls.name)
        if cls.__doc__ and "tagline" not in own:
            cls.tagline = " ".join(cleandoc(cls.__doc__).partition("\n\n")[0].split())
        # A class that is being unpickled is still empty, and must not replace the real one.
        if any(not key.startswith("__") for key in own):
            defined[cls.name] = cls

    def __new__(cls, **parts: Any) -> Self:
        """A class has one instance, which is checked when it is first asked for."""
        if parts and cls is not Rules:
            raise SetupError(f"{cls.__name__} takes no arguments; pass the class itself.")
        kind: Any = _class_from_keywords(parts) if parts else cls
        rules: Self = _instance_of(kind)
        # An old game that is copied or sent must not bring back a class that has been rewritten.
        defined.setdefault(rules.name, type(rules))
        return rules

    def __reduce__(self) -> tuple[Any, ...]:
        kind = type(self)
        home = sys.modules.get(kind.__module__)
        if kind.__module__ == "__main__" or getattr(home, "__spec__", None) is None:
            home = None  # No other process can import it.
        if getattr(home, kind.__qualname__, None) is kind:
            return kind, ()
        from stoneage_nb.core.by_value import reduce_instance  # Loads cloudpickle.

        return reduce_instance(kind)

    def __repr__(self) -> str:
        return f"<the rules of {self.title}>"


def _are_ours(*functions: object) -> bool:
    return all(getattr(one, "__module__", "").startswith(_OUR_GAMES) for one in functions)


@cache
def _instance_of(kind: type[Rules[Any, Any]]) -> Any:
    if mistakes := list(mistakes_in(kind, Rules)):
        raise RulesError(*(f"{kind.__name__}: {mistake}" for mistake in mistakes))
    rules = object.__new__(kind)
    if kind.is_users:
        rules._fit()
        guard(rules)
    return rules


def _class_from_keywords(parts: dict[str, Any]) -> type[Rules[Any, Any]]:
    """Version 0.1 made a game as `Rules(name=..., apply=...)`, from plain functions."""
    renamed = {"state_type": "State", "imagine": "determinize"}
    body: dict[str, Any] = {"secret_hands": True, "logs_every_move": False}
    for key, part in parts.items():
        is_function = callable(part) and not isinstance(part, type)
        body[renamed.get(key, key)] = staticmethod(part) if is_function else part
    body["State"].described_only = True
    return type(parts["name"], (Rules,), body)
