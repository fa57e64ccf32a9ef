"""Each game's tutorial."""

from stoneage_nb.core.errors import SetupError
from stoneage_nb.games import find, names
from stoneage_nb.teach.tutorials import gomda_dalen, jaeger_spaeher, paleo
from stoneage_nb.teach.tutorials.steps import Course

COURSES = {one.name: one for one in (gomda_dalen.COURSE, jaeger_spaeher.COURSE, paleo.COURSE)}
"""By the game's name. A game from outside the package can enter its own."""


def course_of(name: object) -> Course:
    rules = find(name)
    if rules.name not in COURSES:
        raise SetupError(f"{rules.title} has no tutorial; write one as tutorial([Step(...), ...]).")
    return COURSES[rules.name]


def all_courses() -> list[Course]:
    return [COURSES[name] for name in names() if name in COURSES]
