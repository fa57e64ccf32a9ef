"""What a pupil is asked, and how an answer is judged."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from stoneage_nb.core.console import printable
from stoneage_nb.core.messages import _, joined, listed, render
from stoneage_nb.core.spelling import match
from stoneage_nb.teach.classroom.numbers import Reading, both_ways, decimal, notation, readings

HOW_TO_WRITE = _("Write one number, such as 1/6, 0.167 or 16.7%.")
_NOT_YET = _("Not yet.")
_NEAR = Fraction(1, 50)


class Verdict(NamedTuple):
    right: bool
    words: str

    def __repr__(self) -> str:
        return printable(render(self.words))

    def __bool__(self) -> bool:
        return self.right


@dataclass(frozen=True)
class Sum:
    """An exercise whose answer is a number: a chance, an exact count, or any other amount."""

    prompt: str
    answer: Fraction | int
    working: str
    hint: str = ""
    mistakes: Sequence[tuple[Fraction | int, str]] = ()
    """The usual wrong answers, each with what went wrong."""
    kind: Literal["chance", "count", "amount"] = "chance"

    @property
    def solution(self) -> str:
        return _explained(self.written(self.answer), self.working)

    def written(self, number: Fraction | int) -> str:
        return both_ways(Fraction(number)) if self.kind == "chance" else decimal(number)

    def judge(self, text: str) -> Verdict:
        read = readings(text)
        if not read:
            return Verdict(False, joined([_("I cannot read that as a number."), HOW_TO_WRITE]))
        known = [(self.answer, ""), *self.mistakes]
        fits = [
            (one.value != number, place)
            for place, (number, _why) in enumerate(known)
            for one in read
            if one.value == number or (self.kind != "count" and one.rounds(Fraction(number)))
        ]
        if not fits:
            return Verdict(False, self._advice(read[0]))
        _rounded, place = min(fits)
        if place:
            return Verdict(False, joined([_NOT_YET, known[place][1]]))
        return Verdict(True, _("Right: {solution}", solution=self.solution))

    def _advice(self, given: Reading) -> str:
        exact, off = Fraction(self.answer), abs(given.value - self.answer)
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


@dataclass(frozen=True)
class Choice:
    """An exercise with a few answers to pick from, each with the reply that it gets."""

    prompt: str
    options: Mapping[str, str]
    answer: str

    @property
    def solution(self) -> str:
        return _explained(self.answer, self.options[self.answer])

    def judge(self, text: str) -> Verdict:
        if (picked := option_named(text, self.options)) is None:
            quoted = [_("'{option}'", option=option) for option in self.options]
            return Verdict(False, _("Choose {options}.", options=listed(quoted, "or")))
        right = picked == self.answer
        return Verdict(right, joined([_("Right.") if right else _NOT_YET, self.options[picked]]))


@dataclass(frozen=True)
class Discussion:
    """A question to answer in one's own words, and a good answer to compare with."""

    prompt: str
    solution: str


@dataclass(frozen=True)
class Prediction:
    """A guess that is locked in before the evidence: one of `options`, or else a chance."""

    prompt: str
    options: Sequence[str] = ()


Exercise = Sum | Choice


def option_named(text: str, options: Collection[str]) -> str | None:
    """The option that `text` spells, in English or in the current language."""
    spellings = {spell(option): option for spell in (render, str) for option in options}
    return spellings.get(match(text, spellings) or "")


def _explained(answer: str, why: str) -> str:
    stop = "" if answer.endswith(".") else "."
    return notation("{answer}{stop} {why}", answer=answer, stop=stop, why=why)
