"""Questions that stand by themselves in a notebook."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from stoneage_nb.core.messages import joined, render
from stoneage_nb.core.values import plain
from stoneage_nb.teach.classroom.blocks import Block, el
from stoneage_nb.teach.classroom.page import Page
from stoneage_nb.teach.classroom.questions import BareQuestion, Verdict
from stoneage_nb.teach.classroom.responses import Responses
from stoneage_nb.teach.classroom.transcript import (
    Pupil,
    Transcript,
    answers_to,
    display_with_transcript,
)
from stoneage_nb.ui.symbols import spelled_out


class QuestionScreen(Page):
    def __init__(self, pupil: Pupil, posed: Sequence[tuple[BareQuestion, int | None]]) -> None:
        """Each question may have a number."""
        super().__init__()
        self._pupil, self._posed = pupil, posed
        pupil.listeners.append(self.redraw)

    def blocks(self) -> Block:
        return el("div.stage", [self._pupil.responses.pose(*one) for one in self._posed])

    def handled(self) -> None:
        self._pupil.changed()

    def close(self) -> None:
        if self.redraw in self._pupil.listeners:
            self._pupil.listeners.remove(self.redraw)

    def __repr__(self) -> str:
        return "\n\n".join(_as_markdown(*one) for one in self._posed)

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        data, metadata = super()._repr_mimebundle_()
        return data | {"text/markdown": repr(self)}, metadata

    def _ipython_display_(self) -> None:
        display_with_transcript(self, self._pupil, self._transcript)

    def _transcript(self) -> Transcript:
        return Transcript([answers_to(self._pupil.responses, *one) for one in self._posed])


def _as_markdown(question: BareQuestion, number: int | None) -> str:
    asked = spelled_out(joined([f"**{number}.**" if number else "", question.prompt]))
    options = "".join(f"\n- {render(option)}" for option in question.options)
    return f"{asked}\n{options}".strip()


class _OwnWork:
    """The answers to a question that belongs to no lesson."""

    def __init__(self) -> None:
        self.responses = Responses()
        self.listeners: list[Callable[[], None]] = []

    def changed(self) -> None:
        for listener in list(self.listeners):
            listener()


class Question(BareQuestion):
    """A question for a lesson. As a cell's last line it asks itself.

    With a number as its `answer` it takes a number, and with `options` one of those. `working` is
    shown after a right answer, `mistakes` maps the usual wrong answers to their replies, and `hint`
    is the reply to any other. With neither answer nor options, it is answered in one's own words.

    With `options`, or a `kind` such as "chance", but no answer, it is a prediction.
    """

    @cached_property
    def _own(self) -> _OwnWork:
        return _OwnWork()

    def check(self, answer: str | float | Fraction) -> Verdict:
        """Answer it, and get the reply that the screen gives."""
        verdict = self._own.responses.take(self, as_typed(answer))
        self._own.changed()
        return verdict

    def _screen(self) -> QuestionScreen:
        return QuestionScreen(self._own, [(self, None)])

    def widget(self, language: str | None = None) -> Any:
        """The question as an ipywidgets widget."""
        return self._screen().widget(language)

    def panel(self, language: str | None = None) -> Any:
        """The question as a Panel viewable."""
        return self._screen().panel(language)

    def __panel__(self) -> Any:
        return self.panel()

    def _ipython_display_(self) -> None:
        self._screen()._ipython_display_()

    def __repr__(self) -> str:
        return f"<Question: {render(self.prompt)}>"


def as_typed(answer: object) -> str:
    answer = plain(answer)
    return f"{answer:.12f}".rstrip("0") if isinstance(answer, float) else str(answer)
