"""A pupil's work as text, and the output that keeps it in a saved notebook."""

from collections.abc import Callable, Iterable, Iterator
from html import escape
from typing import Any, NamedTuple, Protocol

from stoneage_nb.core.console import printable
from stoneage_nb.core.messages import _, joined, render, speaking
from stoneage_nb.teach.classroom.blocks import Block, Node, rich
from stoneage_nb.teach.classroom.outline import Outline
from stoneage_nb.teach.classroom.questions import BareQuestion, option_named
from stoneage_nb.teach.classroom.responses import Responses
from stoneage_nb.teach.classroom.wire import flat
from stoneage_nb.ui.screen import Screen

_LINES = ("p", "h3", "li", "strong", "div.figure", "caption")


class Pupil(Protocol):
    """Whatever holds one pupil's answers, and tells its listeners when they change."""

    responses: Responses
    listeners: list[Callable[[], None]]

    def changed(self) -> None: ...


class Entry(NamedTuple):
    heading: str
    lines: list[str]


class Transcript:
    def __init__(self, entries: Iterable[Entry], title: str = "") -> None:
        self._title = render(title)
        self.entries = [
            Entry(render(heading), list(map(render, lines))) for heading, lines in entries if lines
        ]

    def __str__(self) -> str:
        entries = ["\n    ".join([one.heading, *one.lines]) for one in self.entries]
        return "\n".join([self._title, *entries]).strip()

    def __repr__(self) -> str:
        return printable(str(self))

    def _repr_html_(self) -> str:
        entries = "".join(
            f"<li>{escape(heading)}<br><b>{'<br>'.join(map(escape, lines))}</b></li>"
            for heading, lines in self.entries
        )
        title = self._title and f"<p>{escape(self._title)}</p>"
        listed = entries and f"<ul>{entries}</ul>"
        return f'<div class="tex2jax_ignore mathjax_ignore">{title}{listed}</div>'


def words_in(block: Block) -> str:
    def of(one: object) -> str:
        if not isinstance(one, Node):
            return render(one) if isinstance(one, str) else ""
        if "drawing" in one.attributes:
            return ""  # A symbol stands beside its word.
        after = " " if one.selector == "span.badge" else ""
        return one.attributes.get("data-tex") or "".join(map(of, flat(one.children))) + after

    return " ".join("".join(map(of, flat(block))).split())


def is_line(node: Node) -> bool:
    return node.selector in _LINES or node.selector.startswith("p.")


def _lines_in(block: Block) -> Iterator[str]:
    for one in flat(block):
        if isinstance(one, Node):
            yield from [words_in(one)] if is_line(one) else _lines_in(one.children)


def answers_to(responses: Responses, question: BareQuestion, number: int | None = None) -> Entry:
    heading = words_in(rich(question.prompt))
    if number:
        heading = _("Exercise {number}: {question}", number=number, question=heading)
    if guess := responses.guess(question):
        return Entry(heading, [_("Predicted: {guess}", guess=guess)])
    told = {True: _("{answer} (right)"), False: _("{answer} (wrong)"), None: _("“{answer}”")}
    attempts = [
        told[one.right].format(answer=option_named(one.given, question.options) or one.given)
        for one in responses.attempts(question)
    ]
    return Entry(heading, [joined(attempts, "; ")] if attempts else [])


def transcript_of(unit: Outline, further: Iterable[BareQuestion]) -> Transcript:
    responses, exercises = unit.responses, unit.exercises()
    entries = [
        *(answers_to(responses, one) for one in unit.predictions()),
        Entry(_("Results"), list(_lines_in(unit.results()))),
        *(answers_to(responses, one) for one in unit.discussions()),
        *(answers_to(responses, one, number) for number, one in enumerate(exercises, 1)),
        *(answers_to(responses, one) for one in further),
    ]
    if not any(entry.lines for entry in entries):
        return Transcript((), _("Your answers will be listed here, and saved with the notebook."))
    solved = sum(map(responses.solved, exercises))
    score = _("{solved} of {total} solved.", solved=solved, total=len(exercises))
    return Transcript(entries, joined([_("Your answers."), score if exercises else ""]))


def display_with_transcript(screen: Screen, pupil: Pupil, write: Callable[[], Transcript]) -> None:
    """A notebook saves no widget, so an output under it follows the answers as text."""
    from IPython.display import display

    from stoneage_nb.ui.stand_in import show

    def bundle() -> dict[str, Any]:
        with speaking(screen.language):
            transcript = write()
        return {"text/plain": str(transcript), "text/html": transcript._repr_html_()}

    latest = bundle()

    def follow() -> None:
        nonlocal latest
        if (now := bundle()) != latest:
            latest = now
            output.update(now, raw=True)

    show(*screen._repr_mimebundle_())
    if output := display(latest, raw=True, display_id=True):
        pupil.listeners.append(follow)
