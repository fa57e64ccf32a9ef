"""One pupil's predictions and answers, and the blocks that take them."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _, joined, ngettext, pgettext
from stoneage_nb.core.spelling import unknown
from stoneage_nb.teach.classroom.blocks import Block, Node, button, el, rich, row
from stoneage_nb.teach.classroom.numbers import MAX_LENGTH, around_colon, decimal, percent, readings
from stoneage_nb.teach.classroom.questions import (
    HOW_TO_WRITE,
    BareQuestion,
    Verdict,
    option_named,
    unclear,
)
from stoneage_nb.teach.classroom.work import MAX_ATTEMPTS, MAX_WORDS, Attempt, Work

_TRIES_BEFORE_SOLUTION = 2
_KEPT = re.compile(r"-?\d{1,99}(/[1-9]\d{0,99})?")
_SCALE = (pgettext("chance", "never"), pgettext("chance", "even"), pgettext("chance", "always"))


class Responses:
    """Reads and writes a `Work`. Only drafts are kept beside that."""

    def __init__(self, work: Work | None = None) -> None:
        self.work = work or Work()
        self._drafts: dict[str, str] = {}
        self._unclear: dict[str, tuple[str, Verdict]] = {}
        """By prompt: an answer with two meanings, which is no attempt, and our question."""

    def pose(self, question: BareQuestion, number: int | None = None) -> Node:
        """Any kind of question, with the means to answer it."""
        if question.is_prediction:
            return self.predict(question)
        return self.discuss(question) if question.kind == "open" else self.ask(question, number)

    def take(self, question: BareQuestion, text: str) -> Verdict:
        """An answer to any kind of question."""
        if question.is_prediction:
            self.lock(question, text)
            return Verdict(True, _("Locked in: {guess}", guess=self.guess(question)))
        if question.kind == "open":
            self.write(question, text)
            return Verdict(True, _("Your answer is kept."))
        return self.answer(question, text)

    def attempts(self, question: BareQuestion) -> list[Attempt]:
        return self.work.answers.get(question.prompt, [])

    # Predictions

    def guess(self, prediction: BareQuestion) -> str | None:
        """What was locked in: an option, a percentage or an amount."""
        if (number := self.guessed_number(prediction)) is not None:
            return percent(number) if prediction.kind == "chance" else decimal(number)
        locked = self.work.predictions.get(prediction.prompt)
        return next((option for option in prediction.options if option == locked), None)

    def lock(self, prediction: BareQuestion, text: str) -> None:
        if (locked := self.guess(prediction)) is not None:
            raise SetupError(
                _(
                    "Your prediction is locked in at {guess}; start again to change it.",
                    guess=locked,
                )
            )
        guess: object
        meanings = prediction.meanings(text)
        numbers = [one.value for one in meanings]
        if prediction.options:
            if (guess := option_named(text, prediction.options)) is None:
                raise SetupError(unknown("prediction", text, prediction.options))
        elif prediction.kind != "chance":
            if len(numbers) != 1:
                raise SetupError(unclear(text, meanings))
            guess = numbers[0]
        elif (guess := next((one for one in numbers if 0 <= one <= 1), None)) is None:
            fault = _("{given} is not a chance from 0% to 100%.", given=shown(text))
            raise SetupError(joined([fault, HOW_TO_WRITE]))
        self.work.predictions[str(prediction.prompt)] = str(guess)

    def guessed_number(self, prediction: BareQuestion) -> Fraction | None:
        locked = self.work.predictions.get(prediction.prompt, "")
        return Fraction(locked) if not prediction.options and _KEPT.fullmatch(locked) else None

    def predict(self, prediction: BareQuestion) -> Node:
        prompt = prediction.prompt
        draft = self._drafts.get(prompt, "")
        choose = partial(self._drafts.__setitem__, prompt)
        body: Block
        if locked := self.guess(prediction):
            told = rich(_("Locked in: **{guess}**", guess=locked))
            body = el("p.locked", told, tabindex=-1, data_next=True)
        elif prediction.options:
            lock = partial(self.lock, prediction, draft)
            body = row(
                _options(prediction, choose, draft),
                button(_("Lock it in"), lock, primary=True, disabled=not draft),
            )
        elif prediction.kind != "chance":
            typed = partial(self.lock, prediction)
            body = _number_form("", _("Your prediction"), _("Lock it in"), typed)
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

    # Open questions

    def write(self, question: BareQuestion, text: str) -> None:
        if len(text) > MAX_WORDS:
            raise SetupError(
                _("An answer can have {most:,} characters; shorten it.", most=MAX_WORDS)
            )
        if text.strip():
            self.work.answers[str(question.prompt)] = [Attempt(text.strip(), None)]
        else:
            self.work.answers.pop(question.prompt, None)

    def discuss(self, question: BareQuestion) -> Node:
        """The good answer is sent only once the pupil has written their own."""
        given = "".join(one.given for one in self.attempts(question))
        write, label = partial(self.write, question), _("In your own words")
        box = el(
            "textarea",
            typed=given,
            rows=2,
            maxlength=MAX_WORDS,
            aria_label=label,
            placeholder=label,
        )
        kept = el("span.aside", _("Your answer is kept.") if given else "", role="status")
        keep = el("button.button", _("Keep my answer"))
        form = el("form.own-words", box, row(keep, kept), submit=write)
        good = question.solution if given else _("Write your own answer first.")
        compare = _folded(_("Compare with a good answer"), good) if question.solution else None
        return _box("exercise", question.prompt, [form, compare])

    # Exercises

    def answer(self, exercise: BareQuestion, text: str) -> Verdict:
        verdict, earlier = exercise.judge(text), self.attempts(exercise)
        given = option_named(text, exercise.options) or text[:MAX_WORDS]
        meanings = [] if exercise.options else exercise.meanings(text)
        if len(meanings) > 1 or (not exercise.options and around_colon(text)):
            self._unclear[exercise.prompt] = text, verdict
            return verdict
        self._unclear.pop(exercise.prompt, None)
        local = meanings and (len(readings(text)) > 1 or any(map(str.isalpha, text)))
        attempt = Attempt(str(given), verdict.right, str(meanings[0]) if local else "")
        if text.strip() and earlier[-1:] != [attempt]:
            self.work.answers[str(exercise.prompt)] = [*earlier[: MAX_ATTEMPTS - 1], attempt]
        return verdict

    def solved(self, exercise: BareQuestion) -> bool:
        return any(one.right for one in self.attempts(exercise)[-1:])

    def ask(self, exercise: BareQuestion, number: int | None = None) -> Node:
        prompt, attempts = exercise.prompt, self.attempts(exercise)
        given, verdict = self._unclear.get(prompt, ("", None))
        if attempts and not given:
            given, verdict = attempts[-1].given, exercise.judge(attempts[-1].neutral)
        answer = partial(self.answer, exercise)
        if exercise.options:
            entry = _options(exercise, answer, given)
        else:
            entry = _number_form(given, _("Your answer"), pgettext("answer", "Check"), answer)
        reply = None
        if verdict is not None:
            mark = "unclear" if prompt in self._unclear else "right" if verdict else "wrong"
            reply = el("p.reply", rich(verdict.words), class_=mark)
        stuck = not verdict and _different(exercise, attempts) >= _TRIES_BEFORE_SOLUTION
        way_out = _folded(_("Show the answer"), exercise.solution) if stuck else None
        body = [entry, el("div", reply, role="status"), way_out]
        return _box("exercise.solved" if verdict else "exercise", prompt, body, number)

    def ask_all(self, exercises: Sequence[BareQuestion]) -> Block:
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
        return self.work.steps.get(name, 1)

    def unfold(self, name: str, *steps: Block) -> Block:
        """Steps that appear one click at a time, so that a class can think ahead of them."""
        count = min(self.unfolded(name), len(steps))
        blocks = [
            el("div.step", step, key=f"{name} {number}", tabindex=-1, data_next=number == count)
            for number, step in enumerate(steps[:count], 1)
        ]
        more = partial(self.work.steps.__setitem__, name, count + 1)
        label = _("Show step {number} of {total}", number=count + 1, total=len(steps))
        onward = button(label, more, key=f"{name} {count}")
        return [blocks, row(onward) if count < len(steps) else None]


def _different(exercise: BareQuestion, attempts: Sequence[Attempt]) -> int:
    """How many answers were tried: 1/4 and 0.25 are one, and "dunno" is none."""
    if exercise.options:
        return len({one.given for one in attempts})
    return len({read.value for one in attempts for read in exercise.meanings(one.neutral)[:1]})


def _options(question: BareQuestion, choose: Callable[[str], object], chosen: str) -> Node:
    options = [
        el("button", rich(one), press=partial(choose, one), aria_pressed=one == chosen, key=one)
        for one in question.options
    ]
    return el("div.options.wide", options)


def _number_form(given: str, label: str, action: str, submit: Callable[[str], object]) -> Node:
    field = el("input", typed=given, aria_label=label, autocomplete="off", maxlength=MAX_LENGTH)
    return el("form.line-up", field, el("button.button.big", action), submit=submit)


def _folded(handle: str, words: str) -> Node:
    return el("details", el("summary", handle), el("p", rich(words)))


def _box(kind: str, prompt: str, body: Block, number: int | None = None) -> Node:
    badge = el("span.badge", str(number)) if number else None
    asked = el("p.prompt", badge, el("span", rich(prompt)))
    return el(f"div.{kind}", asked, body, key=prompt, role="group", aria_label=prompt)
