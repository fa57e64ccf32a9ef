"""A unit on paper: the pupils' worksheet and the teacher's notes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from stoneage_nb.core.errors import FileError
from stoneage_nb.core.files import FilePath, as_path, write_atomically
from stoneage_nb.teach.classroom.blocks import Block, Node, bullets, el, picture, rich
from stoneage_nb.teach.classroom.questions import Choice, Discussion, Exercise, Prediction, Sum
from stoneage_nb.teach.classroom.wire import Wire
from stoneage_nb.ui import art

if TYPE_CHECKING:
    from stoneage_nb.teach.classroom.unit import Unit

_MOTIF = re.compile(r"\[([a-z-]+)\]")


class Guidance(NamedTuple):
    """A unit's own part of the teacher's notes, in Markdown."""

    before: str
    """What pupils should know already, and what to have ready."""
    stages: Mapping[str, str]
    """What to do and say, by stage."""
    misconceptions: Mapping[str, str]
    """What pupils say, and how to answer it."""
    further: Sequence[str] = ()
    worksheet: Sequence[str] = ()
    """Answers to the parts that `on_paper` adds."""


def lines(count: int = 2) -> Node:
    """Ruled room to write in."""
    return el("div.ruled", [el("div") for _ in range(count)])


def sketch(task: str) -> Node:
    """A task, and a frame to draw in."""
    return el("div.asked", el("p", rich(task)), el("div.frame"))


def boxes(count: int) -> Node:
    """Numbered boxes to tick, one for each trial."""
    return el("div.boxes", [el("span", str(number)) for number in range(1, count + 1)])


def worksheet(unit: "Unit") -> str:
    """A web page to print. It has no answers."""
    story = [el("p", rich(unit.preamble()))] if unit.preamble() else []
    parts = {
        unit.stages[0].title: story + [_asked(one) for one in unit.predictions()],
        **unit.on_paper(),
        "Explain": [_asked(one) for one in unit.discussions()],
        "Exercises": [
            _asked(one, el("span.badge", str(n))) for n, one in enumerate(unit.exercises(), 1)
        ],
    }
    facts = " · ".join(filter(None, (unit.label(), unit.game_titles, unit.standard)))
    names = el("div", el("p.facts", facts), el("h1", unit.title))
    wire = Wire(
        [
            el("header", picture(unit.picture), names, el("p.pupil", "Name")),
            el("div.goals", bullets(unit.goals)),
            [el("section", el("h2", name), part) for name, part in parts.items() if part],
        ],
        "",
    )
    body = art.sprite(wire.drawings) + "".join(map(_html, wire.data))
    return _page(f"{unit.label()}: {unit.title}", body)


def _asked(question: Prediction | Discussion | Exercise, badge: Block = None) -> Node:
    room: Block = lines(3 if isinstance(question, Discussion) else 2)
    if isinstance(question, Prediction | Choice) and question.options:
        room = el("ul.ticks", [el("li", option) for option in question.options])
    elif isinstance(question, Prediction):
        room = el("div.number-line", [el("span", f"{share}%") for share in range(0, 101, 10)])
    return el("div.asked", el("p", badge, rich(question.prompt)), room)


def _html(node: Any) -> str:
    if isinstance(node, str):
        return escape(node)
    if "face" in node:
        face = node["face"]
        return f'<span class="card">{face["picture"]}<b>{escape(face["name"])}</b></span>'
    if "back" in node:
        return f'<span class="card">{node["back"]}</span>'
    (tag, *classes), attributes = node["tag"].split("."), dict(node["with"])
    inner = attributes.pop("html", "") + "".join(map(_html, node["in"]))
    if drawing := attributes.pop("drawing", None):
        inner = f'<svg class="motif"><use href="#sa-{drawing}"/></svg>'
    attributes["class"] = " ".join([*classes, attributes.get("class", "")]).strip()
    written = "".join(f' {name}="{escape(str(v))}"' for name, v in attributes.items() if v)
    return f"<{tag}{written}>{inner}</{tag}>"


def notes(unit: "Unit") -> str:
    """The teacher's notes, as Markdown."""
    return _MOTIF.sub(r"\1", "\n\n".join(_notes(unit))) + "\n"


def _notes(unit: "Unit") -> Iterator[str]:
    guidance, minutes = unit.guidance(), sum(stage.minutes for stage in unit.stages)
    standard = unit.standard and f"Common Core {unit.standard}"
    yield f"# {unit.label()}: {unit.title}"
    facts = ("Teacher's notes", unit.topic, unit.game_titles, f"{minutes} minutes", standard)
    yield " · ".join(filter(None, facts))
    yield from ("## Goals", _list(unit.goals), "## Before you begin", guidance.before, "## Timing")
    rows, start = ["| Minutes | Stage | What to do |", "|---|---|---|"], 0
    for stage in unit.stages:
        doing = guidance.stages[stage.name].replace("|", r"\|")
        rows.append(f"| {start}–{start + stage.minutes} | {stage.title} | {doing} |")
        start += stage.minutes
    yield from ("\n".join(rows), "## Common misconceptions")
    yield _list([f"**“{said}”** {reply}" for said, reply in guidance.misconceptions.items()])
    yield "## Answers"
    if guidance.worksheet:
        yield from ("**On the worksheet**", _list(guidance.worksheet))
    for question in unit.discussions():
        yield from (f"**Explain.** {question.prompt}", f"> {question.solution}")
    for number, exercise in enumerate(unit.exercises(), 1):
        yield from (f"**Exercise {number}.** {exercise.prompt}", f"> {exercise.solution}")
        if isinstance(exercise, Sum) and exercise.mistakes:
            yield _list([f"If {exercise.written(n)}: {why}" for n, why in exercise.mistakes])
    if guidance.further:
        yield from ("## Going further", _list(guidance.further))


def _list(items: Sequence[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def notes_page(unit: "Unit") -> str:
    from markdown_it import MarkdownIt

    body = MarkdownIt("js-default").render(notes(unit))
    return _page(f"{unit.label()}: teacher's notes", f'<div class="notes">{body}</div>')


def _page(title: str, body: str) -> str:
    style = Path(__file__).with_name("paper.css").read_text(encoding="utf-8")
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        f'<meta name="viewport" content="width=device-width"><title>{escape(title)}</title>'
        f'<style>{style}</style></head><body><main><p class="how">Print this page with Ctrl+P or '
        f"⌘P. It fits A4 and Letter.</p>{body}</main></body></html>"
    )


def save_page(path: FilePath, page: str) -> None:
    if as_path(path).suffix.lower() not in (".html", ".htm"):
        raise FileError(
            f"A worksheet is a web page, so end {as_path(path).name} in .html; "
            "a browser can then print it or save it as a PDF."
        )
    write_atomically(path, page.encode())
