"""The sheets of a class's workbook that hold its work in lessons, labs and tutorials."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

import msgspec

from stoneage_nb.app.classroom import Classroom
from stoneage_nb.app.coursework import Sheet
from stoneage_nb.app.library import Library
from stoneage_nb.core.messages import joined, pgettext, render

Row = Sequence[object]

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class _Activity(msgspec.Struct):
    title: str
    stages: list[str] = []
    choices: list[str] = []
    """The prompts of the predictions that have options, and so no number."""
    words: dict[str, str] = {}
    """Prompts and options, which are stored in English, in the teacher's language."""


class StoredWork(msgspec.Struct):
    activities: dict[str, _Activity]
    sheets: list[tuple[str, str, str]]
    """An activity's key, a nickname, and a sheet as JSON."""


def stored_work(classroom: Classroom, library: Library) -> StoredWork:
    names = {pupil.id: pupil.name for pupil in classroom.record.pupils}
    stored = [(key, names[who], text) for key, who, text in classroom.coursework.stored()]
    activities = {}
    for key in {one[0] for one in stored}:
        activities[key] = _Activity(key)
        if offer := library.offers.get(key):
            from stoneage_nb.teach.classroom.blocks import unmarked  # Slow to import.

            unit = offer.unit
            asked = unit.predictions() if unit else ()
            questions = (*asked, *unit.discussions(), *unit.exercises()) if unit else ()
            texts = (text for one in questions for text in (one.prompt, *one.options))
            activities[key] = _Activity(
                render(joined([offer.facts, offer.title], " · ")),
                list(map(render, offer.stages)),
                [str(one.prompt) for one in asked if one.options],
                {str(text): unmarked(render(text)) for text in texts},
            )
    return StoredWork(activities, stored)


def work_sheets(stored: StoredWork) -> dict[str, list[Row]]:
    """By title. A class that has only played games has none."""
    who = [pgettext("spreadsheet", "activity"), pgettext("spreadsheet", "nickname")]
    tables: dict[str, list[Row]] = {
        pgettext("spreadsheet", "Progress"): [
            [
                *who,
                pgettext("spreadsheet", "is at"),
                pgettext("spreadsheet", "steps done"),
                pgettext("spreadsheet", "throws"),
                pgettext("spreadsheet", "exercises solved"),
            ]
        ],
        pgettext("spreadsheet", "Predictions"): [
            [*who, pgettext("spreadsheet", "question"), pgettext("spreadsheet", "prediction")]
        ],
        pgettext("spreadsheet", "Throws"): [
            [
                *who,
                pgettext("spreadsheet", "number in the class"),
                pgettext("spreadsheet", "controls"),
                pgettext("spreadsheet", "outcome"),
                pgettext("spreadsheet", "score"),
            ]
        ],
        pgettext("spreadsheet", "Answers"): [
            [
                *who,
                pgettext("spreadsheet", "question"),
                pgettext("spreadsheet", "answer"),
                pgettext("spreadsheet", "right"),
                pgettext("spreadsheet", "attempts"),
            ]
        ],
        pgettext("spreadsheet", "Attempts"): [
            [
                *who,
                pgettext("spreadsheet", "question"),
                pgettext("spreadsheet", "attempt"),
                pgettext("spreadsheet", "answer"),
                pgettext("spreadsheet", "right"),
            ]
        ],
    }
    for key, name, text in stored.sheets:
        activity = stored.activities[key]
        for title, row in _rows(activity, msgspec.json.decode(text, type=Sheet)):
            said = (activity.words.get(one, one) if isinstance(one, str) else one for one in row)
            tables[title].append([_fit(cell) for cell in (activity.title, name, *said)])
    return tables if stored.sheets else {}


def _rows(activity: _Activity, sheet: Sheet) -> Iterator[tuple[str, Row]]:
    stage = next(iter(activity.stages[sheet.stage :]), sheet.stage + 1)
    if (work := sheet.work) is None:
        yield "Progress", [stage, len(sheet.done), None, None]
        return
    solved = sum(bool(attempts[-1].right) for attempts in work.answers.values())
    yield "Progress", [stage, None, len(work.throws), solved]
    for prompt, guess in work.predictions.items():
        value: object = guess
        if prompt not in activity.choices:
            with suppress(ValueError, ZeroDivisionError, OverflowError):
                value = float(Fraction(guess))
        yield "Predictions", [prompt, value]
    for place, throw in zip(sheet.thrown, work.throws, strict=True):
        controls = ", ".join(f"{name}={value}" for name, value in throw.controls.items())
        yield "Throws", [place, controls or None, throw.outcome, throw.score]
    for prompt, attempts in work.answers.items():
        yield "Answers", [prompt, attempts[-1].given, attempts[-1].right, len(attempts)]
        for number, attempt in enumerate(attempts, 1):
            if attempt.right is not None:
                yield "Attempts", [prompt, number, attempt.given, attempt.right]


def _fit(cell: object) -> object:
    return _NOT_IN_XML.sub("\ufffd", cell) if isinstance(cell, str) else cell
