"""A unit on paper: the pupils' worksheet and the teacher's notes."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path

from stoneage_nb.core.errors import FileError
from stoneage_nb.core.files import FilePath, as_path, write_atomically
from stoneage_nb.core.messages import _, current_language, joined, ngettext, pgettext, render
from stoneage_nb.core.templating import fill
from stoneage_nb.teach.classroom.blocks import Block, Node, bullets, el, paragraphs, picture, rich
from stoneage_nb.teach.classroom.mathematics import TEX, mathml
from stoneage_nb.teach.classroom.numbers import percent
from stoneage_nb.teach.classroom.outline import Guidance as Guidance
from stoneage_nb.teach.classroom.outline import Outline
from stoneage_nb.teach.classroom.questions import BareQuestion
from stoneage_nb.teach.classroom.transcript import transcript_of
from stoneage_nb.teach.classroom.wire import Wire
from stoneage_nb.ui import art
from stoneage_nb.ui.symbols import spelled_out

_FORMULA = "\ue000"
"""Stands in for one. It is a character for private use."""


def lines(count: int = 2) -> Node:
    """Ruled room to write in."""
    return el("div.ruled", [el("div") for _line in range(count)])


def sketch(task: str) -> Node:
    """A task, and a frame to draw in."""
    return el("div.asked", el("p", rich(task)), el("div.frame"))


def boxes(count: int) -> Node:
    """Numbered boxes to tick, one for each trial."""
    return el("div.boxes", [el("span", str(number)) for number in range(1, count + 1)])


def worksheet(unit: Outline) -> str:
    """A web page to print. It has no answers."""
    story = list(paragraphs(unit.preamble()))
    parts = {
        unit.stages[0].title: story + [_asked(one) for one in unit.predictions()],
        **unit.on_paper(),
        _("Explain"): [_asked(one) for one in unit.discussions()],
        _("Exercises"): [
            _asked(one, el("span.badge", str(n))) for n, one in enumerate(unit.exercises(), 1)
        ],
    }
    names = el("div", el("p.facts", unit.facts()), el("h1", unit.title))
    body: Block = [
        el("header", picture(unit.picture), names, el("p.pupil", pgettext("pupil", "Name"))),
        el("div.goals", bullets(unit.goals)) if unit.goals else None,
        [el("section", el("h2", name), part) for name, part in parts.items() if part],
    ]
    return web_page(_title(unit), body)


def my_work(unit: Outline) -> str:
    """A web page of what the pupil has predicted, measured and answered."""
    entries = [
        el("div.asked", el("p", heading), [el("p", el("b", line)) for line in told])
        for heading, told in transcript_of(unit, ()).entries
    ]
    names = el("div", el("p.facts", unit.facts()), el("h1", unit.title))
    header = el("header", picture(unit.picture), names, el("p.pupil", pgettext("pupil", "Name")))
    return web_page(_title(unit), [header, el("section", el("h2", _("My work")), entries)])


def _title(unit: Outline) -> str:
    return _("{unit}: {title}", unit=unit.label(), title=unit.title)


def _asked(question: BareQuestion, badge: Block = None) -> Node:
    room: Block = lines(3 if question.kind == "open" else 2)
    if question.options:
        room = el("ul.ticks", [el("li", rich(option)) for option in question.options])
    elif question.is_prediction and question.kind == "chance":
        room = el("div.number-line", [el("span", percent(Fraction(n, 10))) for n in range(11)])
    return el("div.asked", el("p", badge, rich(question.prompt)), room)


def notes(unit: Outline) -> str:
    """The teacher's notes, as Markdown."""
    return spelled_out(joined(_notes(unit), "\n\n")) + "\n"


def _notes(unit: Outline) -> Iterator[str]:
    guidance = unit.guidance()
    length = ngettext("{n} minute", "{n} minutes", sum(one.minutes for one in unit.stages))
    standard = unit.standard_here() and f"Common Core {unit.standard}"
    yield _after("#", _title(unit))
    yield joined((_("Teacher's notes"), unit.topic, unit.game_titles, length, standard), " · ")
    misconceptions = _list(
        _("**“{said}”** {reply}", said=said, reply=reply)
        for said, reply in guidance.misconceptions.items()
    )
    for heading, words in (
        (_("Goals"), _list(unit.goals)),
        (_("Before you begin"), guidance.before),
        (_("Timing"), _timing(unit, guidance)),
        (_("Common misconceptions"), misconceptions),
        (_("Answers"), joined(_answers(unit, guidance), "\n\n")),
        (_("Going further"), _list(guidance.further)),
    ):
        if words:
            yield from (_after("##", heading), words)


def _answers(unit: Outline, guidance: Guidance) -> Iterator[str]:
    if guidance.worksheet:
        yield from (_("**On the worksheet**"), _list(guidance.worksheet))
    for question in unit.discussions():
        yield _("**Explain.** {question}", question=question.prompt)
        yield question.solution and _after(">", question.solution)
    for number, exercise in enumerate(unit.exercises(), 1):
        yield _("**Exercise {number}.** {question}", number=number, question=exercise.prompt)
        yield _after(">", exercise.solution)
        if exercise.mistakes:
            yield _list(
                _("If {answer}: {reply}", answer=exercise.written(wrong), reply=why)
                for wrong, why in exercise.mistakes
            )


def _timing(unit: Outline, guidance: Guidance) -> str:
    heads = [_("Minutes"), _("Stage"), _("What to do")][: 3 if guidance.stages else 2]
    rows, start = [_row(*heads), "|---" * len(heads) + "|"], 0
    for stage in unit.stages:
        end = start + stage.minutes
        to_do = [guidance.stages[stage.name]] if guidance.stages else []
        rows.append(_row(f"{start}–{end}", stage.title, *to_do))
        start = end
    return "\n".join(rows)


def _row(*cells: str) -> str:
    return "| " + " | ".join(render(cell).replace("|", r"\|") for cell in cells) + " |"


def _after(mark: str, words: str) -> str:
    return f"{mark} {render(words)}"


def _list(items: Iterable[str]) -> str:
    return "\n".join(_after("-", item) for item in items)


def notes_page(unit: Outline) -> str:
    from markdown_it import MarkdownIt

    formulas: list[str] = []

    def set_aside(found: re.Match[str]) -> str:  # Markdown would take its stars and backslashes.
        formulas.append(mathml(found[1] or found[2], bool(found[1])))
        return _FORMULA

    page = MarkdownIt("js-default").render(TEX.sub(set_aside, notes(unit).replace(_FORMULA, "")))
    body = el("div.notes", html=re.sub(_FORMULA, lambda mark: formulas.pop(0), page))
    return web_page(_("{unit}: teacher's notes", unit=unit.label()), body)


def web_page(title: str, body: Block) -> str:
    wire = Wire(body, "")
    return fill(
        "teach/classroom/paper.html",
        language=current_language().code,
        title=title,
        style=Path(__file__).with_name("paper.css").read_text(encoding="utf-8"),
        how=_("Print this page with Ctrl+P or ⌘P. It fits A4 and Letter."),
        sprite=art.sprite(wire.drawings) if wire.drawings else "",
        nodes=wire.data,
    )


def how_to_print(name: str) -> str:
    return _("To print it, open {name} from your downloads and press Ctrl+P or ⌘P.", name=name)


def save_page(path: FilePath, page: str) -> None:
    if as_path(path).suffix.lower() not in (".html", ".htm"):
        raise FileError(
            f"A handout is a web page, so end {as_path(path).name} in .html; "
            "a browser can then print it or save it as a PDF."
        )
    write_atomically(path, page.encode())
