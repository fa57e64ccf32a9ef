"""What nbval does not check: the links, the order of the cells, and the puzzles' answers."""

import json
from pathlib import Path

import pytest

from tests.teach.tutorials.learner import COURSES, each_course, page_of, press

FOLDER = Path(__file__).parents[3] / "tutorials"


def files_of(course):
    return sorted((FOLDER / course.name).glob("*.ipynb"))


def cells_of(file, kind):
    cells = json.loads(file.read_text(encoding="utf-8"))["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == kind]


CHAPTERS = {
    f"{course.name}/{file.stem}": (file, chapter)
    for course in COURSES
    for file, chapter in zip(files_of(course), course.chapters, strict=True)
}
each_notebook = pytest.mark.parametrize(("file", "chapter"), CHAPTERS.values(), ids=CHAPTERS)


@each_course
def test_each_chapter_is_numbered_and_links_to_the_next(course):
    files = files_of(course)
    for number, (file, chapter) in enumerate(zip(files, course.chapters, strict=True), 1):
        prose = cells_of(file, "markdown")
        assert file.name.startswith(f"{number:02}-")
        assert prose[0].startswith(f"# {course.title} {number}: {chapter.title}\n")
        assert f'"{course.name}", chapter={number})' in cells_of(file, "code")[0]
        following = files[number].name if number < len(files) else "../engine/"
        assert f"]({following}" in prose[-1]


@each_notebook
def test_the_cells_run_twice_and_in_any_order(file, chapter, capsys):
    first, *rest = cells_of(file, "code")
    assert all(len(cell.splitlines()) <= 10 for cell in rest)
    rest = [cell for cell in rest if not cell.isidentifier()]
    names = {}
    exec(first, names)
    for one in [*rest, first]:
        for other in rest:
            exec(one, names)
            exec(other, names)
            names["game"].check()
    assert capsys.readouterr().out.splitlines()[-1].startswith("Not yet. The engine tried")


@each_notebook
def test_the_puzzle_is_solved_by_its_answer_and_not_before(file, chapter, capsys):
    names = {}
    exec(cells_of(file, "code")[0], names)
    puzzle = names["puzzle"]
    puzzle.reset()
    puzzle.check()
    assert not page_of(puzzle)["solved"]
    assert press(puzzle, "hint")["remark"]["text"] == chapter.puzzle.hint
    exec(press(puzzle, "show")["remark"]["code"], names)
    puzzle.check()
    assert page_of(puzzle)["solved"]
    verdicts = [line.partition(".")[0] for line in capsys.readouterr().out.splitlines()]
    assert verdicts == ["Not yet", "Solved"]
