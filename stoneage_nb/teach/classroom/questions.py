"""What a pupil is asked, and how an answer is judged."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from math import isclose, isfinite
from typing import Any, Literal, NamedTuple

from stoneage_nb.core.console import printable
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _, formatted, joined, listed, render
from stoneage_nb.core.spelling import match
from stoneage_nb.core.values import plain
from stoneage_nb.teach.classroom.mathematics import checked
from stoneage_nb.teach.classroom.numbers import (
    Reading,
    around_colon,
    as_written_here,
    both_ways,
    decimal,
    notation,
    readings,
)

HOW_TO_WRITE = _("Write one number, such as 1/6, 0.167 or 16.7%.")
_NOT_YET = _("Not yet.")
_NEAR = Fraction(1, 50)
_LARGEST_DENOMINATOR = 10**7

Kind = Literal["chance", "count", "amount", "choice", "open"]
Number = Fraction | float | str


class Verdict(NamedTuple):
    right: bool
    words: str

    def __repr__(self) -> str:
        return printable(render(self.words))

    def __bool__(self) -> bool:
        return self.right


class BareQuestion:
    """A question apart from any screen."""

    def __init__(
        self,
        prompt: str,
        answer: Number | None = None,
        working: str = "",
        hint: str = "",
        mistakes: Mapping[Any, str] | Sequence[tuple[Number, str]] = (),
        kind: Kind | None = None,
        *,
        options: Mapping[str, str] | Sequence[str] = (),
    ) -> None:
        self.prompt = checked("A question's prompt", prompt)
        self.working, self.hint = checked("working", working), checked("hint", hint)
        self.options = _replies(options)
        """Each with the reply that it gets."""
        self.answer: Fraction | str | None = None
        self.mistakes: list[tuple[Fraction, str]] = []
        """The usual wrong numbers, each with what went wrong."""
        replies = _pairs(mistakes)
        if not prompt.strip():
            raise SetupError("A question needs a prompt: the words that ask it.")
        if self.options:
            for wrong, why in replies:
                self.options[self._option("A mistake", wrong)] = why
            self.answer = None if answer is None else self._option("The answer", answer)
        elif answer is not None:
            self.answer = exact_number("The answer to a question without options", answer)
            self.mistakes = [(exact_number("A mistake", wrong), why) for wrong, why in replies]
        if answer is None and replies:
            raise SetupError("A question with mistakes needs an answer too.")
        self.kind = self._kind(kind)

    def _option(self, name: str, given: object) -> str:
        if (option := option_named(str(given), self.options)) is None:
            options = listed([shown(one) for one in self.options], "or")
            raise SetupError(f"{name} must be one of the options {options}, not {shown(given)}.")
        return option

    def _kind(self, given: Kind | None) -> Kind:
        """The first that fits, unless the author names another that does."""
        fitting: list[Kind]
        if self.options:
            fitting = ["choice"]
        elif not isinstance(self.answer, Fraction):
            fitting = ["open", "chance", "count", "amount"]
        else:
            fitting = ["count", "amount"] if self.answer.denominator == 1 else ["amount"]
            if 0 <= self.answer <= 1:
                fitting.insert(0 if 0 < self.answer < 1 else 1, "chance")
        if given is not None and given not in fitting:
            kinds = listed(map(shown, fitting), "or")
            raise SetupError(f"This question's kind can be {kinds}, not {shown(given)}.")
        return given or fitting[0]

    @property
    def is_prediction(self) -> bool:
        """It is locked in before the evidence, and never marked."""
        return self.answer is None and self.kind != "open"

    @property
    def solution(self) -> str:
        if isinstance(self.answer, str):
            return _explained(self.answer, joined([self.options[self.answer], self.working]))
        if self.answer is None:
            return self.working
        return _explained(self.written(self.answer), self.working)

    def written(self, number: Fraction) -> str:
        return both_ways(number) if self.kind == "chance" else decimal(number)

    def meanings(self, text: str) -> list[Reading]:
        """What a typed number means here. With two meanings, the pupil has to be asked."""
        read = readings(text)
        if len(read) < 2:
            return read
        # Nobody gives a chance of 16,667%, or counts 1.081 cards.
        if self.kind == "chance":
            return read[:1]
        if self.kind == "count" and read[0].value.denominator > 1:
            return read[1:]
        own = as_written_here(text, read)
        if own is None:
            return read
        known = [self.answer, *(number for number, _why in self.mistakes)]
        numbers = [number for number in known if isinstance(number, Fraction)]
        likely = [one for one in read if any(map(one.rounds, numbers))]
        return [own] if own in likely or not likely else read

    def judge(self, text: str) -> Verdict:
        if isinstance(self.answer, Fraction):
            return self._judge_number(text, self.answer)
        if (picked := option_named(text, self.options)) is None:
            quoted = [_("'{option}'", option=option) for option in self.options]
            return Verdict(False, _("Choose {options}.", options=listed(quoted, "or")))
        if picked == self.answer:
            return Verdict(True, joined([_("Right."), self.options[picked], self.working]))
        return Verdict(False, joined([_NOT_YET, self.options[picked] or self.hint]))

    def _judge_number(self, text: str, exact: Fraction) -> Verdict:
        read = self.meanings(text)
        if len(read) != 1:
            return Verdict(False, unclear(text, read))
        known = [(exact, ""), *self.mistakes]
        fits = [
            (one.value != number, place)
            for place, (number, _why) in enumerate(known)
            for one in read
            if one.value == number or (self.kind != "count" and one.rounds(number))
        ]
        if not fits:
            return Verdict(False, self._advice(read[0], exact))
        _rounded, place = min(fits)
        if place:
            return Verdict(False, joined([_NOT_YET, known[place][1]]))
        return Verdict(True, _("Right: {solution}", solution=self.solution))

    def _advice(self, given: Reading, exact: Fraction) -> str:
        off = abs(given.value - exact)
        if self.kind == "chance":
            if Reading(given.value / 100, given.step / 100).rounds(exact):
                return _("Nearly. If you mean a percentage, add the % sign.")
            if not 0 <= given.value <= 1:
                return _("Not yet. A chance lies between 0 and 1, which is 0% and 100%.")
            if Reading(1 - given.value, given.step).rounds(exact) or given.rounds(1 - exact):
                return _("Not yet. That is the chance that it does not happen.")
        rough = given.value and off <= given.step / 2
        if self.kind != "count" and (rough or off <= abs(exact) * _NEAR):
            return _(
                "Close. Give the exact fraction, or round only at the end and keep more digits."
            )
        return joined([_NOT_YET, self.hint])


def unclear(text: str, meanings: list[Reading]) -> str:
    """The reply to a number with no meaning, or with two."""
    if sides := around_colon(text):
        return _(
            "Do you mean {top} divided by {bottom}? Then type {top}/{bottom}. "
            "A colon can also mean odds: {top} for and {bottom} against.",
            top=sides[0],
            bottom=sides[1],
        )
    if not meanings:
        return joined([_("I cannot read that as a number."), HOW_TO_WRITE])
    small, large = (float(one.value) for one in meanings)
    return _(
        "Do you mean {small} or {large}? Type it again in one of those ways.",
        small=formatted(small, ".4f" if round(small, 2) != small else "g"),
        large=formatted(large, "g"),
    )


def exact_number(name: str, given: object) -> Fraction:
    """An author's number. Python's 1 / 6 is taken for one sixth, and so is "1/6"."""
    given = plain(given)
    if isinstance(given, str) and (read := readings(given)):
        return read[-1].value
    if isinstance(given, float) and isfinite(given):
        simple = Fraction(given).limit_denominator(_LARGEST_DENOMINATOR)
        return simple if isclose(simple, given, rel_tol=1e-12) else Fraction(given)
    if isinstance(given, int | Fraction) and not isinstance(given, bool):
        return Fraction(given)
    raise SetupError(f'{name} must be a number, such as 3, 0.25 or "1/6", not {shown(given)}.')


def _pairs(mistakes: Any) -> list[tuple[object, str]]:
    try:
        pairs = [
            (a, b) for a, b in (mistakes.items() if isinstance(mistakes, Mapping) else mistakes)
        ]
    except (TypeError, ValueError):
        raise SetupError('mistakes must be like {1 / 5: "Why that is wrong."}.') from None
    return [(wrong, checked("A mistake's reply", why)) for wrong, why in pairs]


def _replies(options: object) -> dict[str, str]:
    if isinstance(options, str) or not isinstance(options, Collection) or len(options) == 1:
        raise SetupError('options must be two or more, like ["yes", "no"].')
    pairs = options.items() if isinstance(options, Mapping) else ((one, "") for one in options)
    return {
        checked("An option", one if isinstance(one, str) else str(one)): checked("A reply", why)
        for one, why in pairs
    }


def option_named(text: str, options: Collection[str]) -> str | None:
    """The option that `text` spells, in English or in the current language."""
    spellings = {spell(option): option for spell in (render, str) for option in options}
    # Spelling ignores signs, which are all that tells "x < 1" from "x > 1".
    return spellings.get(text) or spellings.get(match(text, spellings) or "")


def _explained(answer: str, why: str) -> str:
    stop = "" if answer.endswith(".") else "."
    return joined([notation("{answer}{stop}", answer=answer, stop=stop), why])
