"""The lessons, labs and tutorial chapters that a server offers, by the keys that classes store."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from stoneage_nb.core.messages import _

if TYPE_CHECKING:
    from stoneage_nb.teach.classroom.unit import Unit
    from stoneage_nb.teach.tutorials.steps import Chapter, Course


class Offer(NamedTuple):
    title: str
    facts: str
    stages: Sequence[str]
    """The titles of its stages or steps."""
    unit: "Unit | None" = None
    """Nobody works in this one: each pupil gets a fresh copy."""
    chapter: "tuple[Course, Chapter] | None" = None


class Library:
    """Ours are imported on first use, so that the server is back quickly after a crash."""

    def __init__(
        self, lessons: "Mapping[str, Unit] | None" = None, courses: "Sequence[Course]" = ()
    ) -> None:
        self.own_lessons, self.own_courses = dict(lessons or {}), courses

    @cached_property
    def offers(self) -> dict[str, Offer]:
        from stoneage_nb.teach import labs, lessons
        from stoneage_nb.teach.classroom.resources import Compute
        from stoneage_nb.teach.tutorials.courses import all_courses

        ours = {unit.key(): unit.opened(Compute()) for unit in (*lessons.UNITS, *labs.UNITS)}
        offers = {
            key: Offer(unit.title, unit.label(), [stage.title for stage in unit.stages], unit)
            for key, unit in (self.own_lessons | ours).items()
        }
        for course in (*self.own_courses, *all_courses()):
            facts = _("Tutorial: {game}", game=course.title) if course.name else _("Tutorial")
            for chapter in course.chapters:
                steps = [step.title for step in chapter.steps]
                key = f"{course.name or 'own'}/{chapter.key}"
                offers[key] = Offer(chapter.title, facts, steps, chapter=(course, chapter))
        return offers
