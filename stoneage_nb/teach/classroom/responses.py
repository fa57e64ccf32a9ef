"""One pupil's predictions and answers, and the blocks that take them."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _, joined, ngettext, pgettext
from stoneage_nb.core.spelling import unknown
from stoneage_nb.teach.classroom.blocks import Block, Node, button, el, rich, row
from stoneage_nb.teach.classroom.numbers import MAX_LENGTH, percent, readings
from stoneage_nb.teach.classroom.questions import (
    HOW_TO_WRITE,
    Choice,
    Discussion,
    Exercise,
    Prediction,
    Verdict,
    option_named,
)

_TRIES_BEFORE_SOLUTION = 2
_SCALE = (pgettext("chance", "never"), pgettext("chance", "even"), pgettext("chance", "always"))


class Responses:
    """Everything is kept by its prompt's message, which is the same in every language.

    So a question that changes with a control starts afresh.
    """

    def __init__(self) -> None:
        self._drafts: dict[str, str] = {}
        self._locked: dict[str, str | Fraction] = {}
        self._tries: dict[str, int] = {}
        self._verdicts: dict[str, Verdict] = {}
        self._steps: dict[str, int] = {}

    # Predictions

    def guess(self, prediction: Prediction) -> str | None:
        """What was locked in: an option, or a percentage."""
        locked = self._locked.get(prediction.prompt)
        return percent(locked) if isinstance(locked, Fraction) else locked

    def lock(self, prediction: Prediction, text: str) -> None:
        if (locked := self.guess(prediction)) is not None:
            raise SetupError(
                _(
                    "Your prediction is locked in at {guess}; start again to change it.",
                    guess=locked,
                )
            )
        if prediction.options:
            if (option := option_named(text, prediction.options)) is None:
                raise SetupError(unknown("prediction", text, prediction.options))
            self._locked[prediction.prompt] = option
        elif chances := [one.value for one in readings(text) if 0 <= one.value <= 1]:
            self._locked[prediction.prompt] = chances[0]
        else:
            fault = _("{given} is not a chance from 0% to 100%.", given=shown(text))
            raise SetupError(joined([fault, HOW_TO_WRITE]))

    def guessed_chance(self, prediction: Prediction) -> Fraction | None:
        locked = self._locked.get(prediction.prompt)
        return locked if isinstance(locked, Fraction) else None

    def predict(self, prediction: Prediction) -> Node:
        prompt = prediction.prompt
        draft = self._drafts.get(prompt, "")
        choose = partial(self._drafts.__setitem__, prompt)
        body: Block
        if locked := self.guess(prediction):
            told = rich(_("Locked in: **{guess}**", guess=locked))
            body = el("p.locked", told, tabindex=-1, data_next=True)
        elif prediction.options:
            options = [
                el("button", one, press=partial(choose, one), aria_pressed=one == draft, key=one)
                for one in prediction.options
            ]
            lock = partial(self.lock, prediction, draft)
            body = row(
                el("div.options.wide", options),
                button(_("Lock it in"), lock, primary=True, disabled=not draft),
            )
        else:
            draft = draft if draft.isdecimal() and len(draft) <= 3 else "50"
            reading = percent(Fraction(int(draft), 100))
            scale = {"type": "range", "min": 0, "max": 100, "aria_valuetext": reading}
            slider = el(
                "input", value=draft, change=choose, aria_label=_("Your prediction"), **scale
            )
            ends = el("div.ends", [el("span", word) for word in _SCALE])
            lock = partial(self.lock, prediction, f"{draft}%")
            body = row(
                el("div.scale", slider, ends),
                el("b.guess", reading),
                button(_("Lock it in"), lock, primary=True),
            )
        return _box("prediction", prompt, body)

    # Exercises

    def answer(self, exercise: Exercise, text: str) -> Verdict:
        prompt = exercise.prompt
        self._drafts[prompt] = text[: MAX_LENGTH * 10]
        self._tries[prompt] = self._tries.get(prompt, 0) + 1
        self._verdicts[prompt] = exercise.judge(text)
        return self._verdicts[prompt]

    def solved(self, exercise: Exercise) -> bool:
        return bool(self._verdicts.get(exercise.prompt))

    def ask(self, exercise: Exercise, number: int | None = None) -> Node:
        prompt = exercise.prompt
        given, verdict = self._drafts.get(prompt, ""), self._verdicts.get(prompt)
        answer = partial(self.answer, exercise)
        if isinstance(exercise, Choice):
            options = [
                el("button", one, press=partial(answer, one), aria_pressed=one == given, key=one)
                for one in exercise.options
            ]
            entry = el("div.options.wide", options)
        else:
            plain = {"autocomplete": "off", "maxlength": MAX_LENGTH}
            field = el("input", typed=given, aria_label=_("Your answer"), **plain)
            entry = el(
                "form.line-up",
                field,
                el("button.button.big", pgettext("answer", "Check")),
                submit=answer,
            )
        reply = None
        if verdict is not None:
            reply = el("p.reply", rich(verdict.words), class_="right" if verdict else "wrong")
        stuck = not verdict and self._tries.get(prompt, 0) >= _TRIES_BEFORE_SOLUTION
        way_out = _folded(_("Show the answer"), exercise.solution) if stuck else None
        body = [entry, el("div", reply, role="status"), way_out]
        return _box("exercise.solved" if verdict else "exercise", prompt, body, number)

    def ask_all(self, exercises: Sequence[Exercise]) -> Block:
        solved = sum(map(self.solved, exercises))
        if solved == len(exercises):
            praise = ngettext(
                "[star] {n} solved. Well done!", "[star] All {n} solved. Well done!", solved
            )
            top = el("p.reply.right", rich(praise))
        else:
            score = _("{solved} of {total} solved.", solved=solved, total=len(exercises))
            forms = _("Fractions, decimals and percentages all count.")
            top = el("p.aside", el("b", score), " ", forms)
        return [top, [self.ask(one, number) for number, one in enumerate(exercises, 1)]]

    # One step at a time

    def unfolded(self, name: str) -> int:
        return self._steps.get(name, 1)

    def unfold(self, name: str, *steps: Block) -> Block:
        """Steps that appear one click at a time, so that a class can think ahead of them."""
        count = min(self.unfolded(name), len(steps))
        blocks = [
            el("div.step", step, key=f"{name} {number}", tabindex=-1, data_next=number == count)
            for number, step in enumerate(steps[:count], 1)
        ]
        more = partial(self._steps.__setitem__, name, count + 1)
        label = _("Show step {number} of {total}", number=count + 1, total=len(steps))
        onward = button(label, more, key=f"{name} {count}")
        return [blocks, row(onward) if count < len(steps) else None]


def discuss(question: Discussion) -> Node:
    answer = _folded(_("Say it in your own words, then compare"), question.solution)
    return _box("exercise", question.prompt, answer)


def _folded(handle: str, words: str) -> Node:
    return el("details", el("summary", handle), el("p", rich(words)))


def _box(kind: str, prompt: str, body: Block, number: int | None = None) -> Node:
    badge = el("span.badge", str(number)) if number else None
    asked = el("p.prompt", badge, el("span", rich(prompt)))
    return el(f"div.{kind}", asked, body, key=prompt, role="group", aria_label=prompt)
