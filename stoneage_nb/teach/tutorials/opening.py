"""`tutorial` and `position`, the ways in from a notebook."""

from collections.abc import Sequence
from typing import Any

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.files import data_folder
from stoneage_nb.core.messages import _, ngettext
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.values import plain
from stoneage_nb.games import AnyGame
from stoneage_nb.live.game import Game
from stoneage_nb.teach.tutorials.courses import all_courses, course_of
from stoneage_nb.teach.tutorials.layouts import Layout
from stoneage_nb.teach.tutorials.progress import FILE_NAME, Progress
from stoneage_nb.teach.tutorials.screen import Section, Tutorial
from stoneage_nb.teach.tutorials.search import rehearse
from stoneage_nb.teach.tutorials.steps import Chapter, Course, Step


def tutorial(
    name: AnyGame | Step | Sequence[Step] | None = None,
    chapter: int | None = None,
    *,
    step: str | None = None,
    game: Game | None = None,
) -> Tutorial:
    """A game's guided tutorial, at a chapter (from 1) or else where you left off.

    With no name it lets you choose a game. With a list of `Step`s it shows those. With `step`,
    a key such as "malus", it shows that step alone, and plays it on `game` if you give one.
    """
    name = plain(name)
    if step is not None or game is not None:
        return _section(name, chapter, plain(step), game)
    if name is not None and not isinstance(name, str | type):
        courses, progress = [_own_course(name)], Progress()
    else:
        courses = all_courses() if name is None else [course_of(name)]
        progress = Progress(data_folder() / FILE_NAME)
    screen, course = Tutorial(courses, progress), courses[0]
    if name is None:
        if chapter is not None:
            raise SetupError("A chapter belongs to a game; use tutorial('paleo', chapter=1).")
        return screen
    if chapter is None:
        unfinished = (one for one in course.chapters if not all(screen.ticks(course, one)))
        opened = next(unfinished, course.chapters[0])
    else:
        opened = course.chapters[whole_number("chapter", chapter, 1, len(course.chapters)) - 1]
    # A step that the rules no longer bear out fails here, not in front of a class.
    for page in opened.steps:
        if isinstance(page, Step):
            rehearse(page)
    screen.open(course, opened)
    return screen


def _section(name: object, chapter: object, key: object, game: object) -> Section:
    if not isinstance(name, str | type) or key is None or chapter is not None:
        raise SetupError("Give a game's name and a step, as in tutorial('paleo', step='act').")
    if not isinstance(game, Game | None):
        raise SetupError(f"game is a game from position or new_game, not {shown(game)}.")
    course = course_of(name)
    if game is not None and game.name != course.name:
        raise SetupError(f"This step needs a game of {course.name}, not one of {game.name}.")
    places = {page.key: (one, n) for one in course.chapters for n, page in enumerate(one.steps)}
    if (found := match(key, places)) is None:
        raise SetupError(unknown("step", key, places))
    return Section(course, *places[found], Progress(data_folder() / FILE_NAME), game)


def position(name: AnyGame, /, **parts: Any) -> Game:
    """A game that is set out card by card, with Ada to move, as in the tutorials.

    Each game has its own `parts`, such as `ada=["Rex", "Zena"]`. The other cards lie in the decks.
    """
    set_up = course_of(name).set_up
    if set_up is None:
        raise SetupError("This game has no such positions; use new_game, and change game.state.")
    return Layout(set_up, parts)()


def _own_course(given: object) -> Course:
    steps: list[Any] = list(given) if isinstance(given, list | tuple) else [given]
    if not steps or not all(isinstance(step, Step) for step in steps):
        raise SetupError(f"Give a game's name or a list of Steps, not {shown(given)}.")
    if len({step.title for step in steps}) < len(steps):
        raise SetupError("Two steps have the same title; give each its own.")
    title = ngettext("{n} step", "{n} steps", len(steps))
    return Course("", _("Tutorial"), [Chapter("", title, steps)])
