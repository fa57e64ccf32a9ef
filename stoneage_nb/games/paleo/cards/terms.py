"""The registry of everything that a card can say, and of the steps that the rules take.

A term is declared once, beside the code that carries it out. Its pattern enters the vocabulary,
and its wording on a card's face follows from the pattern. Slots: `{n}`, `{ability}`, `{good}` (a
resource or tool), `{tool}`, `{tag}`, `{pile}` and `{card}` (a card's name).
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from msgspec import Struct

from stoneage_nb.core.effects import OWN
from stoneage_nb.core.messages import card_text
from stoneage_nb.core.suggestions import SLOT as SLOT
from stoneage_nb.core.vocabulary import Phrase, Vocabulary
from stoneage_nb.games.paleo.cards.columns import ABILITIES


class Clause(Struct, frozen=True, gc=False):
    """A phrase with its slots filled in. On the state's stack it is something still to do."""

    kind: str
    n: int = 0
    what: str = ""
    card: str = ""
    group: int = 0
    place: int = 0


Choice = tuple[Any, ...]
"""A verb and its arguments. An action's id has the deciding seat between the two."""

Party = Sequence[int]
"""The groups that take part in an action, the acting one first."""

Role = Literal["timing", "need", "cost", "effect", "trait", "rule"]
Holds = Callable[[Any, Party, Any, Clause], bool]
"""From a state, a party, an option and a step. The state and options are built on this file."""
Choices = Callable[[Any, Clause], Sequence[Choice]]
"""From a state and a step."""
F = TypeVar("F", bound=Callable[..., Any])

_FREE_TEXT = re.compile(r"\{(good|tool|tag|pile|card)\}")
_ALSO = (
    ("{n} person(s)", "{n} people"),
    ("die(s)", "dice"),
    ("dream-cloud", "dream"),
    ("resource(s) of your choice", "resource(s)"),
)


@dataclass(slots=True)
class Term:
    """One phrase or step.

    As a decorator it takes the function that carries it out: `(state, step)`, or, if it has
    `choices`, `(state, step, choice)`. With no choice it lapses; with one it does not ask.
    """

    key: str
    role: Role
    pattern: str = ""
    meaning: str = ""
    example: str = ""
    face: str = ""
    """Its wording on a card, where that is not the pattern."""
    holds: Holds | None = None
    """Whether a need is met, or a cost can be paid."""
    choices: Choices | None = None
    rule: str = "loot"
    """The key of the rule that explains it."""
    worth: float = 0
    """What one of it is worth in food, for the basic bot, unless the bot knows better."""
    decisive: bool = False
    """It may win the game, so it is still carried out after the same action's fifth skull."""
    sealed: bool = False
    """No extra action may interrupt it."""
    pauses: bool = False
    """It waits, even with one choice, if an extra action could be taken first."""
    alone: bool = False
    """`step.group` decides, rather than every group that takes part."""
    run: Callable[..., None] = lambda *step: None

    def __post_init__(self) -> None:
        if self.key in TERMS:
            raise ValueError(f"The term {self.key!r} is declared twice.")
        TERMS[self.key] = self

    def __call__(self, run: F) -> F:
        self.run = run
        return run


TERMS: dict[str, Term] = {}


def our_terms() -> list[Term]:
    """Without those that variants have entered."""
    return [term for key, term in TERMS.items() if not key.startswith(OWN)]


def vocabulary(title: str, *roles: Role) -> Vocabulary:
    """The phrases of some roles."""
    return _vocabulary(title, [(t, t.pattern) for t in our_terms() if t.role in roles])


def short_forms() -> Vocabulary:
    """The phrases as cards' faces print them, with a word for each symbol."""
    faces = [(t, re.sub(r"\[([\w-]+)\]", r"\1(s)", t.face)) for t in TERMS.values() if t.face]
    return _vocabulary("Short forms", faces)


def _vocabulary(title: str, patterns: list[tuple[Term, str]]) -> Vocabulary:
    """The most literal phrases come first, or free text would swallow them."""
    patterns.sort(key=lambda one: (bool(_FREE_TEXT.search(one[1])), -len(SLOT.sub("", one[1]))))
    phrases = [
        Phrase(
            term.key,
            _FREE_TEXT.sub("{text}", pattern),
            card_text(term.meaning),
            term.example or term.pattern,
            tuple(pattern.replace(ours, other) for ours, other in _ALSO if ours in pattern),
        )
        for term, pattern in patterns
    ]
    return Vocabulary(title, phrases, {"ability": ABILITIES})
