"""Finds a game's tutorial: the `COURSE` in the folder with that game's name."""

from importlib import import_module
from importlib.util import find_spec

from stoneage_nb.core.errors import SetupError
from stoneage_nb.games import find, names
from stoneage_nb.teach.tutorials.steps import Course
from stoneage_nb.ui.boards import folder_of


def _module_of(name: object) -> str:
    return f"{__package__}.{folder_of(find(name))}"


def course_of(name: object) -> Course:
    if not find_spec(module := _module_of(name)):
        title = find(name).title
        raise SetupError(f"{title} has no tutorial; write one as tutorial([Step(...), ...]).")
    course: Course = import_module(module).COURSE
    return course


def all_courses() -> list[Course]:
    return [course_of(name) for name in names() if find_spec(_module_of(name))]
