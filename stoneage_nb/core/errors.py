"""Our errors. Each message names the cause and the remedy."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from stoneage_nb.core.console import printable
from stoneage_nb.core.messages import Message, card_text, joined


class Rule(NamedTuple):
    """One rule of a game, in our own words. Refusals, help and tutorials all point to these."""

    key: str
    title: str
    text: str


class StoneAgeError(Exception):
    """The base of every error that this package raises."""

    def __str__(self) -> str:
        return printable(super().__str__())

    @property
    def message(self) -> str:
        """What a screen shows. Unlike `str(error)`, a `Message` stays one."""
        return self.args[0] if len(self.args) == 1 and isinstance(self.args[0], str) else str(self)

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, which would bury the sentence.
        return [f"{type(self).__name__}: {self}"]


class IllegalMove(StoneAgeError):
    """A move that the rules forbid. `rule` is the rule, `reason` how it applies here."""

    def __init__(self, rule: Rule, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return printable(f"{self.reason.removesuffix('.')} (rule: {self.rule.title}).")


class SetupError(StoneAgeError, ValueError):
    """A game, option, player or other argument that we cannot use."""


class ImpossibleEdit(StoneAgeError, ValueError):
    """An assignment to the live state that no real table could show."""


class BrokenInvariant(StoneAgeError):
    """A card or token was made or lost, or a limit was passed."""


class RulesError(StoneAgeError):
    """A game's class that breaks the contract. `failures` has an explanation of each fault."""

    @property
    def failures(self) -> tuple[str, ...]:
        return self.args

    def __str__(self) -> str:
        return "\n\n".join(self.failures)


class FileError(StoneAgeError):
    """A file that cannot be read or written."""


class MissingGame(FileError):
    """Something stored is of a user's game or variant whose code has not been run."""


class BotError(StoneAgeError):
    """A bot raised an error or chose an action that it was not offered."""


class Forfeit(Exception):
    """A tournament's bot has failed, and loses this game. `cause` says what it did."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


class Problem(NamedTuple):
    """One mistake in a card set. `card` and `column` are empty when it concerns the whole set."""

    card: str
    column: str
    message: str

    def __str__(self) -> str:
        return printable(self.with_place())

    def with_place(self) -> Message:
        place = joined([self.card and card_text(self.card), self.column], ", ")
        return joined([place, self.message], ": ")


class CardError(SetupError):
    """A card set that cannot be played, with all of its mistakes."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return printable(self.message)

    @property
    def message(self) -> str:
        return joined((problem.with_place() for problem in self.problems), "\n")


def shown(value: Any, limit: int = 60) -> str:
    """A user's value, short enough to quote in a sentence."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to write out an int of over 4,300 digits.
        return "a huge number"
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
