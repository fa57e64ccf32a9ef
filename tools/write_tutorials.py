"""Writes the rule tutorials' notebooks from their steps, and runs those that have changed.

    python -m tools.write_tutorials [--all]

A step's position and words are in stoneage_nb/teach/tutorials, where the web app gets them too.
tools/tutorials/GAME.toml has what only a notebook needs, for each chapter by its key:

    file     the notebook's name
    opening  its first paragraph
    attempt  a wrong answer to its puzzle, for the reader to mend
    after    for each step by its key, a paragraph and a cell about `game`, the one on its table
"""

import json
import re
import sys
import tomllib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from stoneage_nb.bots.bot import Bot
from stoneage_nb.games import find
from stoneage_nb.teach.tutorials.activities import in_words
from stoneage_nb.teach.tutorials.courses import all_courses
from stoneage_nb.teach.tutorials.layouts import Layout
from stoneage_nb.teach.tutorials.search import rehearse
from stoneage_nb.teach.tutorials.steps import Chapter, Course, EditPuzzle, Page, Step, set_out

ROOT = Path(__file__).resolve().parents[1]
IMPORT = "import stoneage_nb as sa\n\n"
WIDTH = 88
HOW_TO = (
    "Each section sets out a position and gives you one task. Click its first grey cell, press "
    "**Ctrl+Enter**, and play on the table that appears. A wrong move does no harm, **Hint** and "
    "**Show me** are always there, and you need not understand the Python. You may take the "
    "sections in any order, or just read them. A section's second cell looks into its game: what "
    "it shows now is from before your move, so run it again afterwards."
)


class Cell(NamedTuple):
    kind: str
    source: str


def prose(*paragraphs: str) -> Cell:
    return Cell("markdown", "\n\n".join(filter(None, paragraphs)))


def in_markdown(text: str) -> str:
    """A symbol is dropped where its name has just been said, and else replaced by that name."""

    def word(found: re.Match[str]) -> str:
        name = found[1].removesuffix("-cloud").replace("-", " ")
        just_said = " ".join(text[: found.start()].split()[-2:]).lower()
        if name in re.sub(r"\[.*?\]", "", just_said):
            return ""
        return f" {name}" if just_said[-1].isdigit() else f" the *{name}* sign"

    return re.sub(r" ?\[([a-z-]+)\]", word, text)


def literal(value: object, indent: str = "", taken: int = 0) -> str:
    """Python for plain data, on one line if it fits, and else as the formatter would have it."""
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, Bot):
        return f"sa.bot(name={literal(value.name)})"
    if isinstance(value, dict):
        items = [(f"{literal(key)}: ", one) for key, one in value.items()]
        return bracketed("{", items, "}", indent, taken)
    if isinstance(value, list | tuple):
        return bracketed("[", [("", one) for one in value], "]", indent, taken)
    return repr(value)


def bracketed(start: str, items: list[tuple[str, Any]], end: str, indent: str, taken: int) -> str:
    line = start + ", ".join(label + literal(one) for label, one in items) + end
    if "\n" not in line and len(indent) + taken + len(line) <= WIDTH:
        return line
    deeper = indent + "    "
    rows = [f"{deeper}{label}{literal(one, deeper, len(label))},\n" for label, one in items]
    return f"{start}\n{''.join(rows)}{indent}{end}"


def call(start: str, *args: object, **keywords: object) -> str:
    items = [*(("", one) for one in args), *((f"{key}=", one) for key, one in keywords.items())]
    return bracketed(f"{start}(", items, ")", "", 0)


def setting_up(course: Course, page: Page, game: str) -> str:
    if isinstance(page.game, Layout):
        made = call(f"{game} = sa.position", course.name, **page.game.parts)
    else:
        assert isinstance(page.game, partial)
        made = call(f"{game} = sa.new_game", *page.game.args, **page.game.keywords, seed=1)
    return f'{IMPORT}{made}\nsa.tutorial("{course.name}", step="{page.key}", game={game})'


def folded(summary: str, *paragraphs: str) -> str:
    return "\n\n".join([f"<details><summary>{summary}</summary>", *paragraphs, "</details>"])


def answer(step: Step) -> str:
    start, quest = set_out(step.game), rehearse(step)
    way = quest.way(start, quest.moves)
    assert way
    moves = in_markdown(in_words(start, quest, way))
    return folded("The answer, and what happens", f"**Moves:** {moves}", in_markdown(step.after))


def section(course: Course, page: Page, number: int, after: list[str]) -> Iterator[Cell]:
    # A name for each section's game, so that a cell reads its own table in whatever order it runs.
    game = f"game{number}"
    paragraph, code = after
    task = f"**Your task:** {in_markdown(page.task)}"
    yield prose(f"## {number}. {page.title}", in_markdown(page.text), task)
    yield Cell("code", setting_up(course, page, game))
    yield prose(
        answer(page) if isinstance(page, Step) else "", paragraph.replace("`game.", f"`{game}.")
    )
    yield Cell("code", re.sub(r"\bgame\b", game, code))


def summary(course: Course, chapter: Chapter) -> Iterator[Cell]:
    """Each rule in full, after the last chapter that teaches a part of it."""
    last = {
        key: one
        for one in course.chapters
        for step in one.steps
        if isinstance(step, Step)
        for key in step.teaches
    }
    rules = [find(course.name).rulebook[key] for key, one in last.items() if one is chapter]
    if rules:
        lines = [f"- **{rule.title}.** {in_markdown(rule.text)}" for rule in rules]
        yield prose("## The rules in full", "\n".join(lines))


def riddle(course: Course, number: int, puzzle: EditPuzzle, attempt: str) -> Iterator[Cell]:
    task = f"**Your task:** {in_markdown(puzzle.task)}"
    yield prose(f"## A puzzle in Python: {puzzle.title}", in_markdown(puzzle.text), task)
    opening = f'puzzle = sa.tutorial("{course.name}", chapter={number}).puzzle'
    yield Cell("code", f"{IMPORT}{opening}\npuzzle")
    yield prose("Change the middle of this cell, and run it until the engine says *Solved*.")
    yield Cell("code", f"puzzle.reset()\ngame = puzzle.game\n\n{attempt}\n\npuzzle.check()")


def onward(course: Course, number: int, extras: dict[str, Any]) -> Iterator[Cell]:
    def link(chapter: Chapter) -> str:
        return f"[{chapter.title}]({extras[chapter.key]['file']}.ipynb)"

    if number < len(course.chapters):
        news, links = "", [f"**Next:** {link(course.chapters[number])}"]
    else:
        news = (
            f"## You can play {course.title}!\n\nWhen the coached game is over, its button **Play "
            f'a real game** starts one with no coach. So does `sa.new_game("{course.name}")`.'
        )
        links = ["**Next:** [Look further into the engine](../engine/01-inspect-and-edit.ipynb)"]
    if number > 1:
        links.append(f"Back: {link(course.chapters[number - 2])}")
    yield prose(news, " · ".join([*links, "[Welcome](../../notebooks/welcome.ipynb)"]))


def extras_of(course: Course) -> dict[str, Any]:
    return tomllib.loads((ROOT / "tools" / "tutorials" / f"{course.name}.toml").read_text("utf-8"))


def file_of(course: Course, chapter: Chapter) -> Path:
    return ROOT / "tutorials" / course.name / f"{extras_of(course)[chapter.key]['file']}.ipynb"


def cells_for(course: Course, chapter: Chapter) -> list[Cell]:
    extras, number = extras_of(course), course.chapters.index(chapter) + 1
    own = extras[chapter.key]
    title = f"# {course.title} {number}: {chapter.title}"
    cells = [prose(title, own["opening"], HOW_TO if len(chapter.steps) > 1 else "")]
    for place, page in enumerate(chapter.steps, 1):
        if page.key not in own["after"]:
            raise KeyError(f"Give {page.key} a cell in tools/tutorials/{course.name}.toml.")
        cells += section(course, page, place, own["after"][page.key])
    cells += summary(course, chapter)
    if chapter.puzzle:
        cells += riddle(course, number, chapter.puzzle, own["attempt"])
    return [*cells, *onward(course, number, extras)]


def cells_in(file: Path) -> list[Cell]:
    cells = json.loads(file.read_text("utf-8"))["cells"]
    return [Cell(cell["cell_type"], "".join(cell["source"])) for cell in cells]


def write(file: Path, cells: list[Cell]) -> None:
    unrun = {"code": {"execution_count": None, "outputs": []}, "markdown": {}}
    stored = [
        {"cell_type": kind, "id": f"cell-{number}", "metadata": {}, "source": source, **unrun[kind]}
        for number, (kind, source) in enumerate(cells)
    ]
    notebook = {"cells": stored, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    file.write_text(json.dumps(notebook), "utf-8")


def main(everything: bool) -> None:
    from tools.run_notebooks import run  # It needs nbclient, which the test of the cells does not.

    for course in all_courses():
        for chapter in course.chapters:
            file, cells = file_of(course, chapter), cells_for(course, chapter)
            if everything or not file.exists() or cells_in(file) != cells:
                write(file, cells)
                run(file)


if __name__ == "__main__":
    main("--all" in sys.argv)
