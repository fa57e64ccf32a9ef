"""A class's predictions, throws and answers, added up. Nothing here has a pupil's name."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from hashlib import sha256
from typing import NamedTuple

from stoneage_nb.app.coursework import Sheet
from stoneage_nb.core.messages import _
from stoneage_nb.teach.classroom.numbers import decimal, readings
from stoneage_nb.teach.classroom.questions import BareQuestion
from stoneage_nb.teach.classroom.responses import Responses
from stoneage_nb.teach.classroom.work import Controls

_BANDS = 10


class Pool(NamedTuple):
    """The throws that were made with the same controls, and so have the same exact value."""

    controls: Controls
    scores: list[float]
    """In the order in which the class made them."""
    pupils: int


def responses_in(sheets: Mapping[str, Sheet]) -> dict[str, Responses]:
    return {pupil: Responses(sheet.work) for pupil, sheet in sheets.items() if sheet.work}


def pools(sheets: Mapping[str, Sheet]) -> dict[str, Pool]:
    """By a name for their controls, the largest first."""
    found: dict[str, tuple[Controls, list[tuple[int, float, str]]]] = {}
    for pupil, sheet in sheets.items():
        for place, throw in zip(sheet.thrown, sheet.work.throws if sheet.work else (), strict=True):
            if throw.score is not None:
                name = " ".join(map(str, ("with", *throw.controls.values())))
                found.setdefault(name, (throw.controls, []))[1].append((place, throw.score, pupil))
    made = {
        name: Pool(controls, [one[1] for one in sorted(throws)], len({one[2] for one in throws}))
        for name, (controls, throws) in found.items()
    }
    return dict(sorted(made.items(), key=lambda named: -len(named[1].scores)))


def guessed_numbers(prediction: BareQuestion, everybody: Iterable[Responses]) -> list[Fraction]:
    numbers = (one.guessed_number(prediction) for one in everybody)
    return sorted(number for number in numbers if number is not None)


def guesses(prediction: BareQuestion, everybody: Iterable[Responses]) -> dict[str, int]:
    """How many chose each option, or each band of numbers."""
    if prediction.options:
        chosen = Counter(one.guess(prediction) for one in everybody)
        return {option: chosen[option] for option in prediction.options}
    numbers = guessed_numbers(prediction, everybody)
    if prediction.kind == "chance":
        bands = Counter(min(int(number * _BANDS), _BANDS - 1) for number in numbers)
        return {
            _band(n): bands[n] for n in range(min(bands, default=0), max(bands, default=-1) + 1)
        }
    counts = Counter(numbers)
    named: Counter[str] = Counter()
    for number, count in sorted(counts.most_common(_BANDS - 1)):
        named[decimal(number)] += count
    if others := len(numbers) - named.total():
        named[_("other")] = others
    return named


def _band(number: int) -> str:
    low, last = 10 * number, number == _BANDS - 1
    return _("{low} to {high}%", low=low, high=100 if last else low + 9)


def mistakes(exercise: BareQuestion, everybody: Mapping[str, Responses]) -> dict[str, list[str]]:
    """Each wrong answer, the commonest first, with who gave it. 1/2 and 50% are the same one."""
    alike: dict[object, tuple[str, dict[str, None]]] = {}
    for pupil, responses in everybody.items():
        for attempt in responses.attempts(exercise):
            if not attempt.right:
                read = [] if exercise.options else readings(attempt.neutral)
                value = read[0].value if read else attempt.given
                alike.setdefault(value, (attempt.given, {}))[1][pupil] = None
    ranked = sorted(alike.values(), key=lambda one: -len(one[1]))
    return {given: list(pupils) for given, pupils in ranked}


def pick_of(pupil: str, prompt: str, words: str) -> str:
    """Stands for these very words: once the pupil changes them, they are no longer picked."""
    return sha256("\0".join((pupil, prompt, words)).encode()).hexdigest()[:16]
