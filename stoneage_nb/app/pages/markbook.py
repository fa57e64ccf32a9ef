"""The teacher's own view of an activity: who is where, and each answer, with names."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from stoneage_nb.app import answers
from stoneage_nb.app.classroom import Classroom
from stoneage_nb.app.coursework import Sheet
from stoneage_nb.app.library import Offer
from stoneage_nb.app.records import Assignment
from stoneage_nb.core.messages import _, joined, ngettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.numbers import decimal
from stoneage_nb.teach.classroom.questions import BareQuestion, option_named
from stoneage_nb.teach.classroom.responses import Responses
from stoneage_nb.teach.classroom.unit import Unit
from stoneage_nb.teach.lessons.base import Lesson

_MOST_MISTAKES = 5
_MOST_PICKED = 60


class Markbook:
    """It holds no answer key, since anybody can open a class of their own."""

    def __init__(
        self,
        offer: Offer,
        classroom: Classroom,
        assignment: Assignment,
        change: Callable[..., None],
    ) -> None:
        self._offer, self._assignment, self._change = offer, assignment, change
        self._pupils = sorted(classroom.record.pupils, key=lambda pupil: pupil.name.casefold())
        self._names = {pupil.id: pupil.name for pupil in self._pupils}
        self._present = classroom.audience.present
        self._sheets: Mapping[str, Sheet] = classroom.coursework.sheets(assignment.key)
        self._everybody = answers.responses_in(self._sheets)

    def drawn(self) -> Iterator[Block]:
        if not self._pupils:
            yield b.el("div.blank", b.text(_("Nobody has joined yet; show the class the code.")))
            return
        yield b.table(_("Who is where"), list(self._rows()))
        if unit := self._offer.unit:
            yield list(map(self._own_words, unit.discussions()))
            yield [self._exercise(number, one) for number, one in enumerate(unit.exercises(), 1)]

    def _rows(self) -> Iterator[list[Block]]:
        unit, stages = self._offer.unit, self._offer.stages
        steps = [decimal(number + 1) for number in range(len(stages))]
        yield [_("Pupil"), _("Is at"), *(_headings(unit) if unit else steps)]
        for pupil in self._pupils:
            sheet = self._sheets.get(pupil.id, Sheet())
            where = stages[min(sheet.stage, len(stages) - 1)] if pupil.id in self._sheets else ""
            away = None if pupil.device in self._present else b.el("span.aside", " ", _("(away)"))
            cells: list[Block] = [b.el("bdi", pupil.name), [where, away]]
            if unit:
                yield [*cells, *_cells(unit, Responses(sheet.work))]
            else:
                yield [*cells, *("✓" * (n in sheet.done) for n in range(len(stages)))]

    def _own_words(self, question: BareQuestion) -> Block:
        lines = []
        for pupil in self._pupils:
            responses = self._everybody.get(pupil.id, Responses())
            for attempt in responses.attempts(question):
                pick = answers.pick_of(pupil.id, question.prompt, attempt.given)
                on = pick in self._assignment.picked
                button = b.el(
                    "button.button",
                    _("Take it off the projector") if on else _("Project it"),
                    press=partial(self._pick, pick, not on),
                    key=f"{pick} {on}",
                )
                who = b.el("b", b.el("bdi", pupil.name))
                lines.append(b.el("li", who, b.el("bdi.said", attempt.given), button, key=pupil.id))
        return _box(question, None, b.el("ul.said-by", lines)) if lines else None

    def _pick(self, pick: str, wanted: bool) -> None:
        others = [one for one in self._assignment.picked if one != pick]
        if wanted:
            self._change(picked=(*others[1 - _MOST_PICKED :], pick), exhibit="words")
        else:
            self._change(picked=tuple(others))

    def _exercise(self, number: int, exercise: BareQuestion) -> Block:
        tried = [one for one in self._everybody.values() if one.attempts(exercise)]
        if not tried:
            return None
        solved = sum(one.solved(exercise) for one in tried)
        lines = [
            b.el(
                "li",
                b.el("b", ngettext("{n} pupil", "{n} pupils", len(who))),
                b.el("bdi.said", option_named(given, exercise.options) or given),
                b.el("span.aside", joined([self._names[one] for one in who], ", ")),
            )
            for given, who in [*answers.mistakes(exercise, self._everybody).items()][
                :_MOST_MISTAKES
            ]
        ]
        score = _("Solved by {solved} of the {total} who tried.", solved=solved, total=len(tried))
        told = joined([score, _("The commonest mistakes:")]) if lines else score
        return _box(exercise, number, [b.aside(told), b.el("ul.said-by", lines) if lines else None])


def _headings(unit: Unit) -> Iterator[Block]:
    yield from (b.el("span", _("Prediction"), title=one.prompt) for one in unit.predictions())
    if isinstance(unit, Lesson):
        yield _("Trials")
    for number, exercise in enumerate(unit.exercises(), 1):
        yield b.el("span.badge", str(number), title=exercise.prompt)


def _cells(unit: Unit, responses: Responses) -> Iterator[Block]:
    yield from (b.rich(responses.guess(one) or "") for one in unit.predictions())
    if isinstance(unit, Lesson):
        yield decimal(len(responses.work.throws))
    for exercise in unit.exercises():
        if not (attempts := responses.attempts(exercise)):
            yield ""
            continue
        last = attempts[-1]
        given = option_named(last.given, exercise.options) or last.given
        tries = ngettext("{n} attempt", "{n} attempts", len(attempts))
        yield b.el(
            "span.marked",
            "✓ " if last.right else "✗ ",
            b.el("bdi", given),
            class_="right" if last.right else "wrong",
            title=joined([given, tries], " · "),
        )


def _box(question: BareQuestion, number: int | None, body: Block) -> Block:
    badge = b.el("span.badge", str(number)) if number else None
    asked = b.el("p.prompt", badge, b.el("span", b.rich(question.prompt)))
    return b.el("div.exercise", asked, body, key=question.prompt)
