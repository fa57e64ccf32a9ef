"""Works a tutorial's screen as a learner would."""

import pytest

from stoneage_nb.teach.tutorials.courses import all_courses
from stoneage_nb.teach.tutorials.progress import Progress
from stoneage_nb.teach.tutorials.screen import Tutorial
from stoneage_nb.teach.tutorials.search import learners_moves
from stoneage_nb.teach.tutorials.steps import Chapter, Course, Step
from tests.ui import screens

COURSES = all_courses()


def steps_of(course):
    return [page for one in course.chapters for page in one.steps if isinstance(page, Step)]


each_course = pytest.mark.parametrize("course", COURSES, ids=lambda course: course.name)


def each_step(chapter=None):
    found = {
        f"{course.name}: {step.title}": step
        for course in COURSES
        for one in course.chapters
        for step in one.steps
        if isinstance(step, Step) and chapter in (None, one.key)
    }
    return pytest.mark.parametrize("step", found.values(), ids=found)


def showing(page):
    course = Course("", "", [Chapter("", "", [page])])
    screen = Tutorial([course], Progress())
    screen.open(course, course.chapters[0])
    return screen


def page_of(screen):
    return screens.frame(screen)["page"]


def click(screen, *moves):
    for move in moves:
        screens.click(screen, move, ["table"])
    return page_of(screen)


def press(screen, request, **args):
    return screens.send(screen, request, **args)["page"]


def explore(attempt, line=()):
    """Yields every line of play that a step lets through, and whether it is a refused one."""
    referee = attempt.referee
    now = referee.now
    for move in learners_moves(referee):
        if not attempt.leads_on(move):
            yield (*line, move.id), True
            continue
        if attempt.quest.play(referee, move):
            yield (*line, move.id), False
        else:
            yield from explore(attempt, (*line, move.id))
        referee.go_to(now)
